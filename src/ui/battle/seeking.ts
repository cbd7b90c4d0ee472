import { best, sum } from '../../basics/lists.ts';
import { type Cell, xOf, yOf } from '../../board/cell.ts';
import { routeDanger } from '../../tactics/dangers.ts';
import { distancesTo, goalOf } from '../../tactics/goals.ts';
import { harmTo, isCovered } from '../../words/bearings.ts';
import type { Situation } from './situation.ts';

/** Cells in reach that the cursor can jump to, to save steering it. Between equals, the shortest walk wins. */

/** The cell that is closest to one out of reach, by a move sooner than a Boost. */
export function nearestTo({ move, boost }: Situation, cell: Cell): Cell | undefined {
  const away = (at: Cell) => (xOf(at) - xOf(cell)) ** 2 + (yOf(at) - yOf(cell)) ** 2;
  return best([...(move?.cells ?? []), ...(boost?.cells ?? [])], (at) => -away(at));
}

/** About what one shot does. */
const WATCH_HARM = 5;

/** The damage to expect from a cell's best shot, and on the way and once there. A guessed hit counts as 1. */
function stakesAt(situation: Situation, at: Cell): { dealt: number; taken: number } {
  const { fight, unit } = situation;
  const traps = unit ? routeDanger(fight, unit, situation.wayTo(at)?.path ?? []) : 0;
  const route = traps + situation.watchesOn(at).length * WATCH_HARM;
  return situation.from(at, ({ shot, threats, warnings, ground }) => {
    const guessed = sum(threats, ({ chance }) => chance) + Number(isCovered(at, warnings));
    return { dealt: shot?.mean ?? 0, taken: harmTo(unit, warnings) + guessed + ground + route };
  });
}

/** Where a shot is the best bargain. A Boost is a last resort, and only if it leaves an action to fire with. */
export function firingCell(situation: Situation): Cell | undefined {
  const { fight, move, boost } = situation;
  const bargain = (at: Cell) => {
    const { dealt, taken } = stakesAt(situation, at);
    return dealt ? dealt - taken : -Infinity;
  };
  const spare = (fight.battle.turn?.actions ?? 2) > 1;
  return best(move?.cells ?? [], bargain) ?? (spare ? best(boost?.cells ?? [], bargain) : undefined);
}

/** The best cell that a move reaches or, with the cursor there already, that a Boost does. None if staying is best. */
function betterCell(
  { unit, move, boost }: Situation,
  cursor: Cell,
  score: (cell: Cell) => number,
): Cell | undefined {
  if (!unit) return undefined;
  const walked = best([unit.at, ...(move?.cells ?? [])], score) ?? unit.at;
  if (walked !== unit.at && walked !== cursor) return walked;
  const boosted = best([walked, ...(boost?.cells ?? [])], score);
  return boosted === unit.at ? undefined : boosted;
}

export function towardsGoal(situation: Situation, cursor: Cell): Cell | undefined {
  const { fight, unit } = situation;
  const left = unit && distancesTo(fight, unit, goalOf(fight, unit));
  return left && betterCell(situation, cursor, (at) => -left(at));
}

/** Small enough that a shot only ever parts cells that are as safe as each other. */
const SHOT_WEIGHT = 0.001;

export const safestCell = (situation: Situation, cursor: Cell) =>
  betterCell(situation, cursor, (at) => {
    const { dealt, taken } = stakesAt(situation, at);
    return dealt * SHOT_WEIGHT - taken;
  });
