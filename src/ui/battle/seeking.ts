import { best, sum, unique } from '../../basics/lists.ts';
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

/** The best cell that a move reaches, and then the best that a Boost does, each only if it beats the last. */
function betterCells({ unit, move, boost }: Situation, score: (cell: Cell) => number): Cell[] {
  if (!unit) return [];
  const walked = best([unit.at, ...(move?.cells ?? [])], score) ?? unit.at;
  const boosted = best([walked, ...(boost?.cells ?? [])], score) ?? walked;
  return unique([walked, boosted]).filter((at) => at !== unit.at);
}

export function cellsTowardsGoal(situation: Situation): Cell[] {
  const { fight, unit } = situation;
  const left = unit && distancesTo(fight, unit, goalOf(fight, unit));
  return left ? betterCells(situation, (at) => -left(at)) : [];
}

/** Small enough that a shot only ever parts cells that are as safe as each other. */
const SHOT_WEIGHT = 0.001;

export const safestCells = (situation: Situation) =>
  betterCells(situation, (at) => {
    const { dealt, taken } = stakesAt(situation, at);
    return dealt * SHOT_WEIGHT - taken;
  });
