import type { Self } from '../../battle/effect.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { statusOf, type Unit } from '../../battle/unit.ts';

/** A built-in gun's charges, kept on a mark so that the player sees the count. With no mark it holds `least`. */
export function charges(mark: string, least: number, most: number) {
  const held = (unit: Unit) => statusOf(unit, mark)?.value ?? least;
  return {
    held,
    add({ fight, unit }: Self, count: number): void {
      addStatus(fight, unit, mark, { ends: 'battle', value: Math.min(most, held(unit) + count) });
    },
    spend: ({ fight, unit }: Self) => endStatus(fight, unit, mark),
  };
}
