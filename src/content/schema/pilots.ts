import { z } from 'zod';
import { APPROACHES, keysOf, MECH_STATS, PRONOUNS } from '../vocabulary.ts';
import { flag, id, line, list, name, prose, whole } from './parts.ts';

/** Words that a player might type for it. */
const words = list(name);

export const field = z.strictObject({ name, text: line, specialities: list(id), words });

export const approach = z.strictObject({ text: line, words });

export const background = z.strictObject({
  name,
  text: line,
  /** Asked when the pilot is made; the answer comes back in the epilogue. */
  question: line,
  /** A sentence of history for a generated pilot, and the suggested answer. */
  answer: line,
  /** Three fields, each with its specialities. */
  fields: z.record(id, z.array(id)),
});

export const trait = z.strictObject({
  name,
  text: line,
  complicating: flag,
  approaches: z.array(z.enum(APPROACHES)).min(1).max(2),
});

/** Personal gear. A written option lists the items that help it; `fields` serves typed actions. */
export const item = z.strictObject({ name, text: line, fields: z.array(id).min(1), large: flag });

export const readyMade = z.strictObject({
  /** The kind of cavalry: Dragoon, Cataphract, Hussar or Lancer. */
  role: name,
  text: line,
  name,
  callsign: name,
  pronoun: z.enum(keysOf(PRONOUNS)),
  look: line,
  story: prose,
  background: id,
  traits: z.array(id).length(3),
  items: z.array(id).length(3),
  skills: z.array(id).length(3),
  stats: z.partialRecord(z.enum(MECH_STATS), whole(0, 2)),
  frame: id,
});

/** A pool that the game master draws names and looks from. */
export const pool = z.strictObject({ entries: z.array(line).min(1).max(1000) });

export type ReadyMade = z.output<typeof readyMade> & { id: string };
