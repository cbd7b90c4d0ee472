import type { Fight } from './fight.ts';
import { meltDown } from './heat.ts';
import { expireMarkers } from './markers.ts';
import { forget } from './memory.ts';
import { hasOrders, offersOf } from './orders.ts';
import { conclude, judge } from './outcome.ts';
import { arrive } from './roster.ts';
import { expire } from './status.ts';
import { endTurn } from './turn.ts';
import { edit, isActive, isHelpless, takesTurns } from './unit.ts';

function openRound(fight: Fight): void {
  const { battle } = fight;
  battle.round++;
  forget(fight, 'round');
  for (const unit of battle.units) edit(unit).acted = false;
  fight.emit({ type: 'round', round: battle.round });
  const due = battle.reserves.filter(({ round }) => round <= battle.round);
  battle.reserves = battle.reserves.filter((reserve) => !due.includes(reserve));
  for (const { unit } of due) arrive(fight, unit);
  const joining = battle.round === 1 ? [...battle.units] : due.map(({ unit }) => unit);
  for (const unit of joining) fight.fire('battleStart', { unit });
  fight.fire('roundStart', {});
  fight.rules.parts.order.open(fight);
}

/** End-of-round actions resolve, and then the clock runs. */
function closeRound(fight: Fight): void {
  const { battle, rules } = fight;
  fight.fire('roundEnd', {});
  meltDown(fight);
  // Drones and objects have no turn by which to time a status.
  for (const unit of battle.units.filter((one) => isActive(one) && !takesTurns(one))) {
    expire(fight, 'turn-end', unit);
    expire(fight, 'turn-start', unit);
    edit(unit).steps = 0;
  }
  expire(fight, 'round');
  expireMarkers(fight);
  forget(fight, 'turn');
  judge(fight);
  if (battle.round >= battle.objective.rounds)
    conclude(fight, { won: !!rules.objectives[battle.objective.id]?.outlast, how: 'time' });
  if (!battle.outcome) openRound(fight);
}

function isSpent(fight: Fight): boolean {
  const { acting } = fight;
  if (!acting || !isActive(acting)) return true;
  return isHelpless(acting) && !offersOf(fight, acting).some(hasOrders);
}

/** Plays on until somebody has a decision to make, or the battle is over. */
export function settle(fight: Fight): void {
  const { battle } = fight;
  const { order } = fight.rules.parts;
  for (judge(fight); !battle.outcome; judge(fight)) {
    if (battle.turn && isSpent(fight)) endTurn(fight);
    else if (battle.turn && order.playOn?.(fight)) continue;
    else if (order.proceed && !battle.turn && order.proceed(fight)) continue;
    else if (battle.turn || order.decider(fight)) return;
    else closeRound(fight);
  }
  for (const span of ['turn', 'round', 'battle'] as const) forget(fight, span);
  fight.emit({ type: 'outcome', outcome: battle.outcome });
}

export function startBattle(fight: Fight): void {
  openRound(fight);
  settle(fight);
}
