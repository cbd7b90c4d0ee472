import { sum } from '../basics/lists.ts';
import { type Prospect, prospects } from '../battle/attack/forecast.ts';
import type { Fight } from '../battle/fight.ts';
import { isWorking, weaponsOf } from '../battle/gear.ts';
import { priceOf } from '../battle/price.ts';
import { isCritical, takesTurns, type Unit } from '../battle/unit.ts';
import { harmWorth, heatCost, meritOf } from '../battle/worth.ts';
import { distance, spot } from '../board/cell.ts';
import { entry } from '../content/content.ts';
import { average } from '../dice/formula.ts';
import type { Valuer } from './shots.ts';

export const HIT_RATE = 0.6;
/** What a breach is worth in HP, and what taking a unit out is worth besides the shots that it will not fire. */
const BREACH_WORTH = 6;
const KILL_WORTH = 3;
/** Harm to a friend is never made up for by the same harm to an enemy. */
const FRIENDLY_FIRE = 1.5;

/** About what the unit deals in a turn. */
export function menaceOf(fight: Fight, unit: Unit): number {
  const blows = weaponsOf(unit)
    .filter(isWorking)
    .map(({ id }) => average(entry(fight.rules.content, 'weapons', id).damage) + unit.stats.punch);
  return Math.max(2, HIT_RATE * sum(blows.sort((a, b) => b - a).slice(0, 3), (blow) => blow));
}

/** About how much more damage will put the unit out, breaches included. */
export const lifeOf = (unit: Unit) =>
  Math.max(1, unit.hp + (unit.tough ? BREACH_WORTH * Math.max(1, 2.2 - 0.5 * unit.breaches) : 0));

function priority(fight: Fight, unit: Unit, target: Unit): number {
  const { objective, round } = fight.battle;
  if (target.side === unit.side) return FRIENDLY_FIRE;
  if (objective.units.includes(target.id))
    return unit.side === 'squad' ? 1.6 + (4 * round) / objective.rounds : 1.4;
  if (target.kind === 'drone' || target.kind === 'object') return target.kind === 'drone' ? 0.6 : 0.1;
  const inTheWay = unit.side === 'squad' && objective.cells.some((cell) => distance(target, spot(cell)) <= 1);
  return inTheWay && !fight.rules.objectives[objective.id]?.outlast ? 1.4 : 1;
}

/** Where nothing but destruction wins, the squad gives up tricks for damage as its time runs out. */
const hasteOf = ({ battle: { objective, round } }: Fight, unit: Unit) =>
  unit.side === 'squad' && objective.id === 'rout' ? 1.2 + (2 * round) / Math.min(10, objective.rounds) : 1;

/** Damage counts for more the sooner it will silence a gun, which is what makes a side focus its fire. */
function harmOf(
  { target, shots, mean, kill }: Prospect,
  menace: number,
  focus: number,
  haste: number,
): number {
  const useful = isCritical(target)
    ? BREACH_WORTH * sum(shots, (shot) => 1 - (shot.spread[0] ?? 0))
    : Math.min(mean, target.hp);
  // There is little to gain by hindering an enemy that has nothing left to fire.
  const hindrance =
    target.gear.some((gear) => gear.kind === 'weapon' && isWorking(gear)) || !takesTurns(target) ? 1 : 0.3;
  const silencing = Math.min(1.2, (1.5 * menace) / lifeOf(target));
  const finish = isCritical(target) ? 0 : kill * (target.tough ? 1 : KILL_WORTH + menace * focus * 0.5);
  return (
    haste * (useful * (1 + focus * (silencing - 0.3)) + finish) +
    sum(shots, (shot) => hindrance * shot.hit * shot.attack.worth + (shot.worth ?? 0))
  );
}

/** What an order gains, in HP: its expected harm, and whatever the action itself claims, less its heat. One serves one decision. */
export function valuer(focus: number): Valuer {
  const menaces = new Map<Unit, number>();
  const menace = (fight: Fight, unit: Unit) => {
    const known = menaces.get(unit) ?? (takesTurns(unit) ? menaceOf(fight, unit) : 0);
    menaces.set(unit, known);
    return known;
  };
  return (offer, order) => {
    const { action, self } = offer;
    const { fight, unit } = self;
    let worth = meritOf(fight, unit, action.id, order.target);
    if (action.attacks)
      for (const prospect of prospects(fight, action.attacks(self, order))) {
        const { target } = prospect;
        const harm = harmOf(prospect, menace(fight, target), focus, hasteOf(fight, unit));
        worth += harmWorth(unit, target, harm * priority(fight, unit, target));
      }
    // Whatever else is done to an enemy counts by how much that enemy matters, as an attack does.
    const weight =
      !action.attacks && action.target?.kind === 'enemy' ? priority(fight, unit, order.target) : 1;
    const claimed = weight * (action.worth?.(self, order) ?? 0);
    return worth + claimed - (action.heat ? heatCost(unit, priceOf(offer).heat) : 0);
  };
}

export const valueOfOrder: Valuer = (offer, order) => valuer(1)(offer, order);
