import { sum } from '../basics/lists.ts';
import { watchingWeapon } from '../battle/attack/overwatch.ts';
import { reachOfProfile, weaponProfile } from '../battle/attack/profile.ts';
import type { Fight } from '../battle/fight.ts';
import { gearFault, weaponsOf } from '../battle/gear.ts';
import { inHazard } from '../battle/placing.ts';
import { enemiesOf } from '../battle/roster.ts';
import { has, type Unit } from '../battle/unit.ts';
import { type Body, type Cell, distance, spot } from '../board/cell.ts';
import { coverBetween } from '../board/sight.ts';
import { average } from '../dice/formula.ts';
import { distancesTo, goalOf } from './goals.ts';
import { declaredDanger } from './intents.ts';

/** The share of a ranged attack's damage that gets through each kind of cover. */
const THROUGH_COVER = [1, 0.72, 0.6, 0.3];
const HIT_RATE = 0.6;

export interface Threat {
  readonly enemy: Unit;
  readonly range: number;
  readonly damage: number;
  readonly ranged: boolean;
}

/** Each ready weapon that the other side has. */
export const threatsTo = (fight: Fight, unit: Unit): Threat[] =>
  enemiesOf(fight, unit).flatMap((enemy) =>
    weaponsOf(enemy)
      .filter((gear) => !gearFault(gear))
      .map((gear) => weaponProfile(fight, enemy, gear))
      .map((weapon) => ({
        enemy,
        range: reachOfProfile(weapon),
        damage: average(weapon.damage) * HIT_RATE,
        ranged: weapon.kind === 'ranged',
      })),
  );

function exposure(fight: Fight, threats: readonly Threat[], body: Body): number {
  return sum(threats, ({ enemy, range, damage, ranged }) => {
    const beyond = distance(enemy, body) - range;
    if (beyond > enemy.stats.speed) return 0;
    const through = ranged ? (THROUGH_COVER[coverBetween(fight.board, enemy, body)] ?? 1) : 1;
    return damage * through * (beyond > 0 ? 0.75 : 1);
  });
}

function groundDanger(fight: Fight, unit: Unit, body: Body): number {
  const { markers, units } = fight.battle;
  const marked = sum(markers, ({ kind, cells, owner }) => {
    const { danger = 0, dangerRadius = 0 } = fight.rules.markers.get(kind) ?? {};
    const near = danger > 0 && cells.some((cell) => distance(body, spot(cell)) <= dangerRadius);
    return near ? danger * (fight.find(owner)?.side === unit.side ? 0.3 : 1) : 0;
  });
  const reactors = sum(units, (other) =>
    other !== unit && has(other, 'overloading') && distance(other, body) <= 2 ? 10 : 0,
  );
  return marked + reactors + (inHazard(fight, body) && !has(unit, 'flying') ? 2 : 0);
}

/** What standing in each cell is worth, leaving aside what the unit could do from there. */
export function standingWorth(fight: Fight, unit: Unit): (cell: Cell) => number {
  const goal = goalOf(fight, unit);
  const away = distancesTo(fight, unit, goal);
  const threats = threatsTo(fight, unit);
  const declared = declaredDanger(fight, unit);
  const { round, objective } = fight.battle;
  const squad = unit.side === 'squad';
  // The squad is on the clock; the enemy is not.
  const urgency = squad
    ? (goal.ground ? 0.9 : 0.3) + (0.6 * round) / objective.rounds
    : goal.ground
      ? 0.3
      : 0.25;
  const caution = (squad ? 0.25 : 0.2) * (unit.hp * 3 <= unit.stats.hp && unit.tough ? 2.5 : 1);
  const ownRange = Math.max(
    1,
    ...weaponsOf(unit).map((gear) => reachOfProfile(weaponProfile(fight, unit, gear))),
  );
  const closeEnough = goal.ground ? 0 : Math.min(6, Math.floor(ownRange * 0.6));
  const provoked = sum(
    enemiesOf(fight, unit),
    (enemy) => average(watchingWeapon(fight, enemy, unit)?.damage ?? '0') * HIT_RATE,
  );
  return (at) => {
    const body = { at, size: unit.size };
    const steps = away(at);
    const arrived = goal.ground && steps === 0 ? (squad ? 4 : 1.5) : 0;
    const risk =
      caution * (exposure(fight, threats, body) + 2 * declared(at)) +
      groundDanger(fight, unit, body) +
      (at === unit.at ? 0 : provoked * 0.6);
    return arrived - urgency * Math.max(0, steps - closeEnough) - risk;
  };
}
