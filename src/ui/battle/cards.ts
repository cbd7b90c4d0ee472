import { capital, plural, signed } from '../../basics/text.ts';
import type { Field, Figure } from '../../battle/figure.ts';
import { defenceBonus } from '../../effects/modules/zones/conversion.ts';
import type { Share } from '../../words/account.ts';
import { conditionsOf } from '../../words/bearings.ts';
import { accent, bad, bold, good, named, type Paint, quiet, special } from '../theme.ts';
import { atMost, bar, clip, fit, pips, spread, widthOf, wrap } from '../widgets/text.ts';
import { isStanding } from './map.ts';

/** Rows about units that need only the picture, so that a replay can show them too. */

export const tagOf = (unit: Pick<Figure, 'side' | 'tag' | 'name'>) =>
  bold((unit.side === 'squad' ? accent : bad)(unit.tag));

export const hpBar = ({ hp, stats, side }: Figure, width: number) =>
  bar(hp, stats.hp, width, side === 'enemy' ? bad : hp * 3 <= stats.hp ? named('yellow') : good);

function troublesOf(figure: Figure): string[] {
  const gear = Object.values(figure.gear).flatMap(({ name, condition, slot }) =>
    condition === 'working' || figure.diagram?.some(({ left, slots }) => left === 0 && slots.includes(slot))
      ? []
      : [`${name} ${condition}`],
  );
  return [...conditionsOf(figure), ...gear];
}

export const conditionRows = (figure: Figure, width: number, most = 2) => {
  const text = troublesOf(figure).join(', ');
  return atMost(text ? wrap(text, width) : [], most, width).map(special);
};

/** Each part with its Structure and, given room, what it carries; else the limbs alone, in one row. */
export function diagramRows({ diagram, hp, gear }: Figure, width: number, whole: boolean): string[] {
  const parts = (diagram ?? []).map(({ name, left = hp, most, slots }) => {
    const paint = !left ? bad : left < most ? named('yellow') : good;
    const load = slots.flatMap((slot) => gear[slot]?.name ?? []).join(', ');
    const short = capital(name.replace(/^(\w)\w+ /, '$1 '));
    return whole
      ? clip(`${fit(short, 5)} ${fit(paint(left ? `${left}/${most}` : 'lost'), 5)} ${quiet(load)}`, width)
      : `${short} ${paint(left ? String(left) : 'x')}`;
  });
  return whole || !parts.length ? parts : [parts.slice(1).join('  ')];
}

export function pilotCard(figure: Figure, width: number): string[] {
  const { name, modelName, hp, heat, stats } = figure;
  const gauge = Math.min(20, width - 14);
  return [
    spread(`${tagOf(figure)} ${bold(name)}`, name === modelName ? '' : quiet(modelName), width),
    `HP   ${hpBar(figure, gauge)} ${hp}/${stats.hp}${stats.armor ? quiet(` +${stats.armor}`) : ''}`,
    `Heat ${bar(heat, stats.heatCap, gauge, heat > stats.heatCap ? bad : named('yellow'))} ${heat}/${stats.heatCap}`,
  ];
}

/** A name that does not fit keeps its class, which comes last: "Commander Rifle Squad". */
function titled(figure: Figure, paint: Paint, right: string, width: number): string {
  const room = width - widthOf(`${figure.tag}  ${right}`);
  let { name } = figure;
  if (name === figure.modelName)
    while (name.length > room && name.includes(' ')) name = name.replace(/^\S* /, '…');
  return spread(`${tagOf(figure)} ${paint(name)}`, right, width);
}

export const figureHeading = (figure: Figure, width: number) =>
  titled(figure, bold, `HP ${figure.hp}/${figure.stats.hp}`, width);

export const defenceRow = ({ stats, diagram }: Figure) =>
  diagram
    ? `Defends at ${signed(defenceBonus(stats.evasion))}  Armor ${stats.armor}`
    : `Evasion ${stats.evasion}  Armor ${stats.armor}  Speed ${stats.speed}`;

function rosterRow(figure: Figure, width: number): string {
  const gauge = width > 34 ? 8 : 5;
  return titled(figure, String, `${hpBar(figure, gauge)} ${String(figure.hp).padStart(3)}`, width);
}

/** What each of the squad did in a battle that is over. */
export const tallyRows = (tally: readonly Share[], width: number) =>
  tally.flatMap(({ name, rolls, hits, dealt, taken, kills }) => [
    spread(bold(accent(name)), plural(kills, 'kill'), width),
    spread(quiet('Hits'), `${hits} in ${rolls}`, width),
    spread(quiet('Damage dealt, taken'), `${dealt}, ${taken}`, width),
    '',
  ]);

const enemiesIn = (field: Field) =>
  Object.values(field.figures).filter((figure) => figure.side === 'enemy' && figure.state === 'active');

/** Every enemy and its HP: a row each or, where rows are short, two to a row, or at last only tags and figures. */
export function rosterRows(field: Field, width: number, room: number): readonly string[] {
  const enemies = enemiesIn(field);
  if (enemies.length <= room) return enemies.map((enemy) => rosterRow(enemy, width));
  if (room < 1) return [];
  const [half, rows] = [(width - 2) >> 1, Math.ceil(enemies.length / 2)];
  if (half > 20 && rows <= room) {
    const cells = enemies.map((enemy) => rosterRow(enemy, half));
    return cells.slice(0, rows).map((left, index) => `${left}  ${cells[index + rows] ?? ''}`);
  }
  const brief = enemies.map((enemy) => `${tagOf(enemy)}:${enemy.hp}`);
  return atMost(wrap(`${quiet('HP')} ${brief.join(' ')}`, width), room, width);
}

/** Each of the squad, in one line. Where it is known who is `waiting` to go, a mark tells them from the one going and those gone. */
export function squadStrip(field: Field, width: number, waiting?: readonly string[]): string {
  const squad = Object.values(field.figures).filter(
    (figure) =>
      figure.side === 'squad' &&
      figure.kind !== 'drone' &&
      figure.kind !== 'object' &&
      figure.state !== 'gone',
  );
  const each = Math.floor(width / Math.max(1, squad.length));
  const markOf = ({ id }: Figure) =>
    !waiting ? ' ' : id === field.acting ? accent('▶') : waiting.includes(id) ? accent('●') : quiet('○');
  return squad
    .map((figure) => {
      const name = `${markOf(figure)} ${clip(figure.name, each > 22 ? 12 : Math.max(6, each - 10))}`;
      const vitals =
        isStanding(figure) && figure.state === 'active'
          ? `${hpBar(figure, each > 32 ? 10 : each > 22 ? 5 : 3)} ${figure.hp}${each > 22 ? `/${figure.stats.hp}` : ''}`
          : '';
      const [condition = ''] = conditionsOf(figure, true);
      const room = each - widthOf(`${name} ${vitals} `) - 1;
      return fit(`${name} ${vitals} ${room > 6 || !vitals ? special(clip(condition, room)) : ''}`, each);
    })
    .join('');
}

export function objectiveLine({ objective }: Field): string {
  const { text, done, needed } = objective;
  return `${special(text)}${needed > 1 ? ` ${needed > 8 ? `${done}/${needed}` : pips(done, needed, special)}` : ''}`;
}
