import type { Side } from '../dice/table.ts';
import type { Objective, Outcome } from './battle.ts';
import type { Fight } from './fight.ts';
import { takesTurns } from './unit.ts';

/** The first outcome reached stands. */
export function conclude(fight: Fight, outcome: Outcome): void {
  fight.battle.outcome ??= outcome;
}

export function updateObjective(fight: Fight, changes: Partial<Objective>): void {
  const objective = { ...fight.battle.objective, ...changes };
  fight.battle.objective = objective;
  fight.emit({ type: 'objective', objective });
  if (objective.needed && objective.done >= objective.needed)
    conclude(fight, { won: true, how: 'objective' });
}

/** A side with nobody left to take a turn has lost, whatever the objective. */
export function judge(fight: Fight): void {
  const { units, reserves } = fight.battle;
  // The squad's turrets do not fight on without it.
  const standing = (side: Side) =>
    units.some((unit) => unit.side === side && takesTurns(unit) && !(side === 'squad' && unit.owner));
  if (!standing('squad')) conclude(fight, { won: false, how: 'wiped-out' });
  else if (!standing('enemy') && !reserves.some(({ unit }) => unit.side === 'enemy'))
    conclude(fight, { won: true, how: 'wiped-out' });
}
