import { boost } from '../../../battle/actions/moving.ts';
import type { Effect, Order, Self } from '../../../battle/effect.ts';
import { addHeat } from '../../../battle/heat.ts';
import { gaitOf, moveLeft, paceOf, type Reach, reachOf, travel } from '../../../battle/movement.ts';
import { offer } from '../../../battle/orders.ts';
import { riskHazard } from '../../../battle/placing.ts';
import { priceOf } from '../../../battle/price.ts';
import { enemiesOf, within } from '../../../battle/roster.ts';
import { turnOf } from '../../../battle/turn.ts';
import { isActive } from '../../../battle/unit.ts';
import { heatCost } from '../../../battle/worth.ts';
import { terrainAt } from '../../../board/board.ts';
import { type Cell, cellAt, footprint, STEPS, xOf, yOf } from '../../../board/cell.ts';
import { TOTAL_COVER } from '../../../board/terrain.ts';
import { average } from '../../../dice/formula.ts';

const ID = 'unstoppable-force';
const HEAT = '1d6';

/** Where a Boost could go along one of the eight steps. */
function lane({ fight, unit }: Self, step: number): Reach {
  const gait = { ...gaitOf(fight, unit, true), passesEnemies: true, smashes: true, sureFooted: true };
  const inLane = (cell: Cell) => stepTo(unit.at, cell) === step;
  gait.tolls.push((cell) => (inLane(cell) ? 0 : Infinity));
  return reachOf(fight, gait, moveLeft(fight, unit, 1));
}

/** The step that leads straight from one cell to another; 0 if none does. */
function stepTo(from: Cell, to: Cell): number {
  const [dx, dy] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  return dx && dy && Math.abs(dx) !== Math.abs(dy) ? 0 : cellAt(Math.sign(dx), Math.sign(dy));
}

const laneTo = (self: Self, cell: Cell) => lane(self, stepTo(self.unit.at, cell));

/** A wall or a door is size 2, and anything else that bars the way is size 1. */
function obstacleSize({ fight }: Self, cell: Cell): number {
  const { cost, cover } = terrainAt(fight.board, cell);
  return cost || !cover ? 0 : cover === TOTAL_COVER ? 2 : 1;
}

function charge(self: Self, { cell }: Order): void {
  const { fight, unit } = self;
  const { gait, paths } = laneTo(self, cell);
  const path = paths.to(cell);
  const larger = path
    .flatMap((at) => footprint({ at, size: unit.size }))
    .filter((part) => obstacleSize(self, part) > unit.size);
  const turn = turnOf(fight, unit);
  if (turn) {
    turn.spent += Math.ceil(paths.cost(cell) / paceOf(gait));
    turn.boosts++;
  }
  addHeat(fight, unit, fight.dice.roll(HEAT));
  if (!isActive(unit)) return;
  travel(fight, gait, path);
  if (isActive(unit) && !gait.safe && larger.some((part) => !obstacleSize(self, part)))
    riskHazard(fight, unit);
  fight.fire('acted', { unit, target: unit, action: boost.id });
}

/** To a bot it is a way of getting at an enemy that a plain Boost would have to go round to. */
function chargeWorth(self: Self, { cell }: Order): number {
  const { fight, unit } = self;
  const beside = (at: Cell) => within(enemiesOf(fight, unit), { at, size: unit.size }, 1).length > 0;
  if (beside(unit.at) || !beside(cell)) return 0;
  const path = laneTo(self, cell).paths.to(cell);
  return path.some((at) => terrainAt(fight.board, at).cost !== 1) ? 5 - heatCost(unit, average(HEAT)) : 0;
}

export const unstoppableForce: Effect = {
  own: {
    // It is a Boost, so whatever forbids one or makes one free does the same to this.
    price({ fight, unit }, price) {
      if (price.action === ID) Object.assign(price, priceOf(offer(fight, unit, boost)), { action: ID });
    },
  },
  actions: [
    {
      id: ID,
      cost: 'short',
      sameAs: boost.id,
      target: { kind: 'cell', cells: (self) => STEPS.flatMap((step) => lane(self, step).cells) },
      area: (self, { cell }) => laneTo(self, cell).paths.to(cell),
      worth: chargeWorth,
      perform: charge,
    },
  ],
};
