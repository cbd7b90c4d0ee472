import { capital, listed, plural, roman } from '../../basics/text.ts';
import { type Content, entries, entry } from '../../content/content.ts';
import type { Frame, System, Tags, Weapon } from '../../content/schema/mechs.ts';
import { keysOf, MAKERS, type MechStat } from '../../content/vocabulary.ts';
import { type Build, buildMech } from '../../mech/build.ts';
import { rankIn, TOP_RANK, type Upgrade, upgraded } from '../../mech/levels.ts';
import { FRAME_RANK, hardPointsUsed } from '../../mech/loadout.ts';
import type { Description } from '../choice.ts';

export const STAT_NAMES = {
  hp: 'HP',
  armor: 'Armor',
  evasion: 'Evasion',
  speed: 'Speed',
  eDefense: 'E-Defense',
  tech: 'Tech',
  heatCap: 'Heat capacity',
  cooling: 'Cooling',
  repairRate: 'Repair rate',
  repairCap: 'Repairs',
  aim: 'Aim',
  sensors: 'Sensors',
  hardPoints: 'Hard points',
  storage: 'Storage',
} as const;

export const STAT_TEXTS: Record<MechStat, string> = {
  hull: '3 HP a point, and a repair for every two. Used to grapple and to stay upright.',
  agility: '1 Evasion a point, and 1 Speed for every two. Used to hide and to dodge.',
  systems: '1 E-Defense and tech attack a point, and a hard point for every two. Used to beat locks.',
  engineering: '1 heat capacity a point. Used to Stabilize, to cross hazards and to put out fires.',
};

const TAG_NAMES: Partial<Record<keyof Tags, string>> = { ap: 'AP', rateOfFire: 'Rate of fire' };

export const tagName = (tag: keyof Tags) => TAG_NAMES[tag] ?? capital(tag);
const tagNames = (tags: Tags) =>
  keysOf(tags).flatMap((tag) =>
    tags[tag] ? [tags[tag] === true ? tagName(tag) : `${tagName(tag)} ${tags[tag]}`] : [],
  );

/** "1d6 kinetic, range 10, Reliable 2". */
export function weaponFigures(
  weapon: Pick<Weapon, 'damage' | 'type' | 'range' | 'threat' | 'area' | 'tags'> & { easyRange?: number },
): string {
  const { damage, type, range, threat, area, tags, easyRange } = weapon;
  const ranged = range && (area?.shape ?? 'blast') === 'blast';
  return [
    damage !== '0' && `${damage} ${type}`,
    ranged && (easyRange ? `any range, harder beyond ${easyRange}` : `range ${range}`),
    area && `${area.shape} ${area.size}`,
    !range && !area ? `reach ${threat}` : threat > 1 && `threat ${threat}`,
    ...tagNames({ ...tags, rateOfFire: undefined }),
  ]
    .filter(Boolean)
    .join(', ');
}

export const gearFigures = (gear: Weapon | System) =>
  'size' in gear
    ? `${capital(gear.size)} ${gear.kind}: ${weaponFigures(gear)}`
    : `System: ${plural(gear.hardPoints, 'hard point')}${gear.limited ? `, Limited ${gear.limited}` : ''}`;

/** Each figure that would change, before and after. */
export function changes(content: Content, from: Build, to: Build): string[] {
  const [before, after] = [buildMech(content, from), buildMech(content, to)];
  const moved = (name: string, was: number, now: number) => (was === now ? [] : [`${name} ${was} → ${now}`]);
  const list = [
    ...moved('Size', before.size, after.size),
    ...keysOf(STAT_NAMES).flatMap((stat) => moved(STAT_NAMES[stat], before.stats[stat], after.stats[stat])),
    ...moved('Hard points used', hardPointsUsed(content, from), hardPointsUsed(content, to)),
  ];
  return list.length ? [list.join(', ')] : [];
}

export const describeFrame = ({ name, text, trait, power }: Frame): Description => ({
  label: name,
  heading: name,
  details: [text, `${trait.name}: ${trait.text}`, `${power.name}, once a mission: ${power.text}`],
  topic: name,
});

export const gearAtRank = (content: Content, licence: string, rank: number) =>
  [...entries(content, 'weapons'), ...entries(content, 'systems')].filter(
    (gear) => gear.licence === licence && gear.rank === rank,
  );

export function describeUpgrade(content: Content, build: Build, upgrade: Upgrade): Description {
  const { kind, id } = upgrade;
  const held = rankIn(build, upgrade);
  const next = Math.min(held + 1, TOP_RANK);
  const aside = held ? `have ${roman(held)}` : undefined;
  if (kind === 'stat') {
    const details = [STAT_TEXTS[id as MechStat], ...changes(content, build, upgraded(build, upgrade))];
    return { label: `${capital(id)} ${held} → ${held + 1}`, details, topic: id };
  }
  if (kind === 'skill') {
    const { name, text, ranks } = entry(content, 'skills', id);
    const rank = ranks[next - 1];
    return {
      label: `${name} ${roman(next)}`,
      aside,
      heading: rank?.name,
      details: [rank?.text ?? '', text],
      topic: name,
    };
  }
  if (kind === 'core') {
    const { name, text, maker } = entry(content, 'cores', id);
    const details = [text, ...(held ? [] : changes(content, build, upgraded(build, upgrade)))];
    return { label: name, aside: held ? 'fitted' : MAKERS[maker], details, topic: name };
  }
  const { name, text, maker } = entry(content, 'frames', id);
  const unlocks = [
    ...(next === FRAME_RANK ? [`the ${name} frame`] : []),
    ...gearAtRank(content, id, next).map((gear) => gear.name),
  ];
  return {
    label: `${name} ${roman(next)}`,
    aside: aside ?? MAKERS[maker],
    details: [`Unlocks ${listed(unlocks)}.`, `${name}: ${text}`],
    topic: name,
  };
}
