import { setImmediate } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import { clamp, times } from '../basics/lists.ts';
import type { Plan } from './plan.ts';
import type { GameResult } from './play.ts';
import playBatch, { type Batch } from './worker.ts';

/** Small enough that the bar moves and no worker idles at the end. */
function batchesOf(plan: Plan, jobs: number): Batch[] {
  const size = plan.mode === 'campaign' ? 1 : clamp(Math.floor(plan.games / (jobs * 20)), 1, 10);
  return times(Math.ceil(plan.games / size), (index) => ({
    plan,
    from: index * size,
    count: Math.min(size, plan.games - index * size),
  }));
}

/** Plays every game of a plan. The results are in the games' order, however many threads shared the work. */
export async function runPlan(
  plan: Plan,
  jobs: number,
  progress?: (done: number) => void,
): Promise<GameResult[]> {
  const batches = batchesOf(plan, jobs);
  const threads = Math.min(jobs, batches.length);
  const filename = new URL('./sim-worker.js', import.meta.url).href;
  const pool = threads > 1 ? new Tinypool({ filename, minThreads: threads, maxThreads: threads }) : undefined;
  const results: GameResult[][] = [];
  const queue = batches.entries();
  let done = 0;
  const work = async () => {
    for (const [index, batch] of queue) {
      // With no pool, the pause is what lets Ctrl-C be heard.
      results[index] = pool ? await pool.run(batch) : await setImmediate(playBatch(batch));
      done += batch.count;
      progress?.(done);
    }
  };
  try {
    await Promise.all(times(threads, work));
  } finally {
    await pool?.destroy();
  }
  return results.flat();
}
