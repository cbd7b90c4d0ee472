import { z } from 'zod';
import { keysOf } from '../../content/vocabulary.ts';
import { type Arrival, DIFFICULTIES, LENGTHS, MODES, type Setup } from '../../gm/setup.ts';
import type { Entry } from '../../tactics/autoplay.ts';
import type { Snapshot } from '../save.ts';
import { campaign } from './campaign.ts';
import { gameEvent } from './events.ts';
import { amount, count, flag, schemaOf, text, texts } from './parts.ts';
import { question } from './picture.ts';
import { build, level } from './pilot.ts';

const arrival = schemaOf<Arrival>()(
  z.object({ name: text, callsign: text, story: text, background: text, build, changes: texts }),
);

/** A pack has checks of its own. */
export const setup = schemaOf<Omit<Setup, 'pack'>>()(
  z.object({
    mode: z.enum(MODES),
    seed: text,
    length: z.enum(keysOf(LENGTHS)),
    level,
    difficulty: z.enum(keysOf(DIFFICULTIES)),
    quick: flag,
    modules: texts,
    pilot: arrival.optional(),
    posting: z
      .object({
        number: count,
        front: amount,
        contract: text.optional(),
        place: amount,
        lastDitch: z.boolean().optional(),
      })
      .optional(),
    daily: text.optional(),
    origin: z.enum(['fork', 'import']).optional(),
  }),
);

const command = z.object({ id: text, text: text.optional() });

/** Nearly all of a file is entries, so their check is compiled. */
export const entry = z.compile(schemaOf<Entry>()(command.extend({ events: z.array(gameEvent) })));

/** All but the entries and snapshots, which are checked one at a time. */
export const outline = z.object({
  setup,
  log: z.array(z.object({ rules: text.max(100), entries: z.array(z.unknown()) })).min(1),
});

export const snapshot = schemaOf<Snapshot>()(
  z.object({
    campaign,
    pending: z.object({ question, before: campaign, command, answers: texts, shown: count }).optional(),
  }),
);
