import { groupBy, unique } from '../../basics/lists.ts';
import { capital, percent, plural, signed } from '../../basics/text.ts';
import { waiting } from '../../battle/alternate.ts';
import { type Prospect, prospects } from '../../battle/attack/forecast.ts';
import { weaponProfile } from '../../battle/attack/profile.ts';
import type { Offer } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { figureOf } from '../../battle/figure.ts';
import { weaponsOf } from '../../battle/gear.ts';
import { moveLeft } from '../../battle/movement.ts';
import { nameOf, offerFor, ordersOf } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import { unitsIn } from '../../battle/roster.ts';
import type { Warning } from '../../battle/rules.ts';
import { sees } from '../../battle/sight.ts';
import { strengthOf } from '../../battle/terrain.ts';
import { turnOf } from '../../battle/turn.ts';
import { has, type Unit } from '../../battle/unit.ts';
import { levelAt, terrainAt } from '../../board/board.ts';
import { type Cell, cellName } from '../../board/cell.ts';
import { COVER_NAMES } from '../../board/terrain.ts';
import type { Reason } from '../../dice/check.ts';
import { tidyFormula } from '../../dice/formula.ts';
import { OUTPACED } from '../../effects/modules/intents/order.ts';
import { optionLabel } from '../../game/orders.ts';
import { actionText, costText } from '../../reference/offers.ts';
import { compass, harmTo, isCovered } from '../../words/bearings.ts';
import { accent, bad, bold, good, quiet, special } from '../theme.ts';
import { clip, pips, spread, widthOf, wrap } from '../widgets/text.ts';
import type { Aim } from './aiming.ts';
import { conditionRows, defenceRow, diagramRows, figureHeading, pilotCard, tagOf } from './cards.ts';
import type { Outlook, Situation, Way } from './situation.ts';

export function actorRows(fight: Fight, unit: Unit, width: number, roomy: boolean): string[] {
  const figure = figureOf(fight, unit);
  const turn = turnOf(fight, unit);
  const { actions } = turn ?? fight.rules.parts.newTurn(fight, unit);
  const move = offerFor(fight, unit, 'move');
  // Points that cannot be spent, as when Prone or after a steady shot, would promise a move.
  const left = move && !priceOf(move).blocked ? moveLeft(fight, unit) : 0;
  const points = fight.rules.parts.reach ? '' : `Move ${bold(String(left))}   `;
  const budget = `${points}Actions ${pips(actions, Math.max(2, actions), accent, ['●', '○'])}`;
  return [...pilotCard(figure, width), budget, ...conditionRows(figure, width, roomy ? 3 : 2)];
}

export const reasonText = ({ why, amount }: Reason) => (amount > 0 ? good : bad)(`${signed(amount)} ${why}`);

function prospectRows(fight: Fight, { target, shots, mean, kill }: Prospect, width: number): string[] {
  const [first] = shots;
  if (!first) return [];
  const { attack } = first;
  const lethal = mean > 0 ? `   ${target.tough ? 'DOWN' : 'KILL'} ${bold(percent(kill))}` : '';
  const weapon = ({ attack: { profile, extra }, hit }: (typeof shots)[number]) =>
    spread(
      profile.name,
      `${tidyFormula([profile.damage, ...extra].join('+'))}${shots.length > 1 ? ` ${percent(hit)}` : profile.name.length + 18 > width ? '' : ` ${profile.type}`}`,
      width,
    );
  const armor = attack.ap || !mean ? 0 : target.stats.armor;
  return [
    figureHeading(figureOf(fight, target), width),
    ...diagramRows(figureOf(fight, target), width, false),
    ...shots.filter((shot) => shot.mean > 0).map(weapon),
    `HIT ${bold(percent(first.hit))}${lethal}${mean > 0 ? quiet(` ~${mean.toFixed(1)}`) : ''}`,
    ...(first.words?.(shots).flatMap((line) => wrap(line.startsWith('●') ? accent(line) : line, width)) ?? [
      attack.sure
        ? 'No roll'
        : `d20 ${signed(attack.bonus)} against ${attack.defense === 'evasion' ? 'Evasion' : 'E-Defense'} ${attack.threshold}`,
    ]),
    ...attack.reasons.map((reason) => `  ${reasonText(reason)}`),
    ...(armor ? [quiet(`  ${first.words ? 'each die' : 'damage'} less ${armor} armor`)] : []),
  ];
}

/** An action's name is never cut short to make room for its cost. */
function titleRows(offer: Offer, width: number): string[] {
  const [name, cost] = [bold(nameOf(offer)), quiet(costText(offer))];
  return widthOf(`${name} ${cost}`) > width ? [name, cost] : [spread(name, cost, width)];
}

