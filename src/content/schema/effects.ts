import { z } from 'zod';
import { SHAPES } from '../../board/area.ts';
import { DAMAGE_TYPES, MECH_STATS, STATUSES, WEAPON_KINDS } from '../vocabulary.ts';
import { flag, formula, id, list, name, whole } from './parts.ts';

const status = z.enum(STATUSES);

export const area = z.strictObject({ shape: z.enum(SHAPES), size: whole(0, 30) });

/** Every part given must hold. */
const circumstances = z
  .strictObject({
    attack: z.enum(['ranged', 'melee', 'tech']),
    weapon: z.enum(WEAPON_KINDS),
    within: whole(1, 30),
    beyond: whole(1, 30),
    /** A status of the attack's target, and of the effect's owner. */
    targetIs: status,
    ownerIs: status,
    /** The owner has not moved since its turn began. */
    still: z.literal(true),
    /** The owner is at half its heat capacity or more. */
    hot: z.literal(true),
  })
  .partial();

const condition = circumstances.optional();

/** As a turn starts there is no attack to ask about, and nobody has moved. */
const turnCondition = circumstances.pick({ ownerIs: true, hot: true }).optional();

/** What befalls a unit. With `save`, passing that mech check halves the damage and avoids the rest. */
const result = {
  save: z.enum(MECH_STATS).optional(),
  damage: formula.optional(),
  type: z.enum(DAMAGE_TYPES).default('kinetic'),
  ap: flag,
  heat: formula.optional(),
  burn: whole(1, 20).optional(),
  heal: formula.optional(),
  cool: formula.optional(),
  status: status.optional(),
  ends: list(status),
  /** Away from the owner; below 0 pulls. */
  push: whole(-10, 10).optional(),
};

export const dataEffect = z.discriminatedUnion('on', [
  /** Changes the owner's attacks (`aim`) or attacks on the owner (`aimed-at`). */
  z.strictObject({
    on: z.enum(['aim', 'aimed-at']),
    if: condition,
    accuracy: whole(-3, 3).optional(),
    damage: formula.optional(),
    ap: flag,
    ignoreCover: flag,
  }),
  /** Befalls the target of the owner's hit or critical hit, or whoever hits the owner (`struck`). */
  z.strictObject({ on: z.enum(['hit', 'critical', 'struck']), if: condition, ...result }),
  /** Befalls the owner as its turn starts. */
  z.strictObject({ on: z.literal('turn'), if: turnCondition, ...result }),
  /** Softens damage to the owner. */
  z.strictObject({
    on: z.literal('harm'),
    type: z.enum(DAMAGE_TYPES).optional(),
    less: whole(1, 10).optional(),
    halve: flag,
  }),
  z.strictObject({ on: z.literal('status'), immune: z.array(status).min(1) }),
  z.strictObject({ on: z.literal('check'), stat: z.enum(MECH_STATS), accuracy: whole(-3, 3) }),
  z.strictObject({ on: z.literal('move'), sureFooted: flag, climbs: flag, safe: flag }),
  /** An action. The result befalls its target, or everybody in its area. */
  z.strictObject({
    on: z.literal('use'),
    name: name.optional(),
    cost: z.enum(['free', 'protocol', 'short', 'long']).default('short'),
    limit: z.enum(['round', 'battle', 'mission']).optional(),
    selfHeat: whole(1, 10).optional(),
    target: z.enum(['self', 'enemy', 'ally', 'cell']).default('self'),
    range: whole(1, 30).default(1),
    area: area.optional(),
    /** Fills the area with smoke until the end of the next round. */
    smoke: flag,
    /** The id of a drone or turret to set down in the cell. */
    deploy: id.optional(),
    ...result,
  }),
]);

export type DataEffect = z.output<typeof dataEffect>;
export type Condition = z.output<typeof condition>;
export type Result = z.output<z.ZodObject<typeof result>>;
