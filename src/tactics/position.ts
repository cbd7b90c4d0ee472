import { clamp, remembered } from '../basics/lists.ts';
import { reachOfProfile, weaponProfile } from '../battle/attack/profile.ts';
import type { Fight } from '../battle/fight.ts';
import { weaponsOf } from '../battle/gear.ts';
import { alliesOf } from '../battle/roster.ts';
import { takesTurns, type Unit } from '../battle/unit.ts';
import { type Cell, distance } from '../board/cell.ts';
import { exposure, groundDanger, threatsTo } from './dangers.ts';
import { distancesTo, goalOf } from './goals.ts';
import { declaredDanger } from './intents.ts';
import type { Temper } from './temper.ts';

/** What a place to end the turn is worth, in HP, term by term. */
export interface Standing {
  readonly objective: number;
  readonly cover: number;
  readonly hazard: number;
  readonly company: number;
}

export const totalOf = ({ objective, cover, hazard, company }: Standing) =>
  objective + cover + hazard + company;

/** The share of the fire that could reach a unit which it expects to draw. */
const SHARE_OF_FIRE = 0.25;
const IN_COMPANY = 3;

export const isBattered = (unit: Unit) => unit.hp * 3 <= unit.stats.hp && unit.stats.hp > 1;

/** What each cell nearer the goal is worth. The squad is on the clock; the enemy only grows impatient. */
function urgencyOf({ battle: { round, objective } }: Fight, unit: Unit, ground: boolean): number {
  if (unit.side === 'enemy') return (ground ? 0.3 : 0.25) + 0.03 * round;
  return (ground ? 1.2 : 0.3) + ((ground ? 1.2 : 0.6) * round) / Math.min(8, objective.rounds);
}

/** Above 1 when walking would not get the unit there in time, so that it gives up its shot to Boost. */
function lateness({ battle: { round, objective }, rules }: Fight, unit: Unit, steps: number): number {
  if (unit.side === 'enemy') return 1;
  const toHold =
    rules.objectives[objective.id]?.standing === 'contested' ? objective.needed - objective.done : 1;
  const turns = Math.max(1, objective.rounds - round + 1 - toHold);
  return clamp((1.6 * steps) / (turns * Math.max(1, unit.stats.speed)), 1, 3);
}

/** What standing in each cell is worth, leaving aside the way there and what the unit could do from it. */
export function standings(fight: Fight, unit: Unit, temper: Temper): (cell: Cell) => Standing {
  const goal = goalOf(fight, unit);
  const away = distancesTo(fight, unit, goal);
  const threats = threatsTo(fight, unit);
  const declared = declaredDanger(fight, unit);
  const friends = alliesOf(fight, unit).filter(takesTurns);
  const urgency =
    urgencyOf(fight, unit, goal.ground) *
    temper.drive *
    (goal.ground ? lateness(fight, unit, away(unit.at)) : 1);
  const caution = SHARE_OF_FIRE * temper.caution * (isBattered(unit) ? (unit.tough ? 2.5 : 1.5) : 1);
  const ranges = weaponsOf(unit).map((gear) => reachOfProfile(weaponProfile(fight, unit, gear)));
  const closeEnough = goal.ground
    ? 0
    : Math.floor(Math.min(6, Math.max(1, ...ranges) * 0.6) * temper.standoff);
  const arrival = goal.ground ? (unit.side === 'squad' ? 8 : 1.5) : 0;
  return remembered((at) => {
    const body = { at, size: unit.size };
    const steps = away(at);
    let nearest = friends.length ? 10 : 0;
    for (const friend of friends) nearest = Math.min(nearest, distance(friend, body));
    return {
      objective: (steps === 0 ? arrival : 0) - urgency * Math.max(0, steps - closeEnough),
      cover: -caution * (exposure(fight, threats, body) + 2 * declared(at)),
      hazard: -temper.wariness * groundDanger(fight, unit, body),
      company: -0.05 * temper.company * Math.max(0, nearest - IN_COMPANY),
    };
  });
}
