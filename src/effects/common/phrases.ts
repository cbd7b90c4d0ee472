import type { Self } from '../../battle/effect.ts';
import type { Profile } from '../../battle/hooks.ts';
import { markersOf, removeMarker } from '../../battle/markers.ts';
import type { Unit } from '../../battle/unit.ts';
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

/** Takes one source of Accuracy or Difficulty off a roll. */
export function waive(roll: { reasons: Reason[] }, reason: string): void {
  roll.reasons = roll.reasons.filter(({ why }) => why !== reason);
}

/** A line, a cone or a burst reaches only as far as its size. */
export function extendRange(profile: Profile, cells: number): void {
  if (profile.kind === 'ranged' && (profile.area?.shape ?? 'blast') === 'blast') profile.range += cells;
}

/** Whether the target bears this mark, and from this unit. */
export const markedBy = ({ unit }: Self, target: Unit, mark: string) =>
  target.statuses.some(({ id, by }) => id === mark && by === unit.id);

export function clearMarkers({ fight, unit }: Self, kind: string): void {
  for (const marker of markersOf(fight, unit, kind)) removeMarker(fight, marker);
}

/** Damage that is not an attack keeps up with the tiers too. */
export const withPunch = ({ stats }: Unit, dice: string) => (stats.punch ? `${dice}+${stats.punch}` : dice);
