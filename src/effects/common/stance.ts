import type { Action, Effect, Mark, Self } from '../../battle/effect.ts';
import type { StatusTerms } from '../../battle/status.ts';
import { addStatus } from '../../battle/status.ts';
import { enemyWithin } from './nearby.ts';

interface Terms {
  /** How long the mark lasts, if not for the rest of the battle. */
  readonly lasting?: StatusTerms;
  readonly also?: (self: Self) => void;
}

/** A power that gives its user the mark of the same id. A number for `wanted` has bots wait for an enemy that near. */
export const stance = (
  id: string,
  wanted: number | ((self: Self) => number),
  { lasting = { ends: 'battle' }, also }: Terms = {},
): Action => ({
  id,
  cost: 'protocol',
  limit: 'mission',
  perform(self) {
    addStatus(self.fight, self.unit, id, lasting);
    also?.(self);
  },
  worth: typeof wanted === 'number' ? (self) => (enemyWithin(self, wanted) ? 5 : 0) : wanted,
});

/** A power that is nothing but a stance and its mark. */
export const stancePower = (id: string, range: number, mark: Mark, lasting?: StatusTerms): Effect => ({
  actions: [stance(id, range, { lasting })],
  marks: { [id]: mark },
});
