import { z } from 'zod';
import { TERRAIN_CODES } from '../../board/terrain.ts';
import { DAMAGE_TYPES } from '../../content/vocabulary.ts';
import type { GameEvent } from '../../game/picture.ts';
import { objective, outcome } from './battle.ts';
import { page } from './campaign.ts';
import { amount, cell, cells, count, few, flag, mark, schemaOf, side, text, texts } from './parts.ts';
import { badge, banner, card, field, figure, question, sign } from './picture.ts';
import { fate } from './pilot.ts';
import { outward, piece } from './unit.ts';

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), only: side.optional(), minor: mark, ...shape });

const answering = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), only: side, ...shape });

const unit = text;
const maybe = text.optional();

export const gameEvent = schemaOf<GameEvent>()(
  z.discriminatedUnion('type', [
    event('roll', {
      d20: count.min(1).max(20),
      accuracy: count,
      difficulty: count,
      d6: few(count.min(1).max(6)),
      bonus: amount,
      total: amount,
      target: amount,
      success: flag,
      critical: mark,
      opposing: mark,
      who: maybe,
      what: maybe,
      unit: maybe,
      victim: maybe,
      dropped: count.max(20).optional(),
      answer: amount.optional(),
    }),
    event('trait', { pilot: text, who: text, trait: text, checked: flag }),
    event('fate', { pilot: text, who: text, fate, freed: z.literal(true).optional() }),
    event('round', { round: count }),
    event('turn', { unit }),
    event('turn-end', {}),
    event('appeared', { unit, figure, how: z.enum(['arrived', 'revealed', 'scanned', 'changed']) }),
    event('vanished', { unit }),
    event('undone', { unit, figure }),
    event('moved', { unit, path: cells, how: z.enum(['walk', 'boost', 'shoved', 'carried', 'teleport']) }),
    event('action', { unit, name: text, target: maybe, reaction: mark }),
    event('attack', {
      unit,
      name: text,
      kind: z.enum(['ranged', 'melee', 'tech']),
      target: maybe,
      at: cell,
      area: cells.optional(),
    }),
    event('die', { unit, what: text, face: count, total: amount }),
    event('damage', {
      unit,
      kind: z.enum([...DAMAGE_TYPES, 'burn', 'heat']),
      dice: few(count).optional(),
      rolled: amount,
      amount,
      armor: amount.optional(),
      part: maybe,
      hp: count,
    }),
    event('healed', { unit, amount, hp: count }),
    event('heat', { unit, amount, heat: count }),
    event('repairs', { unit, repairs: count }),
    event('status', { unit, status: badge, on: flag }),
    event('gear', { unit, piece, hurt: flag.optional() }),
    event('state', { unit, state: outward.state }),
    event('terrain', { at: cell, code: z.enum(TERRAIN_CODES) }),
    event('smoke', { cells }),
    event('regions', { regions: text }),
    event('marker', { sign, on: flag }),
    event('objective', { objective }),
    event('note', { unit: maybe, text }),
    event('outcome', { outcome }),
    event('page', page.shape),
    event('scene', { id: text, title: text, text, notes: texts.optional() }),
    event('chose', { who: text, text }),
    event('said', { who: text, text }),
    event('field', { field: field.optional() }),
    event('banner', { banner }),
    event('crew', { crew: few(card) }),
    answering('asked', { question }),
    answering('answered', { kind: text, answer: text }),
  ]),
);
