import type { Effect, Order, Self } from '../../battle/effect.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { takesTurns } from '../../battle/unit.ts';
import { distance, spot } from '../../board/cell.ts';
import { between, coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { layingMine, mine } from '../common/mines.ts';
import { aCell } from '../common/using.ts';
import { raisingWall } from '../common/walls.ts';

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

const barricade = raisingWall('h', '._%');

/** It pays beside the builder, across the fire of enemies that now have a clear shot. */
function wallWorth(self: Self, order: Order): number {
  const { fight, unit } = self;
  if (distance(unit, spot(order.cell)) > 1) return 0;
  const wall = barricade.area(self, order);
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
      ...barricade,
      worth: wallWorth,
    },
  ],
};

export const fieldworks: Catalogue = { 'system:mine': mineLayer, 'system:deployable-cover': deployableCover };
