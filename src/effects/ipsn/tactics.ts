import type { Action, Order, Self } from '../../battle/effect.ts';
import type { Attack } from '../../battle/hooks.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { areaCells } from '../../board/area.ts';

export const enemyWithin = ({ fight, unit }: Self, range: number) =>
  within(enemiesOf(fight, unit), unit, range).length > 0;

/** The blast 1 around the cell aimed at. */
export const patchAt = ({ fight, unit }: Self, { cell }: Order) =>
  areaCells(fight.board, { shape: 'blast', size: 1 }, unit, cell);

/** Not a Ram, a Grapple or a throw. */
export const isMeleeBlow = ({ profile }: Attack) => profile.kind === 'melee' && profile.damage !== '0';

/** A power that gives the mark of the same id for the rest of the battle. Bots wait for an enemy within `range`. */
export const stance = (id: string, range: number): Action => ({
  id,
  cost: 'protocol',
  limit: 'mission',
  perform: ({ fight, unit }) => void addStatus(fight, unit, id, { ends: 'battle' }),
  worth: (self) => (enemyWithin(self, range) ? 5 : 0),
});
