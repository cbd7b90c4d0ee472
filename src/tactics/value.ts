import { sum } from '../basics/lists.ts';
import { prospects } from '../battle/attack/forecast.ts';
import type { Fight } from '../battle/fight.ts';
import { priceOf } from '../battle/price.ts';
import type { Unit } from '../battle/unit.ts';
import { harmWorth, heatCost } from '../battle/worth.ts';
import type { Valuer } from './shots.ts';

/** What taking a unit out is worth beyond its HP: the turns that it will not have. */
const KILL_WORTH = 5;

function priority(fight: Fight, target: Unit): number {
  if (fight.battle.objective.units.includes(target.id)) return 1.4;
  return target.kind === 'drone' ? 0.4 : target.kind === 'object' ? 0.1 : 1;
}

/** What an order gains, in HP: its expected damage, its kills, and whatever the action itself claims. */
export const valueOfOrder: Valuer = (offer, order) => {
  const { action, self } = offer;
  const { fight, unit } = self;
  const harm = sum(prospects(fight, action.attacks?.(self, order) ?? []), ({ target, shots, mean, kill }) => {
    const useful = target.tough ? mean : Math.min(mean, target.hp);
    const riders = sum(shots, (shot) => shot.hit * shot.attack.worth);
    return harmWorth(unit, target, (useful + kill * KILL_WORTH + riders) * priority(fight, target));
  });
  return harm + (action.worth?.(self, order) ?? 0) - (action.heat ? heatCost(unit, priceOf(offer).heat) : 0);
};
