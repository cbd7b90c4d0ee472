import { cellsAround, terrainAt } from '../board/board.ts';
import { distance, footprint } from '../board/cell.ts';
import { obscurity } from '../board/sight.ts';
import type { Fight } from './fight.ts';
import { figureOf } from './figure.ts';
import { addStatus, endStatus } from './status.ts';
import { has, isActive, otherSide, type Unit } from './unit.ts';

/** In or beside cover, on the ground, with no enemy adjacent. */
export function canHide(fight: Fight, unit: Unit): boolean {
  const { board, units } = fight.battle;
  if (units.some((other) => other.side !== unit.side && isActive(other) && distance(other, unit) <= 1))
    return false;
  const covered =
    !has(unit, 'flying') &&
    (footprint(unit).some((cell) => obscurity(board, cell)) ||
      cellsAround(board, unit).some((cell) => terrainAt(board, cell).cover));
  return fight.shape('concealment', { unit, concealed: covered }).concealed;
}

export function hide(fight: Fight, unit: Unit): void {
  if (has(unit, 'hidden') || !addStatus(fight, unit, 'hidden')) return;
  endStatus(fight, unit, 'locked-on');
  fight.emit({ type: 'vanished', unit: unit.id, only: otherSide(unit.side) });
}

export function reveal(fight: Fight, unit: Unit): void {
  if (!has(unit, 'hidden')) return;
  fight.quiet = undefined;
  // The other side has no figure to take a status from until it is given one.
  const only = otherSide(unit.side);
  fight.emit({ type: 'appeared', unit: unit.id, figure: figureOf(fight, unit), how: 'revealed', only });
  if (unit === fight.acting) fight.emit({ type: 'turn', unit: unit.id, only });
  endStatus(fight, unit, 'hidden');
}

/** Reveals whoever has lost their cover or has an enemy beside them. */
export function revealExposed(fight: Fight): void {
  for (const unit of fight.battle.units)
    if (has(unit, 'hidden') && !canHide(fight, unit)) reveal(fight, unit);
}
