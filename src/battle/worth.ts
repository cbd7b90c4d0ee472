import type { Fight } from './fight.ts';
import { AFFLICTIONS, isHarmful } from './status.ts';
import { has, type Unit } from './unit.ts';

/** What bots reckon common results to be worth, in HP, so that every action values them alike. */

export const healingWorth = (unit: Unit, amount: number) =>
  Math.min(amount, unit.stats.hp - unit.hp) * (unit.hp * 3 <= unit.stats.hp ? 1.2 : 0.5);

/** Heat matters little until it nears capacity, and much once it is over. */
const heatBurden = (unit: Unit, heat: number) => {
  const over = heat - unit.stats.heatCap;
  return Math.max(0, heat) * 0.3 + (over > 0 ? 3 + over : 0);
};

/** What gaining this much heat costs the unit; below 0, what losing it saves. */
export const heatCost = (unit: Unit, heat: number) =>
  heatBurden(unit, unit.heat + heat) - heatBurden(unit, unit.heat);

/** What having the status costs its bearer. */
export const statusBurden = (fight: Fight, id: string) =>
  AFFLICTIONS[id] ?? (isHarmful(fight.rules, id) ? 2 : -1.5);

/** What gaining it would cost this unit. */
export const statusCost = (fight: Fight, unit: Unit, id: string) =>
  has(unit, id) || unit.kind === 'object' ? 0 : statusBurden(fight, id);

/** Harm counts for the actor when it falls on an enemy, and against it when it falls on a friend. */
export const harmWorth = (actor: Unit, victim: Unit, harm: number) =>
  victim.side === actor.side ? -harm : harm;

export const meritOf = (fight: Fight, unit: Unit, action: string, target = unit) =>
  fight.shape('merit', { unit, action, target, worth: 0 }).worth;
