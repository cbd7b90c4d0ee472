import type { Self } from '../../battle/effect.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import type { Unit } from '../../battle/unit.ts';
import { type Status, statusOf } from '../../battle/unit.ts';

/** A number kept on a mark, so that the player sees it. With no mark it is `unmarked`. */
export function counter(
  mark: string,
  { unmarked = 0, most = Infinity, ends = 'battle' as Status['ends'] } = {},
) {
  const held = (unit: Unit) => statusOf(unit, mark)?.value ?? unmarked;
  const reset = ({ fight, unit }: Self) => endStatus(fight, unit, mark);
  function set(self: Self, value: number): void {
    if (value) addStatus(self.fight, self.unit, mark, { ends, value: Math.min(most, value) });
    else reset(self);
  }
  return { held, set, reset, add: (self: Self, count: number) => set(self, held(self.unit) + count) };
}
