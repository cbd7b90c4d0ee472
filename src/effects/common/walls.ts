import type { Order, Self } from '../../battle/effect.ts';
import { isVacant } from '../../battle/roster.ts';
import { setTerrain } from '../../battle/terrain.ts';
import { codeAt, inside } from '../../board/board.ts';
import { type Cell, offset, STRIDE, spot } from '../../board/cell.ts';
import type { TerrainCode } from '../../board/terrain.ts';

/** The part of an action that raises three cells of terrain across the builder's line of sight, on these kinds of ground. */
export function raisingWall(terrain: TerrainCode, ground: string) {
  function area({ fight, unit }: Self, { cell }: Order): Cell[] {
    const [dx, dy] = offset(unit, spot(cell));
    const across = Math.abs(dx) >= Math.abs(dy) ? STRIDE : 1;
    return [cell - across, cell, cell + across].filter(
      (at) =>
        at >= 0 &&
        inside(fight.board, at) &&
        ground.includes(codeAt(fight.board, at)) &&
        isVacant(fight, at, unit.side) &&
        !fight.battle.objective.cells.includes(at),
    );
  }
  return {
    area,
    allows: (self: Self, order: Order) => area(self, order).includes(order.cell),
    perform(self: Self, order: Order): void {
      for (const cell of area(self, order))
        if (isVacant(self.fight, cell)) setTerrain(self.fight, cell, terrain);
    },
  };
}
