import type { Action, Effect, Mark, Self } from '../../battle/effect.ts';
import { addStatus, type StatusTerms } from '../../battle/status.ts';
import { enemyWithin } from './nearby.ts';

/** What it is worth to a bot; or a number, to have bots wait for an enemy that near. */
type Wanted = number | ((self: Self) => number);

interface Terms {
  /** How long the mark lasts, if not for the rest of the battle. */
  readonly lasting?: StatusTerms;
  readonly also?: (self: Self) => void;
}

/** A power that gives its user the mark of the same id. */
export const stance = (
  id: string,
  wanted: Wanted,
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
export const stancePower = (id: string, wanted: Wanted, mark: Mark, lasting?: StatusTerms): Effect => ({
  actions: [stance(id, wanted, { lasting })],
  marks: { [id]: mark },
});
