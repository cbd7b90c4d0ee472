import { copy } from '../basics/copy.ts';
import { best, groupBy, sum } from '../basics/lists.ts';
import { copyBattle, createBattle } from '../battle/battle.ts';
import { findCommand } from '../battle/commands.ts';
import type { Offer, Order } from '../battle/effect.ts';
import { Fight } from '../battle/fight.ts';
import { weaponsOf } from '../battle/gear.ts';
import { moveLeft, rooted } from '../battle/movement.ts';
import { commandFor, ordersOf } from '../battle/orders.ts';
import { actionsFor, priceOf } from '../battle/price.ts';
import { enemiesOf, within } from '../battle/roster.ts';
import { spot } from '../board/cell.ts';
import { entry } from '../content/content.ts';
import { Dice, openStream } from '../dice/dice.ts';
import { bestOrder, type Pick, type Valuer } from './shots.ts';

export const lengthOf = (offer: Offer) => actionsFor(priceOf(offer).cost);
export const commandOf = (pick: Pick) => commandFor(pick.offer, pick.order);
export const isWeighed = ({ action }: Offer) => (action.worth ?? action.attacks) !== undefined;

/** A shot at the ground beats the same shot at a unit only where a blast would catch several. */
function ordersWorthWeighing(offer: Offer): Order[] {
  if (offer.action.id !== 'bombard') return ordersOf(offer);
  const { fight, unit } = offer.self;
  const areas = weaponsOf(unit)
    .filter((gear) => offer.key === `bombard.${gear.mount}`)
    .map((gear) => entry(fight.rules.content, 'weapons', gear.id).area);
  const radius = Math.max(0, ...areas.map((area) => (area?.shape === 'blast' ? area.size : 0)));
  const enemies = enemiesOf(fight, unit);
  if (!radius || !enemies.some((enemy) => within(enemies, enemy, radius * 2).length)) return [];
  return ordersOf(offer).filter(({ cell }) => within(enemies, spot(cell), radius).length > 1);
}

/** The best use of each offer that is worth anything; of offers that count as one action, only the best. */
export function picksAmong(offers: readonly Offer[], value: Valuer): Pick[] {
  const picks = offers.flatMap((offer) => bestOrder(offer, ordersWorthWeighing(offer), value) ?? []);
  const alike = groupBy(picks, ({ offer }) => offer.action.sameAs ?? offer.key);
  return [...alike.values()].flatMap((group) => best(group, (pick) => pick.value) ?? []);
}

/** The most that so many actions can buy: the best short ones, or one long one. */
export function spend(values: readonly number[], lengths: readonly number[], actions: number): number {
  let [long, shorts, ceiling] = [0, 0, Infinity];
  // Each pass takes the best that is left, and all that equal it.
  for (let left = actions; left > 0 && ceiling > 0; ) {
    let top = 0;
    let count = 0;
    for (let index = 0; index < values.length; index++) {
      const value = values[index] ?? 0;
      if (lengths[index] === 2 && actions > 1) long = Math.max(long, value);
      if (lengths[index] !== 1 || value >= ceiling || value < top) continue;
      count = value > top ? 1 : count + 1;
      top = value;
    }
    shorts += top * Math.min(count, left);
    left -= count;
    ceiling = top;
  }
  return Math.max(long, shorts);
}

/** The actions to take from where the unit stands, best first. */
export function chooseActions(offers: readonly Offer[], value: Valuer, actions: number): Pick[] {
  const picks = picksAmong(offers, value).sort((a, b) => b.value - a.value);
  const shorts = picks.filter(({ offer }) => lengthOf(offer) === 1).slice(0, actions);
  const long = picks.find(({ offer }) => lengthOf(offer) === 2);
  return long && long.value >= sum(shorts, (pick) => pick.value) ? [long] : shorts;
}

const REHEARSAL_DICE = openStream('', 'rehearsal');

/** Whether the unit could not move afterwards. It finds out on a copy of the battle, with dice of its own. */
export function endsMovement(pick: Pick): boolean {
  const { action, self } = pick.offer;
  if (action.attacks) return false;
  const { battle, rules, pilots } = self.fight;
  const trial = new Fight(
    copyBattle(createBattle(battle, { dice: REHEARSAL_DICE })),
    rules,
    { emit() {}, ask: ({ advice }) => advice, dice: (stream) => new Dice(stream) },
    copy(pilots),
  );
  findCommand(trial, commandOf(pick))?.();
  const twin = trial.acting;
  return twin?.id !== self.unit.id || !!rooted(twin) || !moveLeft(trial, twin);
}
