import type { Action, Order, Self, Targeting } from '../../battle/effect.ts';
import { reveal } from '../../battle/hiding.ts';
import { deploy, enemiesOf, isVacant, unitsIn, within } from '../../battle/roster.ts';
import { type Area, areaCells } from '../../board/area.ts';
import { spot } from '../../board/cell.ts';
import { inflict, type Result, resultWorth } from './results.ts';
import { laySmoke, smokeWorth } from './smoke.ts';

export interface Use extends Omit<Action, 'perform' | 'area' | 'worth'> {
  readonly area?: Area;
  readonly result?: Result;
  /** Leaves the user's own side out of the area. */
  readonly enemiesOnly?: boolean;
  readonly smoke?: boolean;
  /** The class of drone or turret to set down. */
  readonly deploy?: string;
}

/** Allows only a cell in which a one-cell thing could be set down. */
export const onVacantCell = ({ fight, unit }: Self, { cell }: Order) => isVacant(fight, cell, unit.side);

/** How much a bot wants something that fights set down in this cell. */
export const postWorth = ({ fight, unit }: Self, { cell }: Order, range = 8) =>
  within(enemiesOf(fight, unit), spot(cell), range).length ? 4 : 0.5;

export const aCell = (range: Targeting['range']): Targeting => ({ kind: 'cell', range });

/** An action that makes something befall its target or an area, with its preview and its value to bots. */
export function using({ area, result = {}, enemiesOnly, smoke, deploy: classId, ...action }: Use): Action {
  const cells = ({ fight, unit }: Self, { cell }: Order) =>
    area ? areaCells(fight.board, area, unit, cell) : [cell];
  const victims = (self: Self, order: Order) =>
    area || action.target?.kind === 'cell'
      ? unitsIn(self.fight, cells(self, order)).filter((unit) => !enemiesOnly || unit.side !== self.unit.side)
      : [order.target];
  return {
    allows: classId ? onVacantCell : undefined,
    ...action,
    area: area && cells,
    worth: (self, order) =>
      resultWorth(self, victims(self, order), result) +
      (smoke ? smokeWorth(self, cells(self, order)) : 0) +
      (classId ? postWorth(self, order) : 0),
    perform(self, order) {
      const targets = victims(self, order);
      if (targets.some(({ side }) => side !== self.unit.side)) reveal(self.fight, self.unit);
      inflict(self, targets, result, area?.shape === 'blast' ? spot(order.cell) : self.unit);
      if (smoke) laySmoke(self, cells(self, order));
      if (classId) deploy(self.fight, self.unit, classId, order.cell);
    },
  };
}
