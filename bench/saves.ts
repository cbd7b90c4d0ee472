import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { times } from '../src/basics/lists.ts';
import { must } from '../src/basics/refusal.ts';
import { seededDice } from '../src/dice/dice.ts';
import { DEFAULT_RULES, parseRules } from '../src/effects/modules/index.ts';
import { createGame } from '../src/game/game.ts';
import { LENGTHS, type Setup } from '../src/gm/setup.ts';
import { continueSession } from '../src/play/open.ts';
import { slotFile } from '../src/saves/folder.ts';
import { readSave } from '../src/saves/read.ts';
import { Recording } from '../src/saves/recording.ts';
import { verify } from '../src/saves/verify.ts';
import { autoplay } from '../src/tactics/autoplay.ts';
import { BOTS, enemyBot } from '../src/tactics/bots.ts';
import { Reel } from '../src/ui/replay/reel.ts';
import { peerVerifier } from './peer.ts';

const median = (values: number[]) => must(values.toSorted((a, b) => a - b)[values.length >> 1]);
/** Node's optimizer takes about two such rounds to get through the rules. */
const VERIFIES = 25;
const ROUNDS = 3;

const ms = (value: number) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** On a busy machine the clock mostly measures the queue, so processor time (of all threads) is given too. */
async function timesOf(runs: number, work: () => unknown): Promise<{ clock: number[]; cpu: number[] }> {
  const [clock, cpu]: [number[], number[]] = [[], []];
  while (clock.length < runs) {
    const [began, used] = [performance.now(), process.cpuUsage()];
    await work();
    const { user, system } = process.cpuUsage(used);
    clock.push(performance.now() - began);
    cpu.push((user + system) / 1000);
  }
  return { clock, cpu };
}

/** A campaign that is lost early would make a small file, so seeds are tried until one lasts. */
function finished(length: Setup['length']): Recording {
  for (let number = 1; ; number++) {
    const basics = { mode: 'campaign', level: 0, difficulty: 'standard', quick: true } as const;
    const game = createGame({
      ...basics,
      seed: `bench-${number}`,
      length,
      modules: parseRules(DEFAULT_RULES),
    });
    const recording = new Recording(game);
    for (const entry of autoplay(game, { squad: BOTS.tactician, enemy: enemyBot('standard') }))
      recording.add(entry);
    if (game.campaign.record.length >= LENGTHS[length].missions) return recording;
  }
}

const keep = (slot: string, recording: Recording) =>
  writeFileSync(slotFile(slot), Buffer.concat(recording.bytes()));

/** How long each autosave keeps the main thread from reading keys. */
async function savingTimes(name: string): Promise<number[]> {
  const { slot } = await continueSession(name);
  const busy: number[] = [];
  while (busy.length < 15) {
    const before = performance.eventLoopUtilization();
    slot.touch();
    await sleep(250);
    busy.push(performance.eventLoopUtilization(before).active);
  }
  slot.close();
  return busy;
}

async function measure(title: string, slot: string, recording: Recording): Promise<void> {
  keep(slot, recording);
  const { clock, cpu } = await timesOf(5, async () => (await continueSession(slot)).slot.close());
  const saving = await savingTimes(slot);
  const reel = new Reel(recording.log.flatMap(({ entries }) => entries));
  const dice = seededDice('bench', 'seeks');
  const seeks = await timesOf(50, () => reel.transcriptAt(dice.die(reel.stops.length) - 1));
  const megabytes = statSync(slotFile(slot)).size / 1e6;
  console.log(`${title}: ${recording.log[0]?.entries.length} commands, ${megabytes.toFixed(2)} MB`);
  console.log(
    `  opening: ${ms(must(clock[0]))} the first time, median ${ms(median(clock))} (${ms(median(cpu))} of processor time)`,
  );
  console.log(`  a seek: median ${ms(median(seeks.clock))}, worst ${ms(Math.max(...seeks.clock))}`);
  console.log(
    `  main thread for each autosave: median ${ms(median(saving))}, worst ${ms(Math.max(...saving))}`,
  );
}

process.env.CAVALRY_SAVES = mkdtempSync(join(tmpdir(), 'cavalry-bench-'));

const long = finished('long');
await measure('A finished long campaign', 'long', long);
const { rules, entries } = must(long.log[0]);
await measure(
  'Its log ten times over',
  'tenfold',
  new Recording(long.game, [{ rules, entries: times(10, () => entries).flat() }]),
);

keep('standard', finished('standard'));
const standard = readSave(slotFile('standard'));
const commands = must(standard.log[0]).entries.length;
const rate = (taken: number) => Math.round((1000 * commands) / taken);
const runs = (await timesOf(VERIFIES * ROUNDS, () => verify(standard))).clock;
const program = fileURLToPath(new URL('cavalry.js', import.meta.url));
const cold = await timesOf(5, () =>
  execFileSync(process.execPath, [program, 'replay', 'standard', '--verify']),
);
console.log(`Verifying a standard campaign of ${commands} commands, in commands a second:`);
const rounds = times(ROUNDS, (round) => rate(median(runs.slice(round * VERIFIES, (round + 1) * VERIFIES))));
console.log(
  `  the first time ${rate(must(runs[0]))}; medians of each ${VERIFIES} in turn ${rounds.join(', ')}`,
);
console.log(`  \`cavalry replay --verify\`, from start to exit: ${ms(median(cold.clock))}`);
// This goes last, so that its proxies cannot spoil what Node has learnt about the rules.
const peer = await timesOf(5, peerVerifier(standard));
console.log(`  the same rules in boardgame.io's reducer, best of 5: ${rate(Math.min(...peer.clock))}`);
console.log(`Load average: ${loadavg()[0]?.toFixed(1)}`);

rmSync(process.env.CAVALRY_SAVES, { recursive: true });
