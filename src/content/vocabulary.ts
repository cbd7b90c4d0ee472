/** The closed sets of words that content may use. Kept apart from the schemas so that play never loads zod. */

export const MECH_STATS = ['hull', 'agility', 'systems', 'engineering'] as const;
export type MechStat = (typeof MECH_STATS)[number];

export const DAMAGE_TYPES = ['kinetic', 'energy', 'explosive'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const WEAPON_SIZES = ['auxiliary', 'main', 'heavy', 'superheavy'] as const;
export const WEAPON_KINDS = ['rifle', 'cannon', 'launcher', 'close-quarters', 'melee', 'nexus'] as const;
export const MOUNTS = ['aux/aux', 'main', 'main/aux', 'flex', 'heavy'] as const;
export type MountType = (typeof MOUNTS)[number];

export const MAKERS = {
  gms: 'GMS',
  ipsn: 'IPS-Northstar',
  ssc: 'Smith-Shimano',
  horus: 'HORUS',
  ha: 'Harrison Armory',
} as const;

export const UNIT_KINDS = ['mech', 'suit', 'vehicle', 'squad', 'turret', 'drone', 'object'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

export const ENEMY_ROLES = ['line', 'striker', 'artillery', 'defender', 'controller', 'support'] as const;

/** The statuses that content may inflict, end or test for. */
export const STATUSES = [
  'impaired',
  'crippled',
  'immobilized',
  'prone',
  'stunned',
  'shut-down',
  'jammed',
  'vulnerable',
  'volatile',
  'locked-on',
  'burning',
  'hidden',
  'flying',
] as const;

/** How a pilot goes about something. A trait helps with checks that take one of its approaches. */
export const APPROACHES = [
  'daring',
  'patience',
  'reason',
  'charm',
  'empathy',
  'guile',
  'force',
  'endurance',
  'conviction',
  'caution',
  'haste',
  'bargaining',
] as const;
export type Approach = (typeof APPROACHES)[number];

export const BIOMES = ['city', 'trenches', 'hangar', 'hull', 'marsh', 'badlands'] as const;
export type Biome = (typeof BIOMES)[number];

export const OBJECTIVES = [
  'rout',
  'hold',
  'breach',
  'escort',
  'extract',
  'rescue',
  'destroy',
  'recover',
  'survive',
  'cross',
  'duel',
] as const;
export type ObjectiveId = (typeof OBJECTIVES)[number];

export const SCENE_SLOTS = ['approach', 'interlude', 'aftermath', 'base'] as const;
export type SceneSlot = (typeof SCENE_SLOTS)[number];

/** What a scene can do to the next battle, and how the stakes are worded. */
export const EDGES = {
  surprise: 'the enemy starts Impaired',
  ambushed: 'the squad starts Impaired',
  forward: 'you start closer to the objective',
  scattered: 'you start split up',
  ally: 'an ally fights beside you',
  thinned: 'one enemy fewer',
  reinforced: 'enemy reinforcements in round 3',
  time: 'one more round to do it in',
  rushed: 'one round fewer',
  'dug-in': 'you start behind fresh cover',
  marked: 'enemies start scanned and Locked On',
  sabotaged: 'the strongest enemy starts with its gun disabled',
  avoided: 'the next battle is won without a shot',
} as const;
export type Edge = keyof typeof EDGES;

/** How things stand with the enemy's ace. */
const RIVAL_FACTS = [
  'rival-met',
  'rival-beaten',
  'rival-won',
  'rival-at-mercy',
  'rival-spared',
  'rival-turned',
  'rival-dead',
] as const;

/** What the game itself remembers about the last battle and the squad, for scenes to ask after. */
export const FACTS = [
  'won',
  'lost',
  'retreated',
  'unscathed',
  'mauled',
  'mech-lost',
  'rubble',
  'captive',
  'bereaved',
  'alarmed',
  'loved',
  'hated',
  'desperate',
  ...RIVAL_FACTS,
] as const;
export type Fact = (typeof FACTS)[number];

/** Slots that name a person, and so also have pronouns. */
export const PERSON_SLOTS = [
  'pilot',
  'mate',
  'captive',
  'fallen',
  'contact',
  'commander',
  'elder',
  'rival',
  'doer',
] as const;
export const NAME_SLOTS = [
  'planet',
  'place',
  'patron',
  'enemy',
  'locals',
  'rivalmech',
  'there',
  'about',
  'collateral',
] as const;

export const FEELINGS = ['love', 'hate', 'fear', 'approval'] as const;

/** A conflict, and a squadmate's own story, are each told in this many parts. */
export const ACTS = 3;

/** The moments in a battle at which a pilot may speak. */
export const CUES = ['kill', 'miss', 'hurt', 'critical', 'down', 'victory', 'defeat'] as const;
export type Cue = (typeof CUES)[number];

export const PRONOUNS = {
  she: { they: 'she', them: 'her', their: 'her', theirs: 'hers', themself: 'herself' },
  he: { they: 'he', them: 'him', their: 'his', theirs: 'his', themself: 'himself' },
  they: { they: 'they', them: 'them', their: 'their', theirs: 'theirs', themself: 'themself' },
} as const;
export type Pronoun = keyof typeof PRONOUNS;

export const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];
