import type { Effect, Order, Self } from '../../battle/effect.ts';
import { enemiesOf, occupant, within } from '../../battle/roster.ts';
import { setTerrain } from '../../battle/terrain.ts';
import { takesTurns } from '../../battle/unit.ts';
import { codeAt } from '../../board/board.ts';
import { type Cell, cellAt, distance, offset, spot } from '../../board/cell.ts';
import { between, coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { layingMine, mine } from '../common/mines.ts';
import { aCell } from '../common/using.ts';

const MINE = 'pattern-c-mine';

const mineLayer: Effect = {
  actions: [{ id: 'lay-pattern-c', cost: 'short', target: aCell(3), ...layingMine(MINE) }],
  markers: {
    [MINE]: mine({
      name: 'Pattern-C Mine',
      glyph: '(*',
      text: 'Once armed, an enemy that walks within 1 sets off 2d6 explosive within 1. An Agility check halves it.',
      radius: 1,
      result: { damage: '2d6', type: 'explosive', save: 'agility' },
    }),
  },
};

const CLEAR_GROUND = ['.', '_', '%'];

/** The cell and its two neighbours across the builder's line of sight, as far as they are clear. */
function wallCells({ fight, unit }: Self, { cell }: Order): Cell[] {
  const [dx, dy] = offset(unit, spot(cell));
  const across = Math.abs(dx) >= Math.abs(dy) ? cellAt(0, 1) : cellAt(1, 0);
  return [cell - across, cell, cell + across].filter(
    (part) =>
      CLEAR_GROUND.includes(codeAt(fight.board, part)) &&
      !occupant(fight, spot(part), undefined, unit.side) &&
      !fight.battle.objective.cells.includes(part),
  );
}

/** It pays beside the builder, across the fire of enemies that now have a clear shot. */
function wallWorth(self: Self, order: Order): number {
  const { fight, unit } = self;
  if (distance(unit, spot(order.cell)) > 1) return 0;
  const wall = wallCells(self, order);
  const screened = within(enemiesOf(fight, unit), unit, 10).filter(
    (enemy) =>
      takesTurns(enemy) &&
      distance(enemy, unit) > 3 &&
      !coverBetween(fight.board, enemy, unit) &&
      between(enemy.at, unit.at).some((cell) => wall.includes(cell)),
  );
  return Math.min(3, screened.length);
}

const deployableCover: Effect = {
  actions: [
    {
      id: 'deploy-cover',
      cost: 'short',
      target: aCell(2),
      allows: (self, order) => wallCells(self, order).includes(order.cell),
      area: wallCells,
      worth: wallWorth,
      perform(self, order) {
        for (const cell of wallCells(self, order)) setTerrain(self.fight, cell, 'h');
      },
    },
  ],
};

export const fieldworks: Catalogue = { 'system:mine': mineLayer, 'system:deployable-cover': deployableCover };
