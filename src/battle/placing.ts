import { inside, levelAt, terrainAt } from '../board/board.ts';
import { type Body, type Cell, distance, footprint, heading } from '../board/cell.ts';
import { canStand } from '../board/paths.ts';
import { passes } from './checks.ts';
import { dealDice } from './damage.ts';
import type { MoveKind } from './events.ts';
import type { Fight } from './fight.ts';
import { releaseIfParted } from './grapple.ts';
import { reveal, revealExposed } from './hiding.ts';
import type { Triggers } from './hooks.ts';
import { firstTime, keeper } from './memory.ts';
import { gaitOf } from './movement.ts';
import { hasRoom, nearestRoom, occupant } from './roster.ts';
import { endStatus } from './status.ts';
import { edit, has, isActive, onBoard, type Unit } from './unit.ts';

/** An Engineering check, once a turn, or 1d6 damage. */
export function riskHazard(fight: Fight, unit: Unit): void {
  if (firstTime(keeper(fight, unit, 'hazard'), 'turn') && !passes(fight, unit, 'engineering', 'hazard'))
    dealDice(fight, [unit], '1d6', { type: 'energy' });
}

export const inHazard = (fight: Fight, body: Body) =>
  footprint(body).some((cell) => terrainAt(fight.board, cell).dangerous);

function meetGround(fight: Fight, unit: Unit): void {
  if (isActive(unit) && !has(unit, 'flying') && inHazard(fight, unit) && !gaitOf(fight, unit).safe)
    riskHazard(fight, unit);
}

/** Moves a unit that is not walking, along a path whose end is known to be free. */
export function relocate(fight: Fight, unit: Unit, path: Cell[], how: MoveKind): void {
  const from = unit.at;
  edit(unit).at = path.at(-1) ?? from;
  if (unit.at === from) return;
  fight.emit({ type: 'moved', unit: unit.id, path, how });
  releaseIfParted(fight, unit);
  revealExposed(fight);
  if (!isActive(unit)) return;
  meetGround(fight, unit);
  fight.fire('stepped', { unit, from, how, provokes: false, stop: false });
  fight.fire('moved', { unit, from, path, how });
}

/** To the cell, or as near as there is room. It provokes nothing. */
export const teleport = (fight: Fight, unit: Unit, at: Cell) =>
  relocate(fight, unit, [nearestRoom(fight, unit, at)], 'teleport');

/** Steps a unit out of terrain that can no longer hold it. */
export function makeRoom(fight: Fight, unit: Unit): void {
  if (onBoard(unit) && !hasRoom(fight, unit, unit.at))
    relocate(fight, unit, [nearestRoom(fight, unit, unit.at)], 'carried');
}

export const land = (fight: Fight, unit: Unit) => endStatus(fight, unit, 'flying');

/** A unit that has stopped flying meets whatever is under it. */
export function alight(fight: Fight, unit: Unit): void {
  if (fight.resting) return;
  makeRoom(fight, unit);
  meetGround(fight, unit);
}

/** Slides a unit along one of the eight steps until it meets something, and says what that was. */
export function slide(
  fight: Fight,
  target: Unit,
  step: number,
  length: number,
  by?: Unit,
  stopBeside?: Body,
): Triggers['collided'] | undefined {
  if (!step || !isActive(target) || target.kind === 'object' || target.kind === 'turret') return undefined;
  const { cells } = fight.fire('shoving', { unit: by, target, cells: length });
  const { board } = fight;
  const walker = { size: target.size, flying: has(target, 'flying') };
  const path: Cell[] = [];
  for (let at = target.at; path.length < cells; at += step) {
    if (stopBeside && distance({ at, size: target.size }, stopBeside) <= 1) break;
    const next = { at: at + step, size: target.size };
    const offBoard = footprint(next).some((part) => !inside(board, part));
    const into = offBoard ? undefined : occupant(fight, next, target);
    const uphill = !walker.flying && levelAt(board, next.at) > levelAt(board, at);
    if (offBoard || into || uphill || !canStand(board, walker, next.at)) {
      relocate(fight, target, path, 'shoved');
      if (into) reveal(fight, into);
      const cell = footprint(next).find((part) => !terrainAt(board, part).cost) ?? next.at;
      return offBoard ? undefined : fight.fire('collided', { unit: by, target, cell, into });
    }
    path.push(next.at);
  }
  relocate(fight, target, path, 'shoved');
  return undefined;
}

/** Away from `from`; with `cells` below 0, towards it until adjacent. */
export function shove(fight: Fight, target: Unit, from: Body, cells: number, by?: Unit): void {
  if (cells > 0) slide(fight, target, heading(from, target), cells, by);
  else if (cells < 0) slide(fight, target, heading(target, from), -cells, by, from);
}
