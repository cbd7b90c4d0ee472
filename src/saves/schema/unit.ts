import { z } from 'zod';
import type { Unit } from '../../battle/unit.ts';
import { UNIT_KINDS } from '../../content/vocabulary.ts';
import type { Intent } from '../../effects/modules/intents/intent.ts';
import { CONDITIONS } from '../../mech/machine.ts';
import { amount, byId, cell, count, few, flag, mark, schemaOf, side, text, texts } from './parts.ts';

const figure = z.number().min(-100).max(100);

export const stats = z.object({
  hull: figure,
  agility: figure,
  systems: figure,
  engineering: figure,
  hp: count,
  armor: figure,
  spareArmor: figure,
  evasion: figure,
  eDefense: figure,
  speed: figure,
  heatCap: amount,
  cooling: amount,
  repairCap: amount,
  repairRate: amount,
  aim: figure,
  tech: figure,
  punch: figure,
  sensors: amount,
  flight: figure,
  hardPoints: amount,
  storage: amount,
  limited: amount,
});

export const piece = z.object({
  slot: count,
  id: text,
  name: text,
  kind: z.enum(['weapon', 'system', 'core']),
  condition: z.enum(CONDITIONS),
  loaded: flag,
  uses: count.optional(),
});

const gear = piece.extend({
  mount: count.optional(),
  integrated: mark,
  maxUses: count.optional(),
  known: flag,
});

const status = z.object({
  id: text,
  ends: z.enum(['turn-end', 'turn-start', 'round', 'battle', 'never']),
  clock: text.optional(),
  lasts: amount.optional(),
  by: text.optional(),
  cause: text.optional(),
  tech: mark,
  value: amount.optional(),
});

/** What a unit shares with its figure in the player's picture. */
export const outward = {
  id: text,
  name: text,
  tag: text,
  side,
  kind: z.enum(UNIT_KINDS),
  model: text,
  modelName: text,
  size: z.number().min(0.5).max(4),
  tough: flag,
  state: z.enum(['active', 'idle', 'disabled', 'destroyed', 'gone']),
  at: cell,
  hp: count,
  heat: count,
  repairs: count,
};

/** Rule modules keep what they like under their own names. The shapes that are known are checked. */
export const notesWith = (known: z.ZodType) => byId(z.unknown()).refine((notes) => z.validate(known, notes));

const intent = schemaOf<Intent>()(z.object({ commands: texts, actions: amount, done: count }));
const limbs = z.object({ most: count, left: byId(count) });
const remembered = byId(z.number());

export const unit = schemaOf<Unit>()(
  z.object({
    ...outward,
    stats,
    gear: few(gear),
    abilities: texts,
    skills: texts,
    pilot: text.optional(),
    owner: text.optional(),
    facing: cell,
    breaches: count,
    statuses: few(status),
    memory: z.object({ turn: remembered, round: remembered, battle: remembered, mission: remembered }),
    acted: flag,
    steps: count,
    notes: notesWith(z.object({ intents: intent.optional(), zones: limbs.optional() })).optional(),
  }),
);
