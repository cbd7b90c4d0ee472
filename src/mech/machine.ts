import { type Content, entry } from '../content/content.ts';
import type { Bonuses } from '../content/schema/mechs.ts';
import { keysOf, type MechStat, type UnitKind } from '../content/vocabulary.ts';

export type Stats = Record<keyof Bonuses | MechStat, number> & {
  /** Added to the damage of every hit: how higher tiers of enemy keep up. */
  punch: number;
  /** Armor above the limit, which counts only when some of the rest is lost. */
  spareArmor: number;
};

export const CONDITIONS = ['working', 'disabled', 'damaged', 'destroyed'] as const;
export type GearCondition = (typeof CONDITIONS)[number];

/** A weapon, a system or a core component. */
export interface Gear {
  /** Its place in the machine's list. */
  readonly slot: number;
  readonly id: string;
  readonly name: string;
  readonly kind: 'weapon' | 'system' | 'core';
  /** Weapons on one mount fire together. An integrated weapon has a number to itself. */
  readonly mount?: number;
  readonly integrated?: true;
  readonly condition: GearCondition;
  readonly loaded: boolean;
  /** Only Limited gear has these. */
  readonly uses?: number;
  readonly maxUses?: number;
  /** Whether the other side has seen it. Weapons are plain to see. */
  readonly known: boolean;
}

/** Something built and ready to be put on the board. */
export interface Machine {
  readonly kind: UnitKind;
  /** The id of its frame or class, and that thing's name. */
  readonly model: string;
  readonly modelName: string;
  readonly size: number;
  readonly stats: Readonly<Stats>;
  readonly gear: readonly Gear[];
  /** Keys of the effects that come with the machine, and of those that its pilot brings. */
  readonly abilities: readonly string[];
  readonly skills: readonly string[];
  /** Goes Critical at 0 HP instead of being destroyed. */
  readonly tough: boolean;
}

export function copyGear({
  slot,
  id,
  name,
  kind,
  mount,
  integrated,
  condition,
  loaded,
  uses,
  maxUses,
  known,
}: Gear): Gear {
  return { slot, id, name, kind, mount, integrated, condition, loaded, uses, maxUses, known };
}

export const MAX_ARMOR = 4;

/** Each core component, and the status that the machine has while it is hurt. */
export const CORE_COMPONENTS = {
  reactor: 'volatile',
  drive: 'crippled',
  sensors: 'jammed',
  computer: 'impaired',
} as const;

interface Ruled {
  readonly bonuses?: Bonuses;
}

type BaseStats = Omit<Stats, 'cooling' | 'repairRate' | 'storage' | 'limited' | 'flight' | 'spareArmor'>;

/** A copy, with changes. All stats have the same fields in the same order, as V8 reads them faster. */
export function statsWith(from: BaseStats & Partial<Stats>, changes?: Partial<Stats>): Stats {
  const {
    hull,
    agility,
    systems,
    engineering,
    hp,
    armor,
    evasion,
    speed,
    eDefense,
    tech,
    heatCap,
    repairCap,
  } = from;
  const {
    aim,
    hardPoints,
    sensors,
    punch,
    cooling = 0,
    repairRate = 0,
    storage = 3,
    limited = 0,
    flight = 0,
    spareArmor = 0,
  } = from;
  const stats: Stats = {
    hull,
    agility,
    systems,
    engineering,
    hp,
    armor,
    evasion,
    speed,
    eDefense,
    tech,
    heatCap,
    repairCap,
    aim,
    hardPoints,
    sensors,
    punch,
    cooling,
    repairRate,
    storage,
    limited,
    flight,
    spareArmor,
  };
  return Object.assign(stats, changes);
}

/** Adds every part's bonuses, then the figures that follow from the others. */
export function finishStats(base: BaseStats, parts: readonly Ruled[]): Stats {
  const stats = statsWith(base);
  for (const { bonuses = {} } of parts) for (const stat of keysOf(bonuses)) stats[stat] += bonuses[stat] ?? 0;
  stats.hp = Math.max(1, stats.hp);
  stats.spareArmor = Math.max(0, stats.armor - MAX_ARMOR);
  stats.armor -= stats.spareArmor;
  stats.cooling += Math.ceil(stats.heatCap / 2);
  stats.repairRate += Math.ceil(stats.hp / 4);
  return stats;
}

export interface Fittings {
  readonly mounts: readonly (readonly string[])[];
  readonly systems: readonly string[];
  /** Whatever may bring integrated gear. */
  readonly abilities: readonly { weapons: readonly string[]; systems: readonly string[] }[];
}

export const partsOf = (content: Content, { mounts, systems, abilities }: Fittings) => [
  ...[...mounts.flat(), ...abilities.flatMap((ability) => ability.weapons)].map((id) =>
    entry(content, 'weapons', id),
  ),
  ...[...systems, ...abilities.flatMap((ability) => ability.systems)].map((id) =>
    entry(content, 'systems', id),
  ),
];

export function fitGear(content: Content, fittings: Fittings, stats: Stats, kind: UnitKind): Gear[] {
  const gear: Gear[] = [];
  const add = (
    { id, name, kind, mount, integrated }: Pick<Gear, 'id' | 'name' | 'kind' | 'mount' | 'integrated'>,
    limited?: number,
  ) => {
    const uses = limited === undefined ? undefined : limited + stats.limited;
    const [slot, known] = [gear.length, kind === 'weapon'];
    gear.push({
      slot,
      id,
      name,
      kind,
      mount,
      integrated,
      condition: 'working',
      loaded: true,
      uses,
      maxUses: uses,
      known,
    });
  };
  const addWeapon = (id: string, mount: number, more?: { integrated: true }) => {
    const { name, tags } = entry(content, 'weapons', id);
    add({ id, name, kind: 'weapon', mount, ...more }, tags.limited);
  };
  const addSystem = (id: string, more?: { integrated: true }) => {
    const { name, limited } = entry(content, 'systems', id);
    add({ id, name, kind: 'system', ...more }, limited);
  };
  const { mounts, systems, abilities } = fittings;
  for (const [mount, weapons] of mounts.entries()) for (const id of weapons) addWeapon(id, mount);
  for (const [index, id] of abilities.flatMap((ability) => ability.weapons).entries())
    addWeapon(id, mounts.length + index, { integrated: true });
  for (const id of systems) addSystem(id);
  for (const id of abilities.flatMap((ability) => ability.systems)) addSystem(id, { integrated: true });
  if (kind === 'mech') for (const id of keysOf(CORE_COMPONENTS)) add({ id, name: id, kind: 'core' });
  return gear;
}
