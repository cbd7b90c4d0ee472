import { z } from 'zod';
import {
  DAMAGE_TYPES,
  ENEMY_ROLES,
  keysOf,
  MAKERS,
  MOUNTS,
  UNIT_KINDS,
  WEAPON_KINDS,
  WEAPON_SIZES,
} from '../vocabulary.ts';
import { area, dataEffect } from './effects.ts';
import { flag, formula, id, line, list, name, prose, whole } from './parts.ts';

const maker = z.enum(keysOf(MAKERS));
const size = z.literal([0.5, 1, 2, 3]);
const step = whole(-20, 40);

/** Lasting changes to a unit's figures. */
const bonuses = z
  .strictObject({
    hp: step,
    armor: step,
    evasion: step,
    speed: step,
    eDefense: step,
    tech: step,
    heatCap: step,
    cooling: step,
    repairRate: step,
    repairCap: step,
    aim: step,
    sensors: step,
    hardPoints: step,
    /** Items of personal gear that the mech can carry. */
    storage: step,
    /** Uses of every Limited weapon and system. */
    limited: step,
    /** Above 0, the unit can fly. */
    flight: step,
  })
  .partial();

/** Whatever has rules of its own. Code in `src/effects/` may add to `effects`. */
const ruled = { bonuses: bonuses.optional(), effects: list(dataEffect) };

/** `licence` is `gms` or a frame's id. Gear without one is not for sale. */
const licensed = {
  licence: id.optional(),
  rank: whole(0, 3).default(0),
  hardPoints: whole(0, 10).default(0),
};

const tags = z
  .strictObject({
    accurate: z.boolean(),
    inaccurate: z.boolean(),
    ap: z.boolean(),
    smart: z.boolean(),
    arcing: z.boolean(),
    seeking: z.boolean(),
    loading: z.boolean(),
    ordnance: z.boolean(),
    overkill: z.boolean(),
    unique: z.boolean(),
    limited: whole(1, 20),
    reliable: whole(1, 20),
    thrown: whole(1, 20),
    knockback: whole(1, 10),
    /** Heat to whoever fires it. */
    heat: whole(1, 20),
    burn: whole(1, 20),
    rateOfFire: whole(1, 6),
  })
  .partial();

export const weapon = z.strictObject({
  name,
  text: line,
  ...licensed,
  size: z.enum(WEAPON_SIZES),
  kind: z.enum(WEAPON_KINDS),
  /** Left out for melee weapons, and for bursts, cones and lines, which reach as far as their size. */
  range: whole(1, 40).optional(),
  /** Reach in melee, and the distance at which it can Overwatch. */
  threat: whole(1, 5).default(1),
  area: area.optional(),
  damage: formula,
  type: z.enum(DAMAGE_TYPES),
  tags: tags.default({}),
  ...ruled,
});

export const system = z.strictObject({
  name,
  text: line,
  ...licensed,
  /** Uses each mission. */
  limited: whole(1, 20).optional(),
  ...ruled,
});

/** A trait, a power or a skill's rank. It may bring integrated weapons and systems with it. */
const ability = z.strictObject({ name, text: line, weapons: list(id), systems: list(id), ...ruled });

/** One list of weapons for each of the frame's mounts, in order. */
const loadout = z.strictObject({ mounts: z.array(z.array(id).max(2)).max(4), systems: list(id) });

export const frame = z.strictObject({
  name,
  text: line,
  maker,
  size,
  hp: whole(1, 30),
  armor: whole(0, 4),
  evasion: whole(1, 20),
  eDefense: whole(1, 20),
  heatCap: whole(1, 20),
  repairCap: whole(0, 20),
  sensors: whole(1, 30),
  speed: whole(1, 10),
  tech: whole(-5, 5),
  hardPoints: whole(0, 20),
  mounts: z.array(z.enum(MOUNTS)).min(1).max(4),
  trait: ability,
  /** Once a mission. */
  power: ability,
  /** Legal with rank II of its licence and no other. */
  kit: loadout,
  /** A patron lends it, in its kit, to pilots who hold no licence. */
  loaned: flag,
  /** Skills that suit it, best first, for suggested level-ups. */
  suits: list(id),
  portrait: z
    .array(z.string().regex(/^[ -~]{0,18}$/, 'a row is at most 18 ASCII characters'))
    .min(3)
    .max(7),
});

export const skill = z.strictObject({ name, text: line, ranks: z.array(ability).length(3) });

export const coreModule = z.strictObject({ name, text: line, maker, ...ruled });

/** Anything on the board that is not a pilot's mech: enemies, drones, hard suits, objectives. */
export const enemy = z.strictObject({
  name,
  /** Its job, and the trick that a player can learn and answer. */
  text: line,
  trick: ability.optional(),
  kind: z.enum(UNIT_KINDS).default('mech'),
  /** The first character of its tag on the map. */
  letter: z.string().regex(/^[!-~]$/),
  role: z.enum(ENEMY_ROLES).default('line'),
  /** Its price in an enemy force; a rifleman is 4. Left out, it is never bought. */
  cost: whole(1, 40).optional(),
  size: size.default(1),
  hp: whole(1, 99),
  armor: whole(0, 4).default(0),
  evasion: whole(1, 20),
  eDefense: whole(1, 20).default(8),
  heatCap: whole(1, 20).default(6),
  sensors: whole(1, 30).default(10),
  speed: whole(0, 10),
  tech: whole(-5, 5).default(0),
  hull: whole(-3, 6).default(0),
  agility: whole(-3, 6).default(0),
  systems: whole(-3, 6).default(0),
  engineering: whole(-3, 6).default(0),
  flies: flag,
  /** Each weapon is a mount of its own. */
  weapons: list(id),
  gear: list(id),
});

export const template = z.strictObject({
  name,
  text: line,
  /** Multiplies the class's price, and its HP. */
  cost: z.number().positive().max(10),
  hpTimes: z.number().min(0).max(10).default(1),
  /** Goes Critical at 0 HP, like a pilot's mech. */
  tough: flag,
  ...ruled,
});

/** A page of the reference that is not about any one piece of content. */
export const topic = z.strictObject({
  name,
  kind: z.enum(['rule', 'action', 'status', 'tag', 'objective', 'module']),
  also: list(name),
  text: prose,
  /** Further paragraphs. */
  more: list(prose),
});

type Entry<T extends z.ZodType> = z.output<T> & { id: string };
export type Bonuses = z.output<typeof bonuses>;
export type Tags = z.output<typeof tags>;
export type Ability = z.output<typeof ability>;
export type Loadout = z.output<typeof loadout>;
export type Weapon = Entry<typeof weapon>;
export type System = Entry<typeof system>;
export type Frame = Entry<typeof frame>;
export type Skill = Entry<typeof skill>;
export type EnemyClass = Entry<typeof enemy>;
export type Template = Entry<typeof template>;
