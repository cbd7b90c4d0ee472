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

/** Where the best shot does most harm. A Boost is a last resort, and only if it leaves an action to fire with. */
export function firingCell(situation: Situation): Cell | undefined {
  const { fight, move, boost } = situation;
  const harm = (cell: Cell) => situation.from(cell, ({ shot }) => shot?.mean || -Infinity);
  const spare = (fight.battle.turn?.actions ?? 2) > 1;
  return best(move?.cells ?? [], harm) ?? (spare ? best(boost?.cells ?? [], harm) : undefined);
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

/** Where least harm is coming, on the way and once there. With no intents, each likely hit counts as 1. */
export function safestCells(situation: Situation): Cell[] {
  const { fight, unit } = situation;
  if (!unit) return [];
  return betterCells(situation, (at) => {
    const path = situation.wayTo(at)?.path ?? [];
    return situation.from(at, ({ shot, threats, warnings, ground }) => {
      const shots = harmTo(unit, warnings) + sum(threats, ({ chance }) => chance);
      const harm = shots + ground + routeDanger(fight, unit, path) + Number(isCovered(at, warnings));
      return (shot?.mean ?? 0) * SHOT_WEIGHT - harm;
    });
  });
}
