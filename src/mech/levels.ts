import { perObject, sum } from '../basics/lists.ts';
import { type Content, entries, entry } from '../content/content.ts';
import { MAKERS, MECH_STATS, type MechStat } from '../content/vocabulary.ts';
import type { Build } from './build.ts';

export const TOP_RANK = 3;
export const TOP_STAT = 6;
export const LEVELS_PER_CORE = 3;

export const UPGRADE_KINDS = ['skill', 'licence', 'stat', 'core'] as const;
export type UpgradeKind = (typeof UPGRADE_KINDS)[number];

/** One point's worth of growth. */
export interface Upgrade {
  readonly kind: UpgradeKind;
  readonly id: string;
}

const total = (ranks: Record<string, number>) => sum(Object.values(ranks), (rank) => rank);

export function pointsLeft(build: Build): Record<UpgradeKind, number> {
  return {
    skill: 3 + build.level - total(build.skills) - total(build.training ?? {}),
    licence: build.level - total(build.licences),
    stat: 2 + build.level - total(build.stats),
    core: Math.floor(build.level / LEVELS_PER_CORE) - build.cores.length,
  };
}

const catalogueOf = perObject((content: Content): Record<UpgradeKind, readonly Upgrade[]> => {
  const each = (kind: UpgradeKind, ids: readonly string[]) => ids.map((id) => ({ kind, id }));
  const licences = entries(content, 'frames').flatMap(({ id, maker }) => (maker === 'gms' ? [] : [id]));
  return {
    skill: each('skill', Object.keys(content.skills)),
    licence: each('licence', licences),
    stat: each('stat', MECH_STATS),
    core: each('core', Object.keys(content.cores)),
  };
});

export const upgradesOf = (content: Content, kind: UpgradeKind) => catalogueOf(content)[kind];

export function rankIn(build: Build, { kind, id }: Upgrade): number {
  if (kind === 'core') return build.cores.includes(id) ? 1 : 0;
  const ranks: Record<string, number> = { skill: build.skills, licence: build.licences, stat: build.stats }[
    kind
  ];
  return ranks[id] ?? 0;
}

/** Why this upgrade cannot be taken now, if it cannot. */
export function upgradeFault(content: Content, build: Build, upgrade: Upgrade): string | undefined {
  const { kind, id } = upgrade;
  if (!upgradesOf(content, kind).some((known) => known.id === id)) return `there is no such ${kind}`;
  const rank = rankIn(build, upgrade);
  if (rank >= { skill: TOP_RANK, licence: TOP_RANK, stat: TOP_STAT, core: 1 }[kind])
    return kind === 'core' ? 'already fitted' : 'already at its highest';
  if (pointsLeft(build)[kind] < 1)
    return kind === 'core'
      ? `a core module comes every ${LEVELS_PER_CORE} levels`
      : `no ${kind} point to spend`;
  if (kind === 'skill' && build.level === 0 && rank > 0) return 'a level 0 pilot has rank I only';
  if (kind !== 'core') return undefined;
  const { maker } = entry(content, 'cores', id);
  const makers = [
    'gms',
    ...Object.keys(build.licences).map((frame) => entry(content, 'frames', frame).maker),
  ];
  return makers.includes(maker) ? undefined : `needs a licence from ${MAKERS[maker]}`;
}

export function upgraded<B extends Build>(build: B, upgrade: Upgrade): B {
  const { kind, id } = upgrade;
  if (kind === 'core') return { ...build, cores: [...build.cores, id] };
  const key = ({ skill: 'skills', licence: 'licences', stat: 'stats' } as const)[kind];
  return { ...build, [key]: { ...build[key], [id]: rankIn(build, upgrade) + 1 } };
}

/** How well an upgrade suits the frame and what the pilot has already begun. */
function appeal(content: Content, build: Build, upgrade: Upgrade): number {
  const frame = entry(content, 'frames', build.frame);
  const { kind, id } = upgrade;
  const rank = rankIn(build, upgrade);
  if (kind === 'skill') return (frame.suits.includes(id) ? 10 - frame.suits.indexOf(id) : 0) + (rank ? 6 : 0);
  if (kind === 'core') return entry(content, 'cores', id).maker === frame.maker ? 1 : 0;
  if (kind === 'licence') {
    const other = entry(content, 'frames', id);
    const shared = other.suits.filter((skill) => build.skills[skill]).length;
    return (id === frame.id ? 100 : 0) + rank * 10 + shared * 2 + (other.maker === frame.maker ? 1 : 0);
  }
  const weights: Record<MechStat, number> = {
    hull: 3,
    agility: frame.evasion >= 10 ? 3.5 : frame.evasion >= 8 ? 2 : 0.5,
    systems: frame.tech > 0 ? 2.5 : 0,
    engineering: frame.heatCap >= 8 ? 2.5 : 1,
  };
  return weights[id as MechStat] - rank * 0.8;
}

/** The best next upgrade of one kind, or of any. */
export function suggestUpgrade(
  content: Content,
  build: Build,
  kinds: readonly UpgradeKind[] = UPGRADE_KINDS,
) {
  const points = pointsLeft(build);
  for (const kind of kinds) {
    if (points[kind] < 1) continue;
    const ranked = upgradesOf(content, kind).map((upgrade) => ({
      upgrade,
      appeal: appeal(content, build, upgrade),
    }));
    const top = ranked
      .sort((a, b) => b.appeal - a.appeal)
      .find(({ upgrade }) => !upgradeFault(content, build, upgrade));
    if (top) return top.upgrade;
  }
  return undefined;
}

/** Spends every point that can be spent. */
export function withSuggestions<B extends Build>(content: Content, build: B): B {
  const next = suggestUpgrade(content, build);
  return next ? withSuggestions(content, upgraded(build, next)) : build;
}
