import { gather, unique } from '../basics/lists.ts';
import { reachOfProfile, weaponProfile } from '../battle/attack/profile.ts';
import type { Offer, Order } from '../battle/effect.ts';
import type { Fight } from '../battle/fight.ts';
import { weaponsOf } from '../battle/gear.ts';
import { ordersOn, rangeOf } from '../battle/orders.ts';
import { enemiesOf, imagine } from '../battle/roster.ts';
import { isActive, type Unit } from '../battle/unit.ts';
import { type Cell, distance } from '../board/cell.ts';
import { coverBetween } from '../board/sight.ts';
import { TOTAL_COVER } from '../board/terrain.ts';

export type Valuer = (offer: Offer, order: Order) => number;

/** Cover, angles and weapons' ranges bear on it. Anything else needs only its own range, and sight. */
export const isAimed = ({ action }: Offer) => !!action.attacks && !action.tech;

/** The distances at which what a unit can do to a target may change. */
function rangeSteps(fight: Fight, unit: Unit, offers: readonly Offer[]): number[] {
  const weapons = offers.some(isAimed) ? weaponsOf(unit).map((gear) => weaponProfile(fight, unit, gear)) : [];
  const ranges = offers.map(({ action, self }) => (action.target ? rangeOf(self, action.target) : 1));
  const reaches = gather(weapons, (weapon) => [weapon.threat, weapon.easyRange ?? 1, reachOfProfile(weapon)]);
  return unique([1, 3, ...ranges, ...reaches]);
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
): (cell: Cell) => readonly number[] {
  const steps = rangeSteps(fight, unit, offers);
  // An Attack names no range, since its weapons have their own.
  const unbounded = offers.some(
    ({ action, self }) => !action.attacks && action.target && rangeOf(self, action.target) === Infinity,
  );
  const furthest = unbounded ? Infinity : Math.max(...steps.filter(Number.isFinite));
  const enemies = enemiesOf(fight, unit);
  const helps = offers.some(({ action }) => action.target?.kind !== 'enemy');
  const targets = helps ? fight.battle.units.filter((other) => other !== unit && isActive(other)) : enemies;
  const aimed = offers.some(isAimed);
  const angles = aimed ? fight.rules.modules.filter((rule) => rule.vantage) : [];
  const quarries = offers.length
    ? targets.map((target) => ({ target, known: new Map<number, number[]>() }))
    : [];
  const nothing = offers.map(() => 0);
  /** Empty if the target is worth nothing, as most are from most cells. */
  const appraise = (target: Unit) => {
    const usual = (offer: Offer) => ordersOn(offer, target).filter(({ niche }) => !niche);
    const values = offers.map((offer) => bestOrder(offer, usual(offer), value)?.value ?? 0);
    return values.some(Boolean) ? values : [];
  };

  return (at) => {
    const body = { at, size: unit.size };
    const moved = at === unit.at ? 0 : 1;
    const engaged = aimed && enemies.some((enemy) => distance(body, enemy) <= 1) ? 1 : 0;
    let tops = nothing;
    for (const { target, known } of quarries) {
      const far = distance(body, target);
      let likeness = -1;
      if (far <= furthest) {
        let band = 0;
        for (const step of steps) if (far > step) band++;
        for (const rule of angles) band = band * 4 + (rule.vantage?.(fight, body, target) ?? 0);
        const cover = coverBetween(fight.board, body, target);
        likeness = band * 16 + (aimed || cover === TOTAL_COVER ? cover : 0) * 4 + engaged * 2 + moved;
      }
      let values = known.get(likeness);
      if (!values) {
        values = imagine(unit, at, moved, () => appraise(target));
        known.set(likeness, values);
      }
      if (values.length) tops = tops === nothing ? values : higherOf(tops, values);
    }
    return tops;
  };
}

const higherOf = (first: readonly number[], second: readonly number[]) =>
  first.map((value, index) => Math.max(value, second[index] ?? 0));

export interface Pick {
  readonly offer: Offer;
  readonly order: Order;
  readonly value: number;
}

/** The best of an offer's orders, if any is worth something. */
export function bestOrder(offer: Offer, orders: readonly Order[], value: Valuer): Pick | undefined {
  let pick: Pick | undefined;
  for (const order of orders) {
    const worth = value(offer, order);
    if (worth > (pick?.value ?? 0)) pick = { offer, order, value: worth };
  }
  return pick;
}
