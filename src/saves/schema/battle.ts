import { z } from 'zod';
import type { Battle, Objective, Turn } from '../../battle/battle.ts';
import type { Board } from '../../board/board.ts';
import { STRIDE } from '../../board/cell.ts';
import { TERRAIN } from '../../board/terrain.ts';
import { BIOMES } from '../../content/vocabulary.ts';
import { amount, byId, cells, count, few, flag, mark, schemaOf, side, stream, text, texts } from './parts.ts';
import { notesWith, unit } from './unit.ts';

export const biome = z.enum(BIOMES);

const extent = z.int().min(0).max(STRIDE);

export const board = schemaOf<Board>()(
  z
    .object({
      width: extent,
      height: extent,
      terrain: text.refine((codes) => [...codes].every((code) => code in TERRAIN), 'has unknown terrain'),
      levels: text.regex(/^[0-2]*$/, 'has heights other than 0, 1 and 2'),
      smoke: cells,
      regions: text.optional(),
    })
    .refine(
      ({ width, height, terrain, levels }) =>
        [terrain, levels].every(({ length }) => length === width * height),
      'is not the size that it says',
    ),
);

export const objective = schemaOf<Objective>()(
  z.object({
    id: text,
    text,
    cells,
    units: texts,
    done: amount,
    needed: amount,
    rounds: count,
    home: cells.optional(),
    optional: z
      .object({
        id: z.enum(['swift', 'careful', 'whole', 'bounty']),
        text,
        met: flag,
        limit: amount.optional(),
        unit: text.optional(),
      })
      .optional(),
    breaksAt: amount.optional(),
  }),
);

export const outcome = z.object({
  won: flag,
  how: z.enum(['objective', 'wiped-out', 'time', 'retreat', 'last-stand']),
});

const turn: z.ZodType<Turn> = z.object({
  unit: text,
  actions: amount,
  used: texts,
  repeats: amount,
  spent: amount,
  boosts: amount,
  extraMove: amount,
  begun: flag,
  over: mark,
  resumes: z.lazy(() => turn).optional(),
});

const notes = z.object({
  intents: z.object({ winners: texts }).optional(),
  pushes: few(z.object({ id: text, name: text, label: text, loss: text })).optional(),
});

export const battle = schemaOf<Battle>()(
  z.object({
    board,
    biome,
    doctrine: byId(amount.optional()).optional(),
    wear: byId(amount),
    wrecked: count,
    units: few(unit),
    reserves: few(z.object({ round: count, unit })),
    markers: few(
      z.object({ id: count, kind: text, owner: text, cells, until: count.optional(), value: amount }),
    ),
    objective,
    round: count,
    last: side.optional(),
    turn: turn.optional(),
    undo: few(z.object({ unit, turn: turn.optional() })),
    eager: mark,
    serial: count,
    notes: notesWith(notes),
    dice: stream,
    outcome: outcome.optional(),
  }),
);
