import { gather, remembered, unique } from '../basics/lists.ts';
import { reachOfProfile, unarmedProfile, weaponProfile } from '../battle/attack/profile.ts';
import type { Offer, Order } from '../battle/effect.ts';
import type { Fight } from '../battle/fight.ts';
import { weaponsOf } from '../battle/gear.ts';
import type { Profile } from '../battle/hooks.ts';
import { ordersOn, rangeOf } from '../battle/orders.ts';
import { alliesOf, enemiesOf, imagine } from '../battle/roster.ts';
import type { Unit } from '../battle/unit.ts';
import { type Cell, distance } from '../board/cell.ts';
import { coverBetween } from '../board/sight.ts';
import { TOTAL_COVER } from '../board/terrain.ts';

export type Valuer = (offer: Offer, order: Order) => number;

/** Cover, angles and weapons' ranges bear on it. Anything else needs only its own range, and sight. */
export const isAimed = ({ action }: Offer) => !!action.attacks && !action.tech;

/** The weapons that an offer might use. */
function weaponsBehind(offer: Offer): Profile[] {
  const { action, self } = offer;
  const { fight, unit } = self;
  if (!isAimed(offer)) return [];
  if (action.id === 'unarmed') return [unarmedProfile(fight, unit)];
  return weaponsOf(unit)
    .filter(({ mount }) => mount === (action.mount ?? mount))
    .map((gear) => weaponProfile(fight, unit, gear));
}

/** The distances at which what an offer can do to a target may change, and the furthest at which it does anything. */
function rangesOf(offer: Offer): { steps: number[]; furthest: number } {
  const { action, self } = offer;
  const range = action.target ? rangeOf(self, action.target) : 1;
  const weapons = weaponsBehind(offer);
  const reaches = gather(weapons, (weapon) => [weapon.threat, weapon.easyRange ?? 1, reachOfProfile(weapon)]);
  // An Attack names no range, since its weapons have their own.
  const furthest = range === Infinity && action.attacks ? Math.max(1, ...reaches) : range;
  return { steps: unique([1, 3, furthest, ...reaches]), furthest };
}

/** One number for a distance's band and all else about a place; -1 if it is out of reach. */
function likenessOf({ steps, furthest }: ReturnType<typeof rangesOf>, far: number, manner: number): number {
  if (far > furthest) return -1;
  let band = 0;
  for (const step of steps) if (far > step) band++;
  return manner * (steps.length + 1) + band;
}

/** How many enemies a unit has in mind while it picks where to stand, by the actions that it has taken this turn. */
const IN_MIND = [5, 3, 2];

/**
 * Bounds a turn's work however large the battle. It keeps whoever the objective names, then those that are near
 * or worth most from where the unit is. Wherever it ends up, the unit still picks its target from them all.
 */
function inMind(fight: Fight, unit: Unit, worthOf: (enemy: Unit) => number): Unit[] {
  const enemies = enemiesOf(fight, unit);
  const { turn, objective } = fight.battle;
  const most = IN_MIND[Math.min(turn?.used.length ?? 0, IN_MIND.length - 1)] ?? 0;
  if (enemies.length <= most) return enemies;
  const interest = remembered((enemy: Unit) =>
    objective.units.includes(enemy.id) ? 100 : worthOf(enemy) - distance(unit, enemy),
  );
  return enemies.sort((a, b) => interest(b) - interest(a)).slice(0, most);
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
  const nothing = offers.map(() => 0);
  if (!offers.length) return () => nothing;
  const ranges = offers.map(rangesOf);
  const together = {
    steps: unique(gather(ranges, ({ steps }) => steps)),
    furthest: Math.max(...ranges.map(({ furthest }) => furthest)),
  };
  const enemies = enemiesOf(fight, unit);
  const helps = offers.some(({ action }) => action.target?.kind !== 'enemy');
  const worthOn = (offer: Offer, target: Unit) => {
    const usual = ordersOn(offer, target).filter(({ niche }) => !niche);
    return bestOrder(offer, usual, value)?.value ?? 0;
  };
  const marks = inMind(fight, unit, (enemy) => Math.max(...offers.map((offer) => worthOn(offer, enemy))));
  const targets = helps ? marks.concat(alliesOf(fight, unit)) : marks;
  const aimed = offers.some(isAimed);
  const angles = aimed ? gather(fight.rules.modules, ({ vantage }) => (vantage ? [vantage] : [])) : [];
  const quarries = targets.map((target) => ({
    target,
    known: new Map<number, number[]>(),
    knownSingly: new Map<number, number>(),
  }));

  /** Empty if the target is worth nothing, as most are from most cells. */
  function appraise({ target, knownSingly }: (typeof quarries)[number], far: number, manner: number) {
    const values = offers.map((offer, index) => {
      const likeness = likenessOf(ranges[index] ?? together, far, manner) * offers.length + index;
      let worth = knownSingly.get(likeness);
      if (worth === undefined) {
        worth = worthOn(offer, target);
        knownSingly.set(likeness, worth);
      }
      return worth;
    });
    return values.some(Boolean) ? values : [];
  }

  return (at) => {
    const body = { at, size: unit.size };
    const moved = at === unit.at ? 0 : 1;
    const engaged = aimed && enemies.some((enemy) => distance(body, enemy) <= 1) ? 1 : 0;
    let tops = nothing;
    for (const quarry of quarries) {
      const { target, known } = quarry;
      const far = distance(body, target);
      let manner = 0;
      if (far <= together.furthest) {
        for (const vantage of angles) manner = manner * 4 + vantage(fight, body, target);
        const cover = coverBetween(fight.board, body, target);
        manner = manner * 16 + (aimed || cover === TOTAL_COVER ? cover : 0) * 4 + engaged * 2 + moved;
      }
      const likeness = likenessOf(together, far, manner);
      let values = known.get(likeness);
      if (!values) {
        values = imagine(unit, at, moved, () => appraise(quarry, far, manner));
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
