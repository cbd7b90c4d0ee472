import type { Self } from '../../battle/effect.ts';
import type { Attack, Triggers } from '../../battle/hooks.ts';
import { recall, tally } from '../../battle/memory.ts';
import type { Span } from '../../battle/unit.ts';

/** A `fired` handler that counts the shots and blows of weapons, or of ranged weapons alone. */
export const countingShots =
  (span: Span, kind?: 'ranged') =>
  (self: Self, { gear, profile }: Triggers['fired']) => {
    if (gear && (!kind || profile.kind === kind)) tally(self, span, 'shots');
  };

export const hasFired = (self: Pick<Self, 'fight' | 'unit' | 'key'>, span: Span) =>
  recall(self, span, 'shots') > 0;

/** In a preview the mount's first weapon has yet to be counted, so a follow-up is ruled out by name. */
export const isFirstShot = (self: Pick<Self, 'fight' | 'unit' | 'key'>, span: Span, attack: Attack) =>
  !!attack.gear && !attack.followUp && !hasFired(self, span);
