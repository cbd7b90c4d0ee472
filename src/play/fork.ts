import { copy } from '../basics/copy.ts';
import { Refusal } from '../basics/refusal.ts';
import { createGame, RULES_FINGERPRINT } from '../game/game.ts';
import { phaseOf } from '../game/picture.ts';
import { Recording } from '../saves/recording.ts';
import type { Save } from '../saves/save.ts';
import { replays } from '../saves/verify.ts';

/** The log as it stood after so many commands. */
export function logUpTo<Part extends { entries: readonly unknown[] }>(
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

/** The game as it was after so many commands, to be played on from. The commands are run again to get there. */
export function forkAt(save: Save, commands: number): Recording {
  checkSameRules(save.log, commands);
  const log = logUpTo(save.log, commands);
  const { start, entries = [] } = log.at(-1) ?? {};
  const setup = { ...save.setup, origin: 'fork' } as const;
  const game = start ? { setup, ...copy(start) } : createGame(setup);
  if (!entries.every((entry) => replays(game, entry)))
    throw new Refusal('This cannot be taken over: its commands do not give what was recorded.');
  if (phaseOf(game) === 'ended')
    throw new Refusal('The game is over here. Step back, and take over from there.');
  return new Recording(game, log);
}
