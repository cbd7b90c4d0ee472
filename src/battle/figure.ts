import type { Board } from '../board/board.ts';
import type { Cell } from '../board/cell.ts';
import type { Biome } from '../content/vocabulary.ts';
import type { Side } from '../dice/table.ts';
import type { Gear } from '../mech/machine.ts';
import type { Marker, Objective, Outcome } from './battle.ts';
import type { Fight } from './fight.ts';
import { statusName } from './status.ts';
import { knownTo, statusOf, type Unit } from './unit.ts';

export interface Badge {
  readonly id: string;
  readonly name: string;
  readonly value?: number;
}

export const badgeText = ({ name, value }: Badge) => (value === undefined ? name : `${name} ${value}`);

export type Piece = Pick<Gear, 'slot' | 'id' | 'name' | 'kind' | 'condition' | 'loaded' | 'uses'>;

/** One part in a diagram of a unit. With no `left` it has the unit's own HP. */
export interface Segment {
  readonly name: string;
  readonly left?: number;
  readonly most: number;
  /** The gear that it carries. */
  readonly slots: readonly number[];
}

/** A unit as the player sees it. */
export interface Figure
  extends Pick<Unit, 'id' | 'name' | 'tag' | 'side' | 'kind' | 'model' | 'modelName' | 'size' | 'tough'> {
  readonly stats: Pick<Unit['stats'], 'hp' | 'heatCap' | 'armor' | 'evasion' | 'eDefense' | 'speed'>;
  state: Unit['state'];
  at: Cell;
  hp: number;
  heat: number;
  repairs: number;
  statuses: Record<string, Badge>;
  gear: Record<number, Piece>;
  readonly diagram?: readonly Segment[];
}

/** A marker as the player sees it. */
export interface Sign extends Pick<Marker, 'id' | 'kind' | 'cells'> {
  readonly name: string;
  readonly glyph: string;
  readonly side: Side;
}

/** A battle as the player sees it. */
export interface Field {
  board: Board;
  biome: Biome;
  round: number;
  objective: Objective;
  figures: Record<string, Figure>;
  signs: Record<number, Sign>;
  acting?: string;
  outcome?: Outcome;
}

export const badgeOf = (fight: Fight, unit: Unit, id: string): Badge => ({
  id,
  name: statusName(fight.rules, id),
  value: statusOf(unit, id)?.value,
});

export const pieceOf = ({ slot, id, name, kind, condition, loaded, uses }: Gear): Piece => ({
  slot,
  id,
  name,
  kind,
  condition,
  loaded,
  uses,
});

/** Core components go unmentioned until they are hurt, and an enemy's systems until they are known. */
export const isShown = (unit: Unit, gear: Gear) =>
  gear.known || (unit.side === 'squad' && gear.kind !== 'core');

export function figureOf(fight: Fight, unit: Unit): Figure {
  const { id, name, tag, side, kind, model, modelName, size, tough, state, at, hp, heat, repairs } = unit;
  const { heatCap, armor, evasion, eDefense, speed } = unit.stats;
  const diagram = fight.rules.parts.diagram?.(unit);
  return {
    id,
    name,
    tag,
    side,
    kind,
    model,
    modelName,
    size,
    tough,
    state,
    at,
    hp,
    heat,
    repairs,
    diagram,
    stats: { hp: unit.stats.hp, heatCap, armor, evasion, eDefense, speed },
    statuses: Object.fromEntries(unit.statuses.map((status) => [status.id, badgeOf(fight, unit, status.id)])),
    gear: Object.fromEntries(
      unit.gear.filter((gear) => isShown(unit, gear)).map((gear) => [gear.slot, pieceOf(gear)]),
    ),
  };
}

export function signOf(fight: Fight, { id, kind, cells, owner }: Marker): Sign {
  const { name = kind, glyph = '??' } = fight.rules.markers.get(kind) ?? {};
  return { id, kind, cells, name, glyph, side: fight.find(owner)?.side ?? 'enemy' };
}

export function fieldOf(fight: Fight): Field {
  const { board, biome, round, objective, units, markers, outcome } = fight.battle;
  const seen = units.filter((unit) => knownTo(unit, 'squad'));
  return {
    // The log keeps this for good. The battle's own board would keep all that was worked out about it alive too.
    board: { ...board },
    biome,
    round,
    objective,
    figures: Object.fromEntries(seen.map((unit) => [unit.id, figureOf(fight, unit)])),
    signs: Object.fromEntries(markers.map((marker) => [marker.id, signOf(fight, marker)])),
    acting: seen.find((unit) => unit === fight.acting)?.id,
    outcome,
  };
}
