import { clamp } from '../basics/lists.ts';
import type { Battle } from '../battle/battle.ts';
import type { Unit } from '../battle/unit.ts';
import type { Person, Slots } from '../content/slots.ts';
import type { Approach, Biome, Edge, Fact, ObjectiveId, SceneSlot } from '../content/vocabulary.ts';
import type { Stream } from '../dice/dice.ts';
import type { Favour, Pilot } from '../pilot/pilot.ts';

export interface World {
  readonly conflict: string;
  readonly planet: string;
  readonly contact: Person;
  readonly commander: Person;
  readonly elder: Person;
  readonly rival: Person;
}

/** How strongly a job is opposed: its share of the usual budget, and the further steps that winning gains. */
export const OPPOSITIONS = {
  light: { share: 0.6, steps: 0 },
  even: { share: 1, steps: 0 },
  heavy: { share: 1.68, steps: 1 },
} as const;

/** A contract on the board. With no `contract` it is the conflict's finale. */
export interface Job {
  readonly name: string;
  readonly contract?: string;
  readonly place: string;
  readonly biome: Biome;
  /** The front that it pushes back. */
  readonly front: number;
  readonly opposition: keyof typeof OPPOSITIONS;
  /** Whom a rescue sets out for. */
  readonly captive?: Person;
  /** One for each battle. */
  readonly objectives: readonly ObjectiveId[];
}

/** A `summons` is a scene at base that is played only if the story so far calls for one. */
export type Beat = SceneSlot | 'summons' | 'battle' | 'rest' | 'debrief';

export interface Mission extends Job {
  /** What is still to come. */
  beats: Beat[];
  /** How each battle so far went. */
  results: boolean[];
  alarm: number;
  /** It set out for a front that was one step from lost. */
  readonly lastDitch: boolean;
  noRest: boolean;
  /** Mechs that sit out the battle under way. */
  parked: Unit[];
}

/** It has been taken and not yet debriefed. */
export const isUnderWay = (mission?: Mission) => !!mission?.beats.includes('debrief');

/** Whether the battle under way, or else the next, is the mission's last. */
export const atLastBattle = ({ results, objectives }: Mission) => results.length + 1 === objectives.length;

/** What a finished battle is scored on. */
export interface Tally {
  readonly won: boolean;
  readonly optional: boolean;
  /** Rounds that were not needed. */
  readonly spare: number;
  readonly kills: number;
  /** The squad's HP, out of 100. */
  readonly health: number;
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
  /** The names that belong to this telling of it. */
  readonly slots?: Slots;
}

/** Something that happened, with its people and its place, so that a follow-up names the same ones. */
export interface Memory {
  readonly flag: string;
  readonly text: string;
  /** What is still owed for it. */
  debt?: string;
  /** The chapter in which it happened. */
  readonly at: number;
  readonly place: string;
  readonly doer: string;
  readonly mate?: string;
  readonly fallen?: Person;
}

/** How far a squadmate's own story has come, and in which chapter it last moved. */
export interface Arc {
  step: number;
  at: number;
  want?: 'met' | 'lost';
}

export type Tactic = 'melee' | 'close' | 'far' | 'tech';

/** All that lies between the squad and the enemy's ace. */
export interface Rivalry {
  fate: 'hostile' | 'turned' | 'dead';
  frame: string;
  meetings: { place: string; at: number; beaten: boolean }[];
  spared: boolean;
  /** The squad's attacks in this meeting, and the kind that the frame was last chosen to answer. */
  watched: Partial<Record<Tactic, number>>;
  lesson?: Tactic;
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
  | { at: 'hangar'; pilot: string; entered: Pilot }
  | { at: 'packing'; pilot: string; invention?: Invention }
  | { at: 'scene'; scene: Staging; ruling?: Ruling }
  | { at: 'ended'; won: boolean };

export interface Campaign {
  stage: Stage;
  page: Page;
  world: World;
  /** How far each front's clock has run. */
  fronts: number[];
  /** How many reports have come from each. */
  reports: number[];
  goodwill: number;
  /** The player's pilot comes first. */
  crew: Pilot[];
  fallen: Pilot[];
  /** The enemy's ace, while in a battle. */
  rival?: Pilot;
  rivalry: Rivalry;
  /** By pilot. */
  arcs: Record<string, Arc>;
  /** Turns until anybody may speak again, and the lines that were heard lately. */
  talk: { hush: number; cues: number; heard: string[] };
  favours: Favour[];
  memories: Memory[];
  /** About the last battle. */
  facts: Fact[];
  /** What scenes have done to the next battle, and why. */
  edges: { edge: Edge; because: string }[];
  seen: string[];
  record: { name: string; place: string; contract?: string; won: boolean }[];
  tallies: Tally[];
  jobs: Job[];
  mission?: Mission;
  /** The battle under way or, between battles, the squad's mechs as they stand. */
  field?: Battle;
  dice: Stream;
  /** Digests of what the player was last told, so that only changes are told again. */
  told: Record<string, string>;
}

export const ALARM_CLOCK = 4;
/** How far below 0 the alarm can go, so that quiet work pays from the start of a mission. */
export const STEALTH_CLOCK = 2;
export const GOODWILL_CLOCK = 6;
export const SQUAD_SIZE = 3;
/** Of Bonds, and of Assets. */
export const FAVOURS_KEPT = 3;

export function moveGoodwill(campaign: Campaign, steps: number): void {
  campaign.goodwill = clamp(campaign.goodwill + steps, 0, GOODWILL_CLOCK);
}
