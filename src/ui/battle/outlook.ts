import { capital, percent, plural } from '../../basics/text.ts';
import type { Offer } from '../../battle/effect.ts';
import { nameOf, ordersOf } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import type { Cell } from '../../board/cell.ts';
import { costText } from '../../reference/offers.ts';
import { harmTo, isCovered } from '../../words/bearings.ts';
import { accent, bad, bold, quiet, special } from '../theme.ts';
import { spread, wrap } from '../widgets/text.ts';
import { tagOf } from './cards.ts';
import type { Outlook, Situation, Way } from './situation.ts';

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
