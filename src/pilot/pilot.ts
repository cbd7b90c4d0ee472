import { sum } from '../basics/lists.ts';
import { type Content, entry } from '../content/content.ts';
import type { Loadout } from '../content/schema/mechs.ts';
import { type Approach, FEELINGS, type MechStat, type Pronoun } from '../content/vocabulary.ts';

export interface Trait {
  /** Empty for a trait that the player invented. */
  id: string;
  name: string;
  approaches: Approach[];
  complicating: boolean;
  checked: boolean;
}

export interface Item {
  /** Empty for an item that the player invented. */
  id: string;
  name: string;
  fields: string[];
  large?: boolean;
}

export interface Expertise {
  name: string;
  field: string;
  speciality: string;
}

/** An Asset or a Bond: +1 Accuracy on one fitting check each mission. */
export interface Favour {
  kind: 'asset' | 'bond';
  id: string;
  name: string;
  fields: string[];
  spent: boolean;
}

export { FEELINGS };

/** What a pilot has come to feel about somebody. `approval` is a craving for theirs. */
export interface Feeling {
  kind: (typeof FEELINGS)[number];
  about: string;
}

export interface Pilot {
  id: string;
  name: string;
  callsign: string;
  pronoun: Pronoun;
  look: string;
  story: string;
  affiliation: string;
  background: string;
  /** How a squadmate talks, and what they want. The player speaks for their own pilot. */
  voice?: string;
  traits: Trait[];
  items: Item[];
  expertise: Expertise[];
  feelings: Feeling[];
  /** What the pilot cared about and sacrificed to push a roll, by name. */
  collateral: string[];
  strain: number;
  fate: 'ready' | 'out' | 'captive' | 'dead';
  level: number;
  stats: Record<MechStat, number>;
  /** Ranks, by skill and by frame. */
  skills: Record<string, number>;
  licences: Record<string, number>;
  /** Levels in what a rule module teaches. Each took a skill point. */
  training?: Record<string, number>;
  cores: string[];
  frame: string;
  loadout: Loadout;
}

export const TRAITS_EACH = 3;
export const ITEMS_EACH = 3;
export const TOP_LEVEL = 15;

export function stockTrait(content: Content, id: string): Trait {
  const { name, approaches, complicating = false } = entry(content, 'traits', id);
  return { id, name, approaches: [...approaches], complicating, checked: false };
}

export function stockItem(content: Content, id: string): Item {
  const { name, fields, large } = entry(content, 'items', id);
  return { id, name, fields: [...fields], ...(large && { large }) };
}

/** A large item fills as much storage as a full set of small ones. */
export const slotsFilled = (items: readonly Item[]) => sum(items, (item) => (item.large ? ITEMS_EACH : 1));

export const isReady = (pilot: Pilot) => pilot.fate === 'ready';
export const isAlive = (pilot: Pilot) => pilot.fate !== 'dead';
/** Neither dead nor a prisoner. */
export const isWithSquad = (pilot: Pilot) => isAlive(pilot) && pilot.fate !== 'captive';
export const intactTraits = (pilot: Pilot) => pilot.traits.filter((trait) => !trait.checked);
