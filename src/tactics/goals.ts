import type { Fight } from '../battle/fight.ts';
import { enemiesOf } from '../battle/roster.ts';
import { has, isActive, type Unit } from '../battle/unit.ts';
import { cellsWithin } from '../board/board.ts';
import { type Body, type Cell, cellAt, distance, spanOf, spot } from '../board/cell.ts';
import { canStand, findPaths } from '../board/paths.ts';

export interface Goal {
  readonly places: readonly Body[];
  /** How close counts as being there. */
  readonly near: number;
  /** The objective is won by being there, not only by shooting. */
  readonly ground: boolean;
}

/** Where a unit should be heading: the objective, else the enemy, else wherever a hidden one might be. */
export function goalOf(fight: Fight, unit: Unit): Goal {
  const { objective, board } = fight.battle;
  const standing = fight.rules.objectives[objective.id]?.standing;
  const places = objective.cells.map(spot);
  if (places.length && (unit.side === 'squad' || standing === 'contested'))
    return { places, near: standing ? 0 : 1, ground: true };
  const marked = fight.battle.units.filter((other) => objective.units.includes(other.id) && isActive(other));
  const quarry = [marked.filter((other) => other.side !== unit.side), enemiesOf(fight, unit)].find(
    (list) => list.length,
  );
  const sweep = cellAt(Math.floor((board.width * ((fight.battle.round % 3) + 0.5)) / 3), board.height >> 1);
  return { places: quarry ?? [spot(sweep)], near: quarry ? 1 : 3, ground: false };
}

/** How much movement lies between any cell and the goal. */
export function distancesTo(fight: Fight, unit: Unit, { places, near }: Goal): (cell: Cell) => number {
  const { board } = fight;
  const { size } = unit;
  const walker = { size, flying: has(unit, 'flying'), inbound: true };
  const origins = places.flatMap((place) =>
    cellsWithin(board, place, near + spanOf(size) - 1).filter(
      (at) => distance({ at, size }, place) <= near && canStand(board, walker, at),
    ),
  );
  const paths = findPaths(board, walker, [...new Set(origins)]);
  // With no way there, as after a bridge is lost, closing the gap is the best that can be done.
  const straight = (at: Cell) => 40 + Math.min(...places.map((place) => distance({ at, size }, place)));
  return (cell) => (paths.cost(cell) < Infinity ? paths.cost(cell) : straight(cell));
}
