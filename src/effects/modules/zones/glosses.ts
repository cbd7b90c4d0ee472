import { plural, signed } from '../../../basics/text.ts';
import type { Gloss } from '../../../battle/rules.ts';
import { type Content, entries } from '../../../content/content.ts';
import type { Skill, System, Weapon } from '../../../content/schema/mechs.ts';
import { average } from '../../../dice/formula.ts';
import { buildClass } from '../../../mech/build.ts';
import { hitsIn } from '../shared/body.ts';
import { amendments, termsIn } from './amendments.ts';
import { areaOf, CONVERSION, defenceBonus, limbStructure, MANY_LEGS, torsoStructure } from './conversion.ts';

const gloss = (kind: string, name: string, text: string): Gloss => ({
  kind,
  name,
  text: `In zones: ${text}.`,
});

const SHAPES = { blast: 'blast', cone: 'arc', burst: 'area', line: 'line' };

function weaponGloss({ name, text, kind, damage, area, range }: Weapon): Gloss {
  const hits = damage === '0' ? 'no damage' : `${plural(hitsIn(average(damage)), 'hit')} of 1d6`;
  const shape = area && `${SHAPES[area.shape]} ${areaOf(area).size}`;
  const far =
    kind !== 'melee' && (area?.shape ?? 'blast') === 'blast' && `any range, with Difficulty beyond ${range}`;
  return gloss('weapon', name, [[hits, shape, far].filter(Boolean).join(', '), ...termsIn(text)].join('; '));
}

/** Nothing for what works as written. */
function termGlosses(kind: string, pieces: readonly { name: string; text: string }[]): Gloss[] {
  return pieces.flatMap(({ name, text }) =>
    termsIn(text).length ? gloss(kind, name, termsIn(text).join('; ')) : [],
  );
}

function abilityGlosses(content: Content): Gloss[] {
  const [frames, skills] = [entries(content, 'frames'), entries(content, 'skills')];
  const whole = ({ name, ranks }: Skill) => ({ name, text: ranks.map(({ text }) => text).join('\n') });
  return [
    ...termGlosses('skill', skills.map(whole)),
    ...termGlosses(
      'skill rank',
      skills.flatMap(({ ranks }) => ranks),
    ),
    ...termGlosses(
      'frame trait',
      frames.map(({ trait }) => trait),
    ),
    ...termGlosses(
      'frame power',
      frames.map(({ power }) => power),
    ),
    ...termGlosses('core module', entries(content, 'cores')),
    ...termGlosses(
      'system',
      entries(content, 'systems').filter((system) => !onlyWades(system)),
    ),
  ];
}

/** Its one use is against slow terrain. */
const onlyWades = ({ effects, bonuses }: Pick<System, 'effects' | 'bonuses'>) =>
  !Object.keys(bonuses ?? {}).length &&
  effects.length > 0 &&
  effects.every((effect) => effect.on === 'move' && !effect.safe && !effect.climbs);

function classGlosses(content: Content): Gloss[] {
  return entries(content, 'enemies').flatMap(({ id, name, kind, cost }) => {
    if (!cost || (kind !== 'mech' && kind !== 'vehicle')) return [];
    const machine = buildClass(content, id);
    const [torso, limb] = [torsoStructure(machine), limbStructure(machine)];
    const body = kind === 'mech' ? `torso ${torso}, each limb ${limb}` : `body ${torso}, drive ${limb}`;
    return [gloss('enemy', name, `${body}; it defends at ${signed(defenceBonus(machine.stats.evasion))}`)];
  });
}

/** The conversion table, and what it makes of each piece of content. */
export const glosses = (content: Content): Gloss[] => [
  ...Object.entries(CONVERSION).map(([term, meaning]) => ({
    kind: 'rule',
    name: 'Conversion',
    text: `${term}: ${meaning}`,
  })),
  ...amendments().map((page) => ({ ...page, text: `In zones, instead: ${page.text}`, leads: true })),
  ...entries(content, 'weapons').map(weaponGloss),
  ...abilityGlosses(content),
  ...entries(content, 'frames').map(({ id, name, evasion, trait, power }) => {
    const legs = MANY_LEGS.includes(id) ? '; its many legs take no strain at flanking speed' : '';
    const defence = `it defends at ${signed(defenceBonus(evasion))}, plus Agility${legs}`;
    return gloss('frame', name, [defence, ...termsIn(`${trait.text}\n${power.text}`)].join('; '));
  }),
  ...classGlosses(content),
  ...entries(content, 'systems')
    .filter(onlyWades)
    .map(({ name }) => ({
      kind: 'system',
      name,
      text: 'In zones it does nothing: terrain slows no machine.',
      idle: true,
    })),
];
