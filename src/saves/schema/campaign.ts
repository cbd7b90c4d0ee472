import { z } from 'zod';
import { EDGES, FACTS, keysOf, OBJECTIVES, SCENE_SLOTS } from '../../content/vocabulary.ts';
import { type Campaign, type Mission, OPPOSITIONS, type Rivalry, type Stage } from '../../gm/campaign.ts';
import { battle, biome } from './battle.ts';
import { amount, byId, count, few, flag, schemaOf, stream, text, texts } from './parts.ts';
import { approach, pilot, pronoun } from './pilot.ts';
import { unit } from './unit.ts';

export const page = z.object({ title: text, text: texts, notes: texts });

const person = z.object({ name: text, pronoun });
const ruling = z.object({ words: text, field: text.optional(), approach: approach.optional() });
const invention = ruling.extend({ kind: z.enum(['trait', 'item']) }).optional();
const slots = byId(z.union([text, person]).optional()).optional();

const stage = schemaOf<Stage>()(
  z.discriminatedUnion('at', [
    z.object({
      at: z.enum(['new', 'quick', 'opening', 'base', 'briefing', 'told', 'battle', 'rest', 'succession']),
    }),
    z.object({ at: z.literal('creation'), drafts: few(pilot).min(2), invention }),
    z.object({ at: z.literal('hangar'), pilot: text, entered: pilot }),
    z.object({ at: z.literal('packing'), pilot: text, invention }),
    z.object({
      at: z.literal('scene'),
      scene: z.object({ id: text, party: texts, mate: text.optional(), slots }),
      ruling: ruling.optional(),
    }),
    z.object({ at: z.literal('ended'), won: flag }),
  ]),
);

const job = z.object({
  name: text,
  contract: text.optional(),
  place: text,
  biome,
  front: amount,
  captive: person.optional(),
  objectives: few(z.enum(OBJECTIVES)),
  opposition: z.enum(keysOf(OPPOSITIONS)),
});

const mission = schemaOf<Mission>()(
  job.extend({
    beats: few(z.enum([...SCENE_SLOTS, 'summons', 'battle', 'rest', 'debrief'])),
    results: few(flag),
    alarm: z.int().min(-100).max(100),
    lastDitch: flag,
    noRest: flag,
    parked: few(unit),
  }),
);

const tactic = z.enum(['melee', 'close', 'far', 'tech']);

const rivalry = schemaOf<Rivalry>()(
  z.object({
    fate: z.enum(['hostile', 'turned', 'dead']),
    frame: text,
    meetings: few(z.object({ place: text, at: count, beaten: flag })),
    spared: flag,
    watched: z.partialRecord(tactic, count),
    lesson: tactic.optional(),
  }),
);

const memory = z.object({
  flag: text,
  text,
  debt: text.optional(),
  at: count,
  place: text,
  doer: text,
  mate: text.optional(),
  fallen: person.optional(),
});

export const campaign = schemaOf<Campaign>()(
  z.object({
    stage,
    page,
    world: z.object({
      conflict: text,
      planet: text,
      contact: person,
      commander: person,
      elder: person,
      rival: person,
    }),
    fronts: few(count.max(100)),
    reports: few(count),
    goodwill: count.max(100),
    crew: few(pilot),
    fallen: few(pilot),
    rival: pilot.optional(),
    rivalry,
    arcs: byId(z.object({ step: count, at: amount, want: z.enum(['met', 'lost']).optional() })),
    talk: z.object({ hush: amount, cues: count, heard: texts }),
    favours: few(
      z.object({ kind: z.enum(['asset', 'bond']), id: text, name: text, fields: texts, spent: flag }),
    ),
    memories: few(memory),
    facts: few(z.enum(FACTS)),
    edges: few(z.object({ edge: z.enum(keysOf(EDGES)), because: text })),
    seen: texts,
    record: few(z.object({ name: text, place: text, contract: text.optional(), won: flag })),
    tallies: few(z.object({ won: flag, optional: flag, spare: amount, kills: count, health: amount })),
    jobs: few(job),
    mission: mission.optional(),
    field: battle.optional(),
    dice: stream,
    told: byId(text),
  }),
);
