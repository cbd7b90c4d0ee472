import { z } from 'zod';
import { APPROACHES, FEELINGS, keysOf, MECH_STATS, PRONOUNS } from '../../content/vocabulary.ts';
import { TOP_RANK, TOP_STAT } from '../../mech/levels.ts';
import { type Pilot, TOP_LEVEL } from '../../pilot/pilot.ts';
import { byId, count, few, flag, schemaOf, text, texts } from './parts.ts';

export const level = z.int().min(0).max(TOP_LEVEL);
export const pronoun = z.enum(keysOf(PRONOUNS));
export const approach = z.enum(APPROACHES);
export const fate = z.enum(['ready', 'out', 'captive', 'dead']);

const ranks = byId(z.int().min(0).max(TOP_RANK));

export const build = z.object({
  level,
  stats: z.record(z.enum(MECH_STATS), z.int().min(0).max(TOP_STAT)),
  skills: ranks,
  licences: ranks,
  training: ranks.optional(),
  cores: few(text),
  frame: text,
  loadout: z.object({ mounts: few(few(text)), systems: few(text) }),
});

export const pilot = schemaOf<Pilot>()(
  z.object({
    id: text,
    name: text,
    callsign: text,
    pronoun,
    look: text,
    story: text,
    affiliation: text,
    background: text,
    voice: text.optional(),
    traits: few(
      z.object({ id: text, name: text, approaches: few(approach), complicating: flag, checked: flag }),
    ),
    items: few(z.object({ id: text, name: text, fields: texts, large: flag.optional() })),
    expertise: few(z.object({ name: text, field: text, speciality: text })),
    feelings: few(z.object({ kind: z.enum(FEELINGS), about: text })),
    collateral: texts,
    strain: count,
    fate,
    ...build.shape,
  }),
);
