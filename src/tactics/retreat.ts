import { sum } from '../basics/lists.ts';
import type { Fight } from '../battle/fight.ts';
import { enemiesOf } from '../battle/roster.ts';
import { isCritical, isOnFoot, takesTurns, type Unit } from '../battle/unit.ts';
import { lifeOf, menaceOf } from './value.ts';

/** How many times the squad's strength the enemy's must be. */
const HOPELESS = 8;

const strengthOf = (fight: Fight, units: readonly Unit[]) =>
  sum(units, lifeOf) * sum(units, (unit) => menaceOf(fight, unit));

/** Whether the squad has nothing left to fight with, and nothing within reach to fight for. */
export function shouldRetreat(fight: Fight): boolean {
  const { units, objective, turn, round } = fight.battle;
  const squad = units.filter((unit) => unit.side === 'squad' && unit.pilot && takesTurns(unit));
  const [senior] = squad;
  // The call is the senior pilot's: a squadmate left to the bot never makes it over the player's head.
  if (!senior || fight.acting !== senior || turn?.begun) return false;
  if (!squad.every((unit) => isCritical(unit) || isOnFoot(unit))) return false;
  const outlasting = fight.rules.objectives[objective.id]?.outlast && round >= objective.rounds - 1;
  const targets = units.filter((unit) => unit.side === 'enemy' && objective.units.includes(unit.id));
  const nearlyDone = targets.length
    ? sum(targets, (target) => target.hp) <= 2 * sum(squad, (unit) => menaceOf(fight, unit))
    : objective.needed > 0 && objective.needed - objective.done <= 1;
  if (outlasting || nearlyDone) return false;
  return strengthOf(fight, enemiesOf(fight, senior).filter(takesTurns)) > HOPELESS * strengthOf(fight, squad);
}