/** An order's exact odds and their reasons. Anybody else that it would catch gets a line. */
export function aimRows({ offer, order }: Aim, width: number): string[] {
  const { action, self } = offer;
  const outlook = prospects(self.fight, action.attacks?.(self, order) ?? []);
  const main =
    outlook.find(({ target }) => target === order.target) ??
    outlook.find(({ target }) => target.side !== self.unit.side);
  const others = outlook
    .filter((prospect) => prospect !== main)
    .map(({ target, shots, mean }) =>
      spread(
        `${tagOf(target)} ${target.side === self.unit.side ? bad('ALLY caught') : 'also'}`,
        `${percent(shots[0]?.hit ?? 0)} ~${mean.toFixed(1)}`,
        width,
      ),
    );
  // A blast that makes no attack, such as a self-destruct, has no odds to list.
  const caught = outlook.length
    ? []
    : unitsIn(self.fight, action.area?.(self, order) ?? []).filter((unit) => unit !== self.unit);
  const chance = action.chance?.(self, order);
  const option = optionLabel(offer, order);
  // A plain way to attack has its dot among the shot's own words.
  const dotted = main?.shots[0]?.words && order.option === 'sure';
  const aimed =
    !main && order.target !== self.unit ? [figureHeading(figureOf(self.fight, order.target), width)] : [];
  return [
    ...(main?.mean ? [] : titleRows(offer, width)),
    ...(option && !dotted ? wrap(accent(`▶ ${capital(option)}`), width) : []),
    ...aimed,
    ...(main ? prospectRows(self.fight, main, width) : []),
    ...others,
    ...(caught.length ? wrap(`${bold('Catches')} ${caught.map(tagOf).join(' ')}`, width) : []),
    ...(chance === undefined ? [] : [`CHANCE ${bold(percent(chance))}`]),
    ...(main?.mean || action.id === 'bombard' || (action.id === 'attack' && (option || main?.shots[0]?.words))
      ? []
      : wrap(quiet(actionText(offer)), width)),
  ];
}

/** Where sight need not go both ways, who sees whom. */
function sightRows(fight: Fight, unit: Unit, viewer?: Unit): string[] {
  if (!fight.rules.parts.sees || !viewer || viewer.side === unit.side) return [];
  const [seen, seeing] = [sees(fight, viewer, unit), sees(fight, unit, viewer)];
  if (seen) return seeing ? [] : [good('It cannot see you')];
  return [seeing ? bad('It sees you, unseen') : quiet('Out of sight')];
}

export function unitRows(fight: Fight, unit: Unit, width: number, reason?: string, viewer?: Unit): string[] {
  const figure = figureOf(fight, unit);
  const trick = fight.rules.abilities.get(unit.abilities[0] ?? '');
  const weapons = weaponsOf(unit).map((gear) => {
    const { name, damage, easyRange, range, threat } = weaponProfile(fight, unit, gear);
    return spread(
      gear.loaded ? name : `${name} (empty)`,
      `${tidyFormula(`${damage}+${unit.stats.punch}`)} r${easyRange ?? (range || threat)}`,
      width,
    );
  });
  return [
    figureHeading(figure, width),
    quiet(defenceRow(figure)),
    quiet(`Facing ${compass(unit.facing)}`),
    ...sightRows(fight, unit, viewer),
    ...conditionRows(figure, width),
    ...diagramRows(figure, width, true),
    ...weapons,
    ...(reason ? wrap(bad(reason), width) : []),
    ...(trick && unit.side === 'enemy' ? wrap(`${bold(`${trick.name}:`)} ${quiet(trick.text)}`, width) : []),
  ];
}

export function terrainRows(fight: Fight, cell: Cell, width: number): string[] {
  const { board, markers, objective } = fight.battle;
  const { name, cover, cost, dangerous } = terrainAt(board, cell);
  const strength = strengthOf(fight, cell);
  const facts = [
    cover && !name.includes('cover') && COVER_NAMES[cover],
    cost === 2 && (fight.rules.parts.reach ? 'slow on foot' : 'slow'),
    dangerous && 'dangerous',
    levelAt(board, cell) && `height ${levelAt(board, cell)}`,
    strength < Infinity && `${strength} HP`,
  ].filter(Boolean);
  const signs = markers
    .filter(({ cells }) => cells.includes(cell))
    .flatMap(({ kind }) => fight.rules.markers.get(kind) ?? []);
  return [
    spread(
      `${capital(name)}${quiet(facts.length ? `: ${facts.join(', ')}` : '')}`,
      quiet(cellName(cell)),
      width,
    ),
    ...(objective.cells.includes(cell) ? [special(clip(objective.text, width))] : []),
    ...signs.flatMap((sign) => wrap(`${bold(`${sign.name}:`)} ${quiet(sign.text)}`, width)),
  ];
}

function errandRow(offer: Offer, width: number): string {
  const [order] = ordersOf(offer);
  const chance = order && offer.action.chance?.(offer.self, order);
  return spread(
    `${bold(accent('g'))} ${special(nameOf(offer))}`,
    chance === undefined ? '' : bold(percent(chance)),
    width,
  );
}

