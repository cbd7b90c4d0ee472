import type { Battle } from '../battle/battle.ts';
import type { Unit } from '../battle/unit.ts';
import type { Person } from '../content/slots.ts';
import type { Approach, Biome, Edge, Fact, ObjectiveId, SceneSlot } from '../content/vocabulary.ts';
import type { Stream } from '../dice/dice.ts';
import type { Favour, Pilot } from '../pilot/pilot.ts';

export interface World {
  readonly conflict: string;
  readonly planet: string;
  readonly contact: Person;
  readonly commander: Person;
  readonly elder: Person;
}

/** A contract on the board. With no `contract` it is the conflict's finale. */
export interface Job {
  readonly name: string;
  readonly contract?: string;
  readonly place: string;
  readonly biome: Biome;
  /** The front that it pushes back. */
  readonly front: number;
  /** One for each battle. */
  readonly objectives: readonly ObjectiveId[];
}

export type Beat = SceneSlot | 'battle' | 'rest' | 'debrief';

export interface Mission extends Job {
  /** What is still to come. */
  beats: Beat[];
  /** How each battle so far went. */
  results: boolean[];
  alarm: number;
  noRest: boolean;
  /** Mechs that sit out the battle under way. */
  parked: Unit[];
}

export interface Page {
  readonly title: string;
  readonly text: readonly string[];
  /** What has changed, in short lines. */
  readonly notes: readonly string[];
}

export interface Staging {
  readonly id: string;
  /** The pilots who can try things, and the squadmate whom the scene is about. */
  readonly party: readonly string[];
  readonly mate?: string;
}

/** What the game master makes of something that the player typed. */
export interface Ruling {
  readonly words: string;
  readonly field?: string;
  readonly approach?: Approach;
}

/** A trait or item of the player's own, waiting for its use to be agreed. */
export interface Invention extends Ruling {
  readonly kind: 'trait' | 'item';
}

/** Where the game stands, and so which choices it offers. */
export type Stage =
  | { at: 'new' | 'quick' | 'opening' | 'base' | 'briefing' | 'told' | 'battle' | 'rest' | 'succession' }
  | { at: 'creation'; drafts: Pilot[]; invention?: Invention }
  | { at: 'hangar'; pilot: string }
  | { at: 'packing'; pilot: string; invention?: Invention }
  | { at: 'scene'; scene: Staging; ruling?: Ruling }
  | { at: 'ended'; won: boolean };

export interface Campaign {
  stage: Stage;
  page: Page;
  world: World;
  /** How far each front's clock has run. */
  fronts: number[];
  goodwill: number;
  /** The player's pilot comes first. */
  crew: Pilot[];
  fallen: Pilot[];
  /** The enemy's ace, while in a battle. */
  rival?: Pilot;
  favours: Favour[];
  memories: { flag: string; text: string }[];
  /** About the last battle. */
  facts: Fact[];
  /** What scenes have done to the next battle, and why. */
  edges: { edge: Edge; because: string }[];
  seen: string[];
  record: { name: string; place: string; contract?: string; won: boolean }[];
  jobs: Job[];
  mission?: Mission;
  /** The battle under way or, between battles, the squad's mechs as they stand. */
  field?: Battle;
  dice: Stream;
  /** Digests of what the player was last told, so that only changes are told again. */
  told: Record<string, string>;
}

export const ALARM_CLOCK = 4;
export const GOODWILL_CLOCK = 6;
export const SQUAD_SIZE = 3;
