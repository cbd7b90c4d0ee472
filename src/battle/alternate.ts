import type { Side } from '../dice/table.ts';
import type { Fight } from './fight.ts';
import type { Step, TurnOrder } from './rules.ts';
import { startTurn } from './turn.ts';
import { otherSide, takesTurns, type Unit } from './unit.ts';

export const waiting = (fight: Fight, side: Side) =>
  fight.battle.units.filter((unit) => unit.side === side && takesTurns(unit) && !unit.acted);

export const activation = (fight: Fight, unit: Unit): Step => ({
  id: `activate@${unit.id}`,
  kind: 'activate',
  label: `${unit.name} goes next`,
  unit,
  undoable: true,
  take: () => startTurn(fight, unit),
});

function decider(fight: Fight): Side | undefined {
  const next = otherSide(fight.battle.last ?? 'enemy');
  return [next, otherSide(next)].find((side) => waiting(fight, side).length);
}

/** The sides take turns, one unit at a time, the squad first. Each picks who goes. */
export const alternate: TurnOrder = {
  open(fight) {
    fight.battle.last = undefined;
  },
  decider,
  steps(fight) {
    const side = decider(fight);
    return side ? waiting(fight, side).map((unit) => activation(fight, unit)) : [];
  },
  proceed(fight) {
    const [only, ...more] = this.steps(fight);
    if (!only || more.length) return false;
    only.take();
    return true;
  },
};
