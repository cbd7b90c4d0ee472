import type { Self } from '../../battle/effect.ts';
import type { Reason } from '../../dice/check.ts';

/** The few words that most effects are written in. */

/** Adds Accuracy, or below 0 Difficulty, under the effect's own name. */
export function accuracy(self: Self, roll: { reasons: Reason[] }, amount: number): void {
  roll.reasons.push({ why: self.name, amount });
}

/** Puts the effect's name in the log, when the player would not otherwise know why something happened. */
export function announce({ fight, unit, name }: Self): void {
  fight.emit({ type: 'action', unit: unit.id, name });
}
