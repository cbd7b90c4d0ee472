import { best } from '../basics/lists.ts';
import { reachNow } from '../battle/actions/moving.ts';
import { expectedDamage } from '../battle/attack/shoot.ts';
import { stepsOf } from '../battle/commands.ts';
import type { Offer } from '../battle/effect.ts';
import type { Fight } from '../battle/fight.ts';
import { allOffers, commandFor, isRelevant, ordersOf } from '../battle/orders.ts';
import { priceOf } from '../battle/price.ts';
import type { Unit } from '../battle/unit.ts';
import { cellName } from '../board/cell.ts';
import { distancesTo, goalOf } from './goals.ts';
import { bestOrder, type Valuer, valuesFrom } from './shots.ts';

const damage: Valuer = ({ action, self }, order) =>
  expectedDamage(self.fight, action.attacks?.(self, order) ?? []);
const worth: Valuer = ({ action, self }, order) => action.worth?.(self, order) ?? 0;

/** Without these it would lie down, stay shut down or stay empty for the rest of the battle. */
const UPKEEP = ['stand', 'restart', 'reload'];

const KNOWN = new Set([...UPKEEP, 'attack', 'unarmed', 'move', 'boost']);

export const affordable = (fight: Fight, unit: Unit, wanted = (_: Offer) => true) =>
  allOffers(fight, unit).filter((offer) => wanted(offer) && isRelevant(offer) && !priceOf(offer).blocked);

function bestCommand(offers: readonly Offer[], value: Valuer): string | undefined {
  const picks = offers.flatMap((offer) => bestOrder(offer, ordersOf(offer), value) ?? []);
  const pick = best(picks, (one) => one.value);
  return pick && commandFor(pick.offer, pick.order);
}

export function attack(fight: Fight, unit: Unit, offers: readonly Offer[]): string | undefined {
  const attacks = offers.filter(({ action }) => action.id === 'attack' || action.id === 'unarmed');
  if (!attacks.length) return undefined;
  if (!offers.some(({ key }) => key === 'move')) return bestCommand(attacks, damage);
  const values = valuesFrom(fight, unit, attacks, damage);
  const { cells } = reachNow({ fight, unit }, false);
  const cell = best([unit.at, ...cells], (at) => Math.max(...values(at))) ?? unit.at;
  return cell === unit.at ? bestCommand(attacks, damage) : `move@${cellName(cell)}`;
}

function advance(fight: Fight, unit: Unit, offers: readonly Offer[]): string | undefined {
  const ways = offers.filter((offer) => offer.key === 'move' || offer.key === 'boost');
  if (!ways.length) return undefined;
  const away = distancesTo(fight, unit, goalOf(fight, unit));
  for (const { key } of ways) {
    const cell = best([unit.at, ...reachNow({ fight, unit }, key === 'boost').cells], (at) => -away(at));
    if (cell !== undefined && cell !== unit.at) return `${key}@${cellName(cell)}`;
  }
  return undefined;
}

/** The move and attack with the most expected damage now; else towards the objective. */
export function greedy(fight: Fight): string {
  const unit = fight.acting;
  if (!unit) return stepsOf(fight)[0]?.id ?? '';
  const work = fight.rules.objectives[fight.battle.objective.id]?.actions ?? [];
  const offers = affordable(fight, unit, ({ action }) => KNOWN.has(action.id) || work.includes(action));
  return (
    attack(fight, unit, offers) ??
    bestCommand(
      offers.filter(({ action }) => work.includes(action) || UPKEEP.includes(action.id)),
      worth,
    ) ??
    advance(fight, unit, offers) ??
    'end'
  );
}
