import { copy } from '../basics/copy.ts';
import type { Board } from '../board/board.ts';
import type { Cell } from '../board/cell.ts';
import type { Biome } from '../content/vocabulary.ts';
import type { Stream } from '../dice/dice.ts';
import type { Side } from '../dice/table.ts';
import { copyUnit, type Unit } from './unit.ts';

export interface Turn {
  unit: string;
  /** Short actions left; a long action takes two. */
  actions: number;
  /** Keys of the actions taken, and how many more may be taken a second time. */
  used: string[];
  repeats: number;
  /** Movement spent, Boosts made, and movement granted (or, below 0, taken) by anything else. */
  spent: number;
  boosts: number;
  extraMove: number;
  /** It has moved or acted, so the time for protocols is past. */
  begun: boolean;
  /** It has ended, and waits only for a turn that interrupted its end. */
  over?: true;
  /** The turn that this one interrupts. */
  resumes?: Turn;
}

/** Something on the map that is not a unit: a mine, a cloud, a field. */
export interface Marker {
  readonly id: number;
  readonly kind: string;
  readonly owner: string;
  readonly cells: readonly Cell[];
  /** It is gone at the end of this round. */
  readonly until?: number;
  /** Whatever its rule counts. */
  value: number;
}

/** Something more to try for, which pays if the battle is won with it met. */
export interface OptionalGoal {
  readonly id: 'swift' | 'careful' | 'whole' | 'bounty';
  readonly text: string;
  /** As things now stand. */
  readonly met: boolean;
  /** The number or the unit that it is about. */
  readonly limit?: number;
  readonly unit?: string;
}

export interface Objective {
  readonly id: string;
  /** "Hold the pump house". */
  readonly text: string;
  /** Where it is, and the units that it is about. */
  readonly cells: readonly Cell[];
  readonly units: readonly string[];
  readonly done: number;
  readonly needed: number;
  readonly rounds: number;
  /** Where a load has to be brought. */
  readonly home?: readonly Cell[];
  readonly optional?: OptionalGoal;
  /** The enemy may break once it is down to this many. Left out, it fights to the last. */
  readonly breaksAt?: number;
}

export interface Outcome {
  readonly won: boolean;
  readonly how: 'objective' | 'wiped-out' | 'time' | 'retreat' | 'last-stand';
}

/** What an undo goes back to. */
export interface Moment {
  readonly unit: Unit;
  readonly turn?: Turn;
}

export interface Battle {
  board: Board;
  biome: Biome;
  /** How much the enemy's faction favours each role, which colours how all its units fight. */
  doctrine?: Readonly<Partial<Record<string, number>>>;
  /** Damage that terrain has taken, by cell, and how many cells have been destroyed. */
  wear: Record<Cell, number>;
  wrecked: number;
  units: Unit[];
  /** Units that arrive at the start of a later round. */
  reserves: { round: number; unit: Unit }[];
  markers: Marker[];
  objective: Objective;
  round: number;
  /** The side whose unit went last. */
  last?: Side;
  turn?: Turn;
  undo: Moment[];
  /** The squad's first turn starts by itself, as soon as it can. */
  eager?: true;
  /** Numbers new units and markers. */
  serial: number;
  /** Each rule module's own state, under its name. */
  notes: Record<string, unknown>;
  dice: Stream;
  outcome?: Outcome;
}

type Makings = Pick<Battle, 'board' | 'biome' | 'units' | 'objective' | 'dice'>;

/** A new battle, or a shallow copy of one. Like units, all battles have the same fields in the same order. */
export function createBattle(from: Makings & Partial<Battle>, changes?: Partial<Battle>): Battle {
  const { board, biome, doctrine, units, objective, last, turn, eager, dice, outcome } = from;
  const {
    wear = {},
    wrecked = 0,
    reserves = [],
    markers = [],
    round = 0,
    undo = [],
    serial = 0,
    notes = {},
  } = from;
  const battle: Battle = {
    board,
    biome,
    doctrine,
    wear,
    wrecked,
    units,
    reserves,
    markers,
    objective,
    round,
    last,
    turn,
    undo,
    eager,
    serial,
    notes,
    dice,
    outcome,
  };
  return Object.assign(battle, changes);
}

/** A copy to try things out on, with no way back. Whatever is never changed in place is shared. */
export function copyBattle(battle: Battle): Battle {
  const { wear, markers, turn, notes, dice } = battle;
  return createBattle(battle, {
    units: battle.units.map(copyUnit),
    reserves: battle.reserves.map(({ round, unit }) => ({ round, unit: copyUnit(unit) })),
    undo: [],
    ...copy({ wear, markers, turn, notes, dice }),
  });
}
