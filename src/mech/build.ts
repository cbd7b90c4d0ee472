import { times } from '../basics/lists.ts';
import { type Content, entry } from '../content/content.ts';
import type { Pilot } from '../pilot/pilot.ts';
import { finishStats, fitGear, type Machine, partsOf, statsWith } from './machine.ts';

/** The part of a pilot's sheet that makes the mech. */
export type Build = Pick<
  Pilot,
  'level' | 'stats' | 'skills' | 'training' | 'licences' | 'cores' | 'frame' | 'loadout'
>;

/** Level 0, with no point spent and no mech chosen. */
export const untrained = (): Omit<Build, 'frame' | 'loadout'> => ({
  level: 0,
  stats: { hull: 0, agility: 0, systems: 0, engineering: 0 },
  skills: {},
  licences: {},
  cores: [],
});

const half = (value: number) => Math.floor(value / 2);

const aimOf = ({ level }: Build) => Math.ceil(level / 4);

export const skillKeys = (build: Build) =>
  Object.entries(build.skills).flatMap(([id, rank]) => times(rank, (index) => `skill:${id}.${index + 1}`));

export function buildMech(content: Content, build: Build): Machine {
  const frame = entry(content, 'frames', build.frame);
  const { hull, agility, systems, engineering } = build.stats;
  const ranks = Object.entries(build.skills).flatMap(([id, rank]) =>
    entry(content, 'skills', id).ranks.slice(0, rank),
  );
  const fittings = {
    mounts: build.loadout.mounts,
    systems: build.loadout.systems,
    abilities: [frame.trait, frame.power, ...ranks],
  };
  const cores = build.cores.map((id) => entry(content, 'cores', id));
  const stats = finishStats(
    {
      hull,
      agility,
      systems,
      engineering,
      hp: 2 * frame.hp + 3 * hull + build.level,
      armor: frame.armor,
      evasion: frame.evasion + agility,
      speed: frame.speed + half(agility),
      eDefense: frame.eDefense + systems,
      tech: frame.tech + systems,
      heatCap: frame.heatCap + engineering,
      repairCap: frame.repairCap + half(hull),
      aim: aimOf(build),
      hardPoints: frame.hardPoints + half(systems) + half(build.level),
      sensors: frame.sensors,
      punch: 0,
    },
    [...fittings.abilities, ...cores, ...partsOf(content, fittings)],
  );
  return {
    kind: 'mech',
    model: frame.id,
    modelName: frame.name,
    size: frame.size,
    stats,
    gear: fitGear(content, fittings, stats, 'mech'),
    abilities: [`trait:${frame.id}`, `power:${frame.id}`, ...build.cores.map((id) => `core:${id}`)],
    skills: skillKeys(build),
    tough: true,
  };
}

export type Tier = 1 | 2 | 3;

export const tierOf = (level: number): Tier => (level < 5 ? 1 : level < 10 ? 2 : 3);

const TIERS = {
  1: { hpTimes: 1, more: 0, punch: 0 },
  2: { hpTimes: 1.4, more: 1, punch: 2 },
  3: { hpTimes: 1.8, more: 2, punch: 4 },
} as const;

/** Builds an enemy, or anything else that has a class instead of a frame. */
export function buildClass(
  content: Content,
  id: string,
  tier: Tier = 1,
  templateIds: readonly string[] = [],
): Machine {
  const plan = entry(content, 'enemies', id);
  const templates = templateIds.map((template) => entry(content, 'templates', template));
  const { hpTimes, more, punch } = TIERS[tier];
  const abilities = plan.trick ? [plan.trick] : [];
  const fittings = { mounts: plan.weapons.map((weapon) => [weapon]), systems: plan.gear, abilities };
  const stats = finishStats(
    {
      hp: Math.round(templates.reduce((hp, template) => hp * template.hpTimes, plan.hp * hpTimes)),
      armor: plan.armor,
      evasion: plan.evasion + more,
      speed: plan.speed,
      eDefense: plan.eDefense + more,
      tech: plan.tech + tier,
      heatCap: plan.heatCap + more,
      repairCap: 0,
      aim: tier,
      hardPoints: 0,
      sensors: plan.sensors,
      hull: plan.hull + more,
      agility: plan.agility + more,
      systems: plan.systems + more,
      engineering: plan.engineering + more,
      punch,
    },
    [...abilities, ...templates, ...partsOf(content, fittings), { bonuses: { flight: plan.flies ? 1 : 0 } }],
  );
  return {
    kind: plan.kind,
    model: id,
    modelName: [...templates.map((template) => template.name), plan.name].join(' '),
    size: plan.size,
    stats,
    gear: fitGear(content, fittings, stats, plan.kind),
    abilities: [`class:${id}`, ...templateIds.map((template) => `template:${template}`)],
    skills: [],
    tough: templates.some((template) => template.tough),
  };
}

/** A hard suit has its class's body and its pilot's training. */
export function buildSuit(content: Content, id: string, build: Build): Machine {
  const suit = buildClass(content, id);
  const stats = statsWith(suit.stats, { ...build.stats, aim: aimOf(build) });
  return { ...suit, stats, skills: skillKeys(build) };
}
