import type { Effect, Mark, Self } from '../../battle/effect.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { addStatus, type StatusTerms } from '../../battle/status.ts';

export const enemyWithin = ({ fight, unit }: Self, range: number) =>
  within(enemiesOf(fight, unit), unit, range).length > 0;

/** A power that is declared as a protocol and leaves a mark on its user. Bots wait for an enemy within `range`. */
export const stance = (
  id: string,
  range: number,
  mark: Mark,
  terms: StatusTerms = { ends: 'battle' },
): Effect => ({
  actions: [
    {
      id,
      cost: 'protocol',
      limit: 'mission',
      perform: ({ fight, unit }) => void addStatus(fight, unit, id, terms),
      worth: (self) => (enemyWithin(self, range) ? 5 : 0),
    },
  ],
  marks: { [id]: mark },
});
