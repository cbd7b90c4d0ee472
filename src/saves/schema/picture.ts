import { z } from 'zod';
import type { Field, Figure } from '../../battle/figure.ts';
import type { Question } from '../../dice/table.ts';
import type { Banner } from '../../game/picture.ts';
import { biome, board, objective, outcome } from './battle.ts';
import { amount, byId, cells, count, few, flag, schemaOf, side, text } from './parts.ts';
import { fate, level } from './pilot.ts';
import { outward, piece, stats } from './unit.ts';

export const badge = z.object({ id: text, name: text, value: amount.optional() });
export const sign = z.object({ id: count, kind: text, cells, name: text, glyph: text, side });

export const figure = schemaOf<Figure>()(
  z.object({
    ...outward,
    stats: stats.pick({ hp: true, heatCap: true, armor: true, evasion: true, eDefense: true, speed: true }),
    statuses: byId(badge),
    gear: byId(piece),
    diagram: few(z.object({ name: text, left: count.optional(), most: count, slots: few(count) })).optional(),
  }),
);

export const field = schemaOf<Field>()(
  z.object({
    board,
    biome,
    round: count,
    objective,
    figures: byId(figure),
    signs: byId(sign),
    acting: text.optional(),
    outcome: outcome.optional(),
  }),
);

const clocks = few(z.object({ name: text, filled: count.max(100), size: count.max(100) }));
const progress = z.tuple([count, count]).optional();

export const banner = schemaOf<Banner>()(
  z.object({
    phase: z.enum(['setup', 'base', 'scene', 'battle', 'rest', 'ended']),
    title: text,
    mission: progress,
    battle: progress,
    clocks,
    fronts: clocks,
  }),
);

export const card = z.object({
  id: text,
  callsign: text,
  level,
  fate,
  frame: text,
  traits: few(z.object({ name: text, checked: flag })),
});

export const question = schemaOf<Question>()(
  z.object({
    kind: text,
    side,
    pilot: text.optional(),
    text,
    advice: text,
    options: few(z.object({ id: text, label: text })).min(1),
  }),
);
