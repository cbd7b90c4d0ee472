import { reroll } from '../../../battle/checks.ts';
import type { Self } from '../../../battle/effect.ts';
import type { Triggers } from '../../../battle/hooks.ts';
import { recall, tally } from '../../../battle/memory.ts';
import { confirm } from '../../../battle/reactions.ts';
import { announce } from '../../common/phrases.ts';

/** Offers to throw a failed roll again, once a battle. `wise` is what a bot would say. */
export function offerSecondChance(
  self: Self,
  rolling: Triggers['rolling'],
  kind: string,
  what: string,
  wise = true,
): void {
  const { fight, unit, name } = self;
  const { success, total, target } = rolling.roll;
  if (success || recall(self, 'battle')) return;
  const text = `${unit.name}'s ${what} rolls ${total} against ${target}. Use ${name} to roll again, once this battle?`;
  if (!confirm(fight, unit, { kind, text }, wise)) return;
  tally(self, 'battle');
  announce(self);
  reroll(fight, rolling);
}
