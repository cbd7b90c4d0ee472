import { copy } from '../basics/copy.ts';
import type { Cell } from '../board/cell.ts';
import type { Side } from '../dice/table.ts';
import { copyGear, type Machine } from '../mech/machine.ts';

/** How long something is remembered, or how often it may be done. `turn` is anybody's turn. */
export type Span = 'turn' | 'round' | 'battle' | 'mission';

export interface Status {
  readonly id: string;
  /** `turn-end` and `turn-start` go by the turns of the unit named in `clock`. A rest ends all but `never`. */
  readonly ends: 'turn-end' | 'turn-start' | 'round' | 'battle' | 'never';
  readonly clock?: string;
  /** How many of those moments it outlasts first. */
  readonly lasts?: number;
  /** The unit that caused it. */
  readonly by?: string;
  /** Keeps it apart from the same status with another cause, and out of reach of cures. */
  readonly cause?: string;
  /** It came from a tech action. */
  readonly tech?: true;
  readonly value?: number;
}

/**
 * Read-only so that every change goes through the function that also emits its event.
 * `idle` is a mech with nobody in it; `gone` has left the board in one piece.
 */
export interface Unit extends Machine {
  readonly id: string;
  readonly name: string;
  /** Two characters for the map. */
  readonly tag: string;
  readonly side: Side;
  /** The pilot inside. */
  readonly pilot?: string;
  /** The unit whose drone this is. */
  readonly owner?: string;
  readonly state: 'active' | 'idle' | 'disabled' | 'destroyed' | 'gone';
  readonly at: Cell;
  /** The step of its last move or attack. */
  readonly facing: number;
  readonly hp: number;
  readonly heat: number;
  readonly repairs: number;
  readonly breaches: number;
  readonly statuses: readonly Status[];
  readonly memory: Record<Span, Record<string, number>>;
  /** It has had its turn this round. */
  readonly acted: boolean;
  /** Cells moved under its own power since its last turn began. */
  readonly steps: number;
  /** What each rule module keeps on it, under the module's name. It is as secret as the unit is. */
  readonly notes?: Readonly<Record<string, unknown>>;
}

export type Identity = Pick<Unit, 'id' | 'name' | 'tag' | 'side' | 'pilot' | 'owner' | 'at'>;

/**
 * A shallow copy, with changes. Spreading would give each unit a hidden class of its own, and V8 reads
 * units several times faster while they all share one.
 */
export function unitWith(unit: Machine & Identity & Partial<Unit>, changes?: Partial<Unit>): Unit {
  const { id, name, tag, side, pilot, owner, at, kind, model, modelName, size, stats } = unit;
  const twin: Unit = {
    id,
    name,
    tag,
    side,
    pilot,
    owner,
    at,
    kind,
    model,
    modelName,
    size,
    stats,
    gear: unit.gear,
    abilities: unit.abilities,
    skills: unit.skills,
    tough: unit.tough,
    state: unit.state ?? 'active',
    facing: unit.facing ?? (side === 'squad' ? 1 : -1),
    hp: unit.hp ?? stats.hp,
    heat: unit.heat ?? 0,
    repairs: unit.repairs ?? stats.repairCap,
    breaches: unit.breaches ?? 0,
    statuses: unit.statuses ?? [],
    memory: unit.memory ?? { turn: {}, round: {}, battle: {}, mission: {} },
    acted: unit.acted ?? false,
    steps: unit.steps ?? 0,
    notes: unit.notes,
  };
  return Object.assign(twin, changes);
}

export const createUnit = (machine: Machine, identity: Identity) =>
  unitWith(Object.assign({}, machine, identity));

/** A copy that can be played on without touching the original. */
export function copyUnit(unit: Unit): Unit {
  const { gear, statuses, memory, notes } = unit;
  return unitWith(unit, {
    gear: gear.map(copyGear),
    statuses: statuses.map(copyStatus),
    memory: copy(memory),
    notes: copy(notes),
  });
}

const copyStatus = ({ id, ends, clock, lasts, by, cause, tech, value }: Status): Status => ({
  id,
  ends,
  clock,
  lasts,
  by,
  cause,
  tech,
  value,
});

/** For the rules in this folder, which emit the matching event themselves. */
export const edit = <T>(value: T) => value as { -readonly [Key in keyof T]: T[Key] };

export const otherSide = (side: Side): Side => (side === 'squad' ? 'enemy' : 'squad');

export function statusOf(unit: Unit, id: string): Status | undefined {
  for (const status of unit.statuses) if (status.id === id) return status;
  return undefined;
}

export const has = (unit: Unit, id: string) => statusOf(unit, id) !== undefined;
export const isActive = (unit: Unit) => unit.state === 'active';
export const onBoard = (unit: Unit) => unit.state !== 'destroyed' && unit.state !== 'gone';
export const takesTurns = (unit: Unit) => isActive(unit) && unit.kind !== 'drone' && unit.kind !== 'object';
/** Built from a class, where a pilot's mech is built from a frame. */
export const isClass = (unit: Unit) => unit.abilities[0] === `class:${unit.model}`;
export const isOnFoot = (unit: Unit) => unit.kind === 'suit' || unit.kind === 'squad';
/** A squad of infantry loses a member for every 2 HP. */
export const membersOf = (unit: Pick<Unit, 'hp'>) => Math.ceil(unit.hp / 2);
export const isHelpless = (unit: Unit) => has(unit, 'stunned') || has(unit, 'shut-down');
export const isCritical = (unit: Unit) => unit.tough && unit.hp === 0;
export const isOverheating = (unit: Unit) => unit.heat > unit.stats.heatCap;
export const isHot = (unit: Unit) => unit.heat * 2 >= unit.stats.heatCap;
export const knownTo = (unit: Unit, side: Side) => unit.side === side || !has(unit, 'hidden');
