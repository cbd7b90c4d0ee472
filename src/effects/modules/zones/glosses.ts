import { plural, signed } from '../../../basics/text.ts';
import type { Gloss } from '../../../battle/rules.ts';
import { type Content, entries } from '../../../content/content.ts';
import type { System, Weapon } from '../../../content/schema/mechs.ts';
import { average } from '../../../dice/formula.ts';
import { buildClass } from '../../../mech/build.ts';
import { hitsIn } from '../shared/body.ts';
import { areaOf, CONVERSION, defenceBonus, limbStructure, MANY_LEGS, torsoStructure } from './conversion.ts';

const gloss = (kind: string, name: string, text: string): Gloss => ({
  kind,
  name,
  text: `In zones: ${text}.`,
});

const SHAPES = { blast: 'blast', cone: 'arc', burst: 'area', line: 'line' };

function weaponGloss({ name, kind, damage, area, range }: Weapon): Gloss {
  const hits = damage === '0' ? 'no damage' : `${plural(hitsIn(average(damage)), 'hit')} of 1d6`;
  const shape = area && `${SHAPES[area.shape]} ${areaOf(area).size}`;
  const far =
    kind !== 'melee' && (area?.shape ?? 'blast') === 'blast' && `any range, with Difficulty beyond ${range}`;
  return gloss('weapon', name, [hits, shape, far].filter(Boolean).join(', '));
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
  ...entries(content, 'weapons').map(weaponGloss),
  ...entries(content, 'frames').map(({ id, name, evasion }) => {
    const legs = MANY_LEGS.includes(id) ? '; its many legs take no strain at flanking speed' : '';
    return gloss('frame', name, `it defends at ${signed(defenceBonus(evasion))}, plus Agility${legs}`);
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
