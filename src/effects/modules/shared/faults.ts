import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import type { Action, Handlers, Self } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { setCondition } from '../../../battle/gear.ts';
import { keeper, recall, remember } from '../../../battle/memory.ts';
import type { Unit } from '../../../battle/unit.ts';
import type { Gear } from '../../../mech/machine.ts';
import { gearWorth } from './body.ts';

/** A number kept on each piece of a unit's gear until the mission ends. */
export const gearCount = (key: string) => ({
  of: (fight: Fight, unit: Unit, gear: Gear) => recall(keeper(fight, unit, key), 'mission', `.${gear.slot}`),
  set(fight: Fight, unit: Unit, gear: Gear, value: number): void {
    if (this.of(fight, unit, gear) !== value)
      remember(keeper(fight, unit, key), 'mission', value, `.${gear.slot}`);
  },
});

export interface Remedy extends Omit<Action, 'perform' | 'worth' | 'options'> {
  readonly verb: string;
  apply(self: Self, target: Unit, gear: Gear): void;
  /** For bots, given what the piece is worth when it works. */
  worth(self: Self, regained: number): number;
}

/** A way for gear to be disabled that has cures of its own, and is beyond Stabilize. */
export function faultOf(key: string) {
  const count = gearCount(key);
  const on = (fight: Fight, unit: Unit) =>
    unit.gear.filter((gear) => gear.condition === 'disabled' && count.of(fight, unit, gear));
  const forget = (fight: Fight, unit: Unit, gear: Gear) => count.set(fight, unit, gear, 0);
  const hooks: Handlers<Fight> = {
    restorable(fight, event) {
      event.barred ||= count.of(fight, event.unit, event.piece) > 0;
    },
    hurting: (fight, { target, piece }) => forget(fight, target, piece),
    rest(fight) {
      for (const unit of fight.battle.units) for (const gear of unit.gear) forget(fight, unit, gear);
    },
  };
  return {
    on,
    hooks,
    begin: (fight: Fight, unit: Unit, gear: Gear) => count.set(fight, unit, gear, 1),
    end(fight: Fight, unit: Unit, gear: Gear): void {
      forget(fight, unit, gear);
      setCondition(fight, unit, gear, 'working');
    },
    /** An action on one faulty piece: the unit's own or, given a `target`, a friend's. */
    remedy: ({ verb, apply, worth, ...action }: Remedy): Action => ({
      ...action,
      relevant: (self) =>
        (action.relevant?.(self) ?? true) &&
        (action.target && self.unit.kind === 'suit' ? self.fight.battle.units : [self.unit]).some(
          (unit) => unit.side === self.unit.side && on(self.fight, unit).length > 0,
        ),
      options: ({ fight }, target) => on(fight, target).map((gear) => gearOption(gear, verb)),
      worth(self, { target, option }) {
        const gear = gearPicked(target, option);
        return gear ? worth(self, gearWorth(gear)) : 0;
      },
      perform(self, { target, option }) {
        const gear = gearPicked(target, option);
        if (gear) apply(self, target, gear);
      },
    }),
  };
}
