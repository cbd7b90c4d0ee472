import { best } from '../basics/lists.ts';
import { reachOfProfile, weaponProfile } from '../battle/attack/profile.ts';
import type { Offer, Order } from '../battle/effect.ts';
import type { Fight } from '../battle/fight.ts';
import { weaponsOf } from '../battle/gear.ts';
import { ordersOn, rangeOf } from '../battle/orders.ts';
import { enemiesOf, imagine } from '../battle/roster.ts';
import { isActive, type Unit } from '../battle/unit.ts';
import { type Cell, distance } from '../board/cell.ts';
import { coverBetween } from '../board/sight.ts';

export type Valuer = (offer: Offer, order: Order) => number;

/** The distances at which what a unit can do to a target may change. */
function rangeSteps(fight: Fight, unit: Unit, offers: readonly Offer[]): number[] {
  const weapons = weaponsOf(unit).map((gear) => weaponProfile(fight, unit, gear));
  const ranges = offers.map(({ action, self }) => (action.target ? rangeOf(self, action.target) : 1));
  return [
    ...new Set([1, 3, ...ranges, ...weapons.flatMap((weapon) => [weapon.threat, reachOfProfile(weapon)])]),
  ];
}

/**
 * For any cell, the best that each offer could do from there. Cells that stand alike to a target (range,
 * cover, being engaged, having moved) are worked out once, which is what keeps the bots quick.
 */
export function valuesFrom(
  fight: Fight,
  unit: Unit,
  offers: readonly Offer[],
  value: Valuer,
): (cell: Cell) => number[] {
  const steps = rangeSteps(fight, unit, offers);
  // An Attack names no range, since its weapons have their own.
  const unbounded = offers.some(
    ({ action, self }) => !action.attacks && action.target && rangeOf(self, action.target) === Infinity,
  );
  const furthest = unbounded ? Infinity : Math.max(...steps.filter(Number.isFinite));
  const enemies = enemiesOf(fight, unit);
  const helps = offers.some(({ action }) => action.target?.kind !== 'enemy');
  const targets = helps ? fight.battle.units.filter((other) => other !== unit && isActive(other)) : enemies;
  const angles = fight.rules.modules.filter((rule) => rule.vantage);
  const known = targets.map(() => new Map<number, number[]>());
  const appraise = (target: Unit) =>
    offers.map((offer) => Math.max(0, ...ordersOn(offer, target).map((order) => value(offer, order))));

  return (at) => {
    const body = { at, size: unit.size };
    const moved = at === unit.at ? 0 : 1;
    const engaged = enemies.some((enemy) => distance(body, enemy) <= 1) ? 1 : 0;
    const tops = offers.map(() => 0);
    targets.forEach((target, index) => {
      const far = distance(body, target);
      let band = 0;
      for (const step of steps) if (far > step) band++;
      for (const rule of angles) band = band * 4 + (rule.vantage?.(fight, body, target) ?? 0);
      const likeness =
        far > furthest ? -1 : band * 16 + coverBetween(fight.board, body, target) * 4 + engaged * 2 + moved;
      let values = known[index]?.get(likeness);
      if (!values) {
        values = imagine(unit, at, moved, () => appraise(target));
        known[index]?.set(likeness, values);
      }
      for (let offer = 0; offer < values.length; offer++)
        tops[offer] = Math.max(tops[offer] ?? 0, values[offer] ?? 0);
    });
    return tops;
  };
}

export interface Pick {
  readonly offer: Offer;
  readonly order: Order;
  readonly value: number;
}

/** The best of an offer's orders, if any is worth something. */
export function bestOrder(offer: Offer, orders: readonly Order[], value: Valuer): Pick | undefined {
  const pick = best(
    orders.map((order) => ({ offer, order, value: value(offer, order) })),
    (one) => one.value,
  );
  return pick && pick.value > 0 ? pick : undefined;
}
