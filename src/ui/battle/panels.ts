import { capital, percent, signed } from '../../basics/text.ts';
import { type Prospect, prospects } from '../../battle/attack/forecast.ts';
import { weaponProfile } from '../../battle/attack/profile.ts';
import type { Offer } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { figureOf } from '../../battle/figure.ts';
import { weaponsOf } from '../../battle/gear.ts';
import { moveLeft } from '../../battle/movement.ts';
import { nameOf, offerFor } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import { unitsIn } from '../../battle/roster.ts';
import { sees } from '../../battle/sight.ts';
import { strengthOf } from '../../battle/terrain.ts';
import { turnOf } from '../../battle/turn.ts';
import type { Unit } from '../../battle/unit.ts';
import { levelAt, terrainAt } from '../../board/board.ts';
import { type Cell, cellName } from '../../board/cell.ts';
import { COVER_NAMES } from '../../board/terrain.ts';
import type { Reason } from '../../dice/check.ts';
import { tidyFormula } from '../../dice/formula.ts';
import { optionLabel } from '../../game/orders.ts';
import { actionText, costText } from '../../reference/offers.ts';
import { compass } from '../../words/bearings.ts';
import { accent, bad, bold, good, quiet, special } from '../theme.ts';
import { clip, pips, spread, widthOf, wrap } from '../widgets/text.ts';
import type { Aim } from './aiming.ts';
import { conditionRows, defenceRow, diagramRows, figureHeading, pilotCard, tagOf } from './cards.ts';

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
