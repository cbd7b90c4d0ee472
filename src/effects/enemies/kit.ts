import type { Handlers, Self } from '../../battle/effect.ts';
import { firstTime } from '../../battle/memory.ts';
import type { Reason } from '../../dice/check.ts';
import { accuracy, clearMarkers } from '../common/phrases.ts';

/** Small pieces that several classes are built from. */

/** Does something as the unit's first round opens, whether it began the battle or came later. */
export const onArrival = (act: (self: Self) => unknown): Handlers => ({
  roundStart: (self) => firstTime(self, 'battle', 'arrived') && act(self),
});

/** For `against`: the markers go when their owner falls, or when the system behind them is hurt. */
export const upholding = (kind: string): Handlers => ({
  fell: (self) => clearMarkers(self, kind),
  hurting: (self, { piece }) => piece === self.gear && clearMarkers(self, kind),
});

/** For `own`: too wide to thread between walls, it goes through them. */
export const crushing: Handlers = {
  gait(_, gait) {
    gait.smashes = true;
    gait.sureFooted = true;
  },
};

/** Two auras of one name count once. */
export function aura(self: Self, roll: { reasons: Reason[] }, amount: number): void {
  if (!roll.reasons.some(({ why }) => why === self.name)) accuracy(self, roll, amount);
}
