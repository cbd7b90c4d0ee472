import { must } from '../basics/refusal.ts';
import { allCells } from '../board/board.ts';
import { type Body, type Cell, distance, footprint, heading, spot } from '../board/cell.ts';
import { canStand } from '../board/paths.ts';
import { entry } from '../content/content.ts';
import type { Side } from '../dice/table.ts';
import { buildClass, type Tier } from '../mech/build.ts';
import { statsWith } from '../mech/machine.ts';
import type { Fight } from './fight.ts';
import { figureOf } from './figure.ts';
import { reveal } from './hiding.ts';
import { createUnit, edit, has, isActive, knownTo, onBoard, type Unit, unitWith } from './unit.ts';

/** The active enemies that this unit's side can see. */
export const enemiesOf = (fight: Fight, unit: Unit) =>
  fight.battle.units.filter((other) => other.side !== unit.side && isActive(other) && !has(other, 'hidden'));

export const alliesOf = (fight: Fight, unit: Unit) =>
  fight.battle.units.filter((other) => other.side === unit.side && other !== unit && isActive(other));

export const dronesOf = (fight: Fight, unit: Unit) =>
  alliesOf(fight, unit).filter((ally) => ally.owner === unit.id);

export const within = (units: readonly Unit[], body: Body, range: number) =>
  units.filter((unit) => unit !== body && distance(unit, body) <= range);

/** Active units of both sides, hidden ones too, with any part in these cells. */
export const unitsIn = (fight: Fight, cells: readonly Cell[]) =>
  fight.battle.units.filter((unit) => isActive(unit) && footprint(unit).some((cell) => cells.includes(cell)));

/** Active units of both sides, hidden ones too, other than the one in the middle. */
export const unitsNear = (fight: Fight, body: Body, range: number) =>
  within(fight.battle.units.filter(isActive), body, range);

/** Whoever overlaps the body. Given a side, only those that it knows of. */
export function occupant(fight: Fight, body: Body, except?: Unit, side?: Side): Unit | undefined {
  for (const unit of fight.battle.units)
    if (unit !== except && onBoard(unit) && distance(unit, body) === 0 && (!side || knownTo(unit, side)))
      return unit;
  return undefined;
}

/** Whether the unit could be set down there, as far as `side` knows. */
export const hasRoom = (fight: Fight, unit: Unit, at: Cell, side?: Side) =>
  canStand(fight.board, { size: unit.size, flying: has(unit, 'flying') }, at) &&
  !occupant(fight, { at, size: unit.size }, unit, side);

/** Whether a one-cell thing could be set down there, as far as `side` knows. */
export const isVacant = (fight: Fight, cell: Cell, side?: Side) =>
  canStand(fight.board, { size: 1 }, cell) && !occupant(fight, spot(cell), undefined, side);

export function nearestRoom(fight: Fight, unit: Unit, at: Cell): Cell {
  if (hasRoom(fight, unit, at)) return at;
  const away = (cell: Cell) => distance(spot(cell), spot(at));
  const cells = allCells(fight.board).sort((a, b) => away(a) - away(b));
  return must(
    cells.find((cell) => hasRoom(fight, unit, cell)),
    'room on the board',
  );
}

/** Puts a new unit on the board, as near to its cell as there is room. */
export function arrive(fight: Fight, unit: Unit): Unit {
  edit(unit).at = nearestRoom(fight, unit, unit.at);
  fight.battle.units.push(unit);
  fight.relisten();
  fight.emit({ type: 'appeared', unit: unit.id, figure: figureOf(fight, unit), how: 'arrived' });
  for (const other of unitsNear(fight, unit, 1))
    if (other.side !== unit.side && unit.kind !== 'object') reveal(fight, other);
  return unit;
}

/** Sets down a drone, a turret or any other class of thing that fights for `owner`. */
export function deploy(fight: Fight, owner: Unit, classId: string, at: Cell, tier?: Tier): Unit {
  const { letter, name } = entry(fight.rules.content, 'enemies', classId);
  const serial = ++fight.battle.serial;
  const machine = buildClass(fight.rules.content, classId, tier);
  const stats = statsWith(machine.stats, { aim: owner.stats.aim });
  const identity = {
    id: `d${serial}`,
    name,
    tag: `${letter}${serial % 10}`,
    side: owner.side,
    owner: owner.id,
    at,
  };
  const flying = stats.flight ? [{ id: 'flying', ends: 'battle' } as const] : [];
  return arrive(fight, unitWith(createUnit(machine, identity), { stats, statuses: flying, acted: true }));
}

export function setState(fight: Fight, unit: Unit, state: Unit['state']): void {
  edit(unit).state = state;
  fight.emit({ type: 'state', unit: unit.id, state });
}

/** Works something out as if the unit had gone elsewhere, its last step being from `via`. */
export function imagine<T>(unit: Unit, at: Cell, steps: number, think: () => T, via = unit.at): T {
  const [wasAt, hadSteps, faced] = [unit.at, unit.steps, unit.facing];
  edit(unit).facing = heading(spot(via), spot(at)) || faced;
  edit(unit).at = at;
  edit(unit).steps += steps;
  try {
    return think();
  } finally {
    edit(unit).at = wasAt;
    edit(unit).steps = hadSteps;
    edit(unit).facing = faced;
  }
}
