import { cellsAround, terrainAt } from '../board/board.ts';
import { distance, footprint } from '../board/cell.ts';
import { obscurity } from '../board/sight.ts';
import type { Fight } from './fight.ts';
import { figureOf } from './figure.ts';
import { addStatus, endStatus, endStatuses } from './status.ts';
import { has, isActive, otherSide, type Unit } from './unit.ts';

/** In or beside cover, on the ground, with no enemy adjacent. */
export function canHide(fight: Fight, unit: Unit): boolean {
  const { board, units } = fight.battle;
  const watches = (other: Unit) => other.side !== unit.side && isActive(other) && other.kind !== 'object';
  if (units.some((other) => watches(other) && distance(other, unit) <= 1)) return false;
  const covered =
    !has(unit, 'flying') &&
    (footprint(unit).some((cell) => obscurity(board, cell)) ||
      cellsAround(board, unit).some((cell) => terrainAt(board, cell).cover));
  return fight.shape('concealment', { unit, concealed: covered }).concealed;
}

/** Takes a newly Hidden unit out of the other side's picture. */
export function vanish(fight: Fight, unit: Unit): void {
  endStatus(fight, unit, 'locked-on');
  fight.emit({ type: 'vanished', unit: unit.id, only: otherSide(unit.side) });
}

/** Puts it back, as it now is. */
export function comeIntoView(fight: Fight, unit: Unit): void {
  fight.quiet = undefined;
  const only = otherSide(unit.side);
  fight.emit({ type: 'appeared', unit: unit.id, figure: figureOf(fight, unit), how: 'revealed', only });
  if (unit === fight.acting) fight.emit({ type: 'turn', unit: unit.id, only });
}

export function hide(fight: Fight, unit: Unit): void {
  if (!has(unit, 'hidden')) addStatus(fight, unit, 'hidden');
}

export function reveal(fight: Fight, unit: Unit): void {
  if (has(unit, 'hidden')) endStatuses(fight, unit, ({ id }) => id === 'hidden');
}

/** Reveals whoever has lost their cover or has an enemy beside them. */
export function revealExposed(fight: Fight): void {
  for (const unit of fight.battle.units)
    if (has(unit, 'hidden') && !canHide(fight, unit)) reveal(fight, unit);
}
