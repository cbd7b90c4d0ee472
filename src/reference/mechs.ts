import { times } from '../basics/lists.ts';
import { plural, roman, signed } from '../basics/text.ts';
import { type Content, entries, entry } from '../content/content.ts';
import type { Ability, Frame, System, Weapon } from '../content/schema/mechs.ts';
import { MAKERS } from '../content/vocabulary.ts';
import { gearAtRank, gearFigures, STAT_NAMES } from '../game/stages/describe.ts';
import { buildMech, untrained } from '../mech/build.ts';
import { TOP_RANK } from '../mech/levels.ts';
import { FRAME_RANK } from '../mech/loadout.ts';
import type { Machine } from '../mech/machine.ts';
import { type Article, labelled, page } from './article.ts';

type Stat = keyof typeof STAT_NAMES;

export const BODY: readonly Stat[] = ['hp', 'armor', 'evasion', 'eDefense', 'speed', 'heatCap', 'sensors'];

export function figuresOf({ size, stats }: Machine, shown: readonly Stat[]): string[] {
  const figure = (stat: Stat) => (stat === 'tech' || stat === 'aim' ? signed(stats[stat]) : stats[stat]);
  return [`Size ${size < 1 ? '1/2' : size}`, ...shown.map((stat) => `${STAT_NAMES[stat]} ${figure(stat)}`)];
}

/** A line for each weapon and system named. */
export const gearLines = (content: Content, weapons: readonly string[], systems: readonly string[]) => [
  ...weapons.map((id) => entry(content, 'weapons', id)).map((gun) => `${gun.name}. ${gearFigures(gun)}.`),
  ...systems.map((id) => entry(content, 'systems', id)).map(({ name, text }) => `${name}. ${text}`),
];

export const integratedIn = (content: Content, { weapons, systems }: Ability) =>
  gearLines(content, weapons, systems).map((line) => `Integrated: ${line}`);

function licenceOf(content: Content, { licence, rank }: Weapon | System): string {
  if (!licence) return 'Not for sale.';
  if (licence === 'gms') return 'GMS: open to every pilot.';
  return `Licence: ${entry(content, 'frames', licence).name} ${roman(rank)}.`;
}

function gearPage(content: Content, kind: string, gear: Weapon | System): Article {
  const points =
    kind === 'weapon' && gear.hardPoints > 0 && `It takes ${plural(gear.hardPoints, 'hard point')}.`;
  return page(
    kind,
    gear.name,
    [`${gearFigures(gear)}.`, gear.text, points, licenceOf(content, gear)],
    [gear.id],
  );
}

/** The frame with nothing fitted and nobody's training in it. */
const bare = (content: Content, frame: string) =>
  buildMech(content, { ...untrained(), frame, loadout: { mounts: [], systems: [] } });

function licenceLines(content: Content, { id, maker }: Frame) {
  if (maker === 'gms') return ['It needs no licence.'];
  return times(TOP_RANK, (index) => index + 1).map((rank) =>
    labelled(`Licence ${roman(rank)}`, [
      ...(rank === FRAME_RANK ? ['the frame'] : []),
      ...gearAtRank(content, id, rank).map(({ name }) => name),
    ]),
  );
}

function framePages(content: Content, frame: Frame): Article[] {
  const { id, name, text, maker, mounts, trait, power, kit, loaned, suits, portrait } = frame;
  const named = (shelf: 'weapons' | 'systems' | 'skills', ids: readonly string[]) =>
    ids.map((one) => entry(content, shelf, one).name);
  const whole = page('frame', name, [
    `${MAKERS[maker]}. ${text}`,
    labelled('Bare, at level 0', figuresOf(bare(content, id), [...BODY, 'tech', 'repairCap', 'hardPoints'])),
    labelled('Mounts', mounts),
    `Trait, ${trait.name}: ${trait.text}`,
    ...integratedIn(content, trait),
    `Once a mission, ${power.name}: ${power.text}`,
    ...integratedIn(content, power),
    labelled('Kit', [...named('weapons', kit.mounts.flat()), ...named('systems', kit.systems)]),
    ...licenceLines(content, frame),
    loaned && 'A patron will lend it, in its kit, to a pilot who has no licence.',
    labelled('Skills that suit it', named('skills', suits)),
  ]);
  return [
    { ...whole, art: portrait },
    page('frame trait', trait.name, [`The ${name}'s trait. ${trait.text}`, ...integratedIn(content, trait)]),
    page('frame power', power.name, [
      `The ${name}'s power, once a mission. ${power.text}`,
      ...integratedIn(content, power),
    ]),
  ];
}

/** Whatever the hangar holds. */
export const mechPages = (content: Content): Article[] => [
  ...entries(content, 'frames').flatMap((frame) => framePages(content, frame)),
  ...entries(content, 'weapons').map((weapon) => gearPage(content, 'weapon', weapon)),
  ...entries(content, 'systems').map((system) => gearPage(content, 'system', system)),
  ...entries(content, 'cores').map(({ name, text, maker }) =>
    page('core module', name, [
      text,
      maker === 'gms' ? 'GMS: open to every pilot.' : `It needs any licence from ${MAKERS[maker]}.`,
    ]),
  ),
];