/** What the enemy's intents mean for the pilot in one cell. */
function declaredRow({ unit }: Situation, cell: Cell, { warnings, ground }: Outlook): string {
  const coming = harmTo(unit, warnings);
  if (coming) return bad(`Expect ${coming.toFixed(1)} damage here`);
  // A shove or a hack declares no damage, but the cell is not safe.
  const attack = warnings.find(({ target, chance }) => chance && target?.id === unit?.id);
  if (attack) return bad(`${attack.unit.tag} attacks you here`);
  if (ground) return bad('Dangerous ground to stay on');
  return quiet(isCovered(cell, warnings) ? 'An enemy covers this ground' : 'No declared shot lands here');
}

function wayRow({ fight, offers }: Situation, { key, cost }: Way, width: number): string {
  const offer = offers.find((one) => one.key === key);
  if (offer && fight.rules.parts.reach) return spread(bold(nameOf(offer)), accent(costText(offer)), width);
  return offer && key === 'boost'
    ? `${bold('Boost')} here: ${accent(priceOf(offer).cost === 'move' ? 'free' : costText(offer))}`
    : `${bold('Move')} here: ${plural(cost, 'point')}`;
}

/** What getting to a cell costs, what the pilot could hit from it, and who could hit back. */
export function outlookRows(situation: Situation, cell: Cell, outlook: Outlook, width: number): string[] {
  const { fight, unit, watchers, freeShot } = situation;
  const { shot: prospect, threats } = outlook;
  const way = situation.wayTo(cell);
  // The pilot is imagined in any cell that there is a way to.
  const here = !way && cell === unit?.at;
  const sprung = situation.watchesOn(cell);
  const odds = (from: Outlook['threats']) =>
    from.map(({ enemy, chance }) => `${tagOf(enemy)} ${percent(chance)}`).join(' ');
  const risks = odds(threats);
  const guessed = risks ? `In range of ${risks}` : quiet('Out of their range for now');
  return [
    ...(way ? [wayRow(situation, way, width)] : []),
    ...(here && situation.errand ? [errandRow(situation.errand, width)] : []),
    ...(here && freeShot ? [`Free: ${special(nameOf(freeShot))}`] : []),
    ...(sprung.length ? wrap(`${bad('Springs the watch of')} ${sprung.map(tagOf).join(' ')}`, width) : []),
    ...(way && watchers.length ? wrap(`${bad('Provokes Overwatch:')} ${odds(watchers)}`, width) : []),
    ...(!way && !here
      ? wrap(quiet(capital(situation.stuck ?? 'out of reach')), width)
      : [
          prospect
            ? `Best shot: ${tagOf(prospect.target)} ${bold(percent(prospect.shots[0]?.hit ?? 0))} ${quiet(`~${prospect.mean.toFixed(1)}`)}`
            : quiet(fight.battle.turn?.actions === 0 ? 'No action left' : 'No shot from here'),
          ...wrap(situation.declared ? declaredRow(situation, cell, outlook) : guessed, width).slice(0, 2),
        ]),
  ];
}

/** Heads the intents with those who lost the initiative, since they cannot step out of the way. */
export function outpacedRows(fight: Fight, width: number): string[] {
  const late = waiting(fight, 'squad').filter((unit) => has(unit, OUTPACED));
  return late.length && waiting(fight, 'enemy').length
    ? [clip(`${quiet('These go before')} ${late.map(tagOf).join(' ')}${quiet(':')}`, width)]
    : [];
}

const warningOdds = ({ chance, damage }: Warning) =>
  chance === undefined ? '' : `${percent(chance)}${damage ? ` ${Math.round(damage)}` : ''}`;

/** Where rows are short, attacks on this pilot come first, then other attacks, and like harmless plans share a row. */
export function warningRows(
  warnings: readonly Warning[],
  width: number,
  room = Infinity,
  pilot?: Unit,
): string[] {
  const tight = warnings.length > room;
  const rank = ({ chance, target }: Warning) => (chance === undefined ? 2 : target?.id === pilot?.id ? 0 : 1);
  const ordered = tight ? warnings.toSorted((a, b) => rank(a) - rank(b)) : warnings;
  // A repeated shot shares a row, and so, when room is short, do those who do the same harmless thing.
  const groups = groupBy(ordered, (warning) =>
    tight && rank(warning) > 1 ? warning.text : `${warning.unit.id} ${warning.text} ${warningOdds(warning)}`,
  );
  const rows = [...groups.values()].map((group) => {
    const [first] = group as [Warning];
    const units = unique(group.map(({ unit }) => unit));
    const text = units.length === 1 && group.length > 1 ? `${first.text} x${group.length}` : first.text;
    const odds = warningOdds(first);
    return spread(
      `${units.map(tagOf).join(' ')} ${first.foiled ? quiet(`foiled → ${text}`) : text}`,
      odds && bad(odds),
      width,
    );
  });
  return rows.length > room
    ? [...rows.slice(0, room - 1), quiet(`and ${rows.length - room + 1} more: press i`)]
    : rows;
}
