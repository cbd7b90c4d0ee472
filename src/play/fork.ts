import { setImmediate } from 'node:timers/promises';
import { copy } from '../basics/copy.ts';
import { Refusal } from '../basics/refusal.ts';
import { createGame, RULES_FINGERPRINT } from '../game/game.ts';
import { Recording } from '../saves/recording.ts';
import type { Save } from '../saves/save.ts';
import { replays } from '../saves/verify.ts';

/** The log as it stood after so many commands. */
function logUpTo<Part extends { entries: readonly unknown[] }>(
  log: readonly Part[],
  commands: number,
): Part[] {
  let left = commands;
  return log.flatMap((segment, index) => {
    const entries = segment.entries.slice(0, left);
    left -= entries.length;
    return entries.length || !index ? [{ ...segment, entries }] : [];
  });
}

export function checkSameRules(
  log: readonly { rules: string; entries: readonly unknown[] }[],
  commands: number,
): void {
  const rules = logUpTo(log, commands).at(-1)?.rules;
  if (rules !== RULES_FINGERPRINT)
    throw new Refusal(
      `This cannot be taken over: it was played under other rules (${rules}; these are ${RULES_FINGERPRINT}).`,
    );
}

const BREATH_MS = 100;

/**
 * The game as it was after so many commands, to be played on from. They are run again to get there, which takes
 * a moment late in a campaign, so it stops now and then to say what share is done.
 */
export async function forkAt(
  save: Save,
  commands: number,
  progress = (_done: number) => {},
): Promise<Recording> {
  checkSameRules(save.log, commands);
  const log = logUpTo(save.log, commands);
  const { start, entries = [] } = log.at(-1) ?? {};
  const setup = { ...save.setup, origin: 'fork' } as const;
  const game = start ? { setup, ...copy(start) } : createGame(setup);
  let breathed = performance.now();
  for (const [index, entry] of entries.entries()) {
    if (!replays(game, entry))
      throw new Refusal('This cannot be taken over: its commands do not give what was recorded.');
    if (performance.now() - breathed < BREATH_MS) continue;
    progress(index / entries.length);
    await setImmediate();
    breathed = performance.now();
  }
  return new Recording(game, log);
}
