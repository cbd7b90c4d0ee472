import { type Board, cellsWithin, inside } from './board.ts';
import { type Body, type Cell, cellAt, distance, offset, spot, xOf, yOf } from './cell.ts';
import { inSight, nearestCell } from './sight.ts';

export const SHAPES = ['blast', 'burst', 'cone', 'line'] as const;

export interface Area {
  readonly shape: (typeof SHAPES)[number];
  readonly size: number;
}

/** The tangent of a cone's half angle. */
const CONE_SPREAD = 0.6;

function lineCells(board: Board, from: Body, aim: Cell, length: number): Cell[] {
  const start = nearestCell(from, spot(aim));
  const [dx, dy] = offset(spot(start), spot(aim));
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const cells: Cell[] = [];
  for (let step = 1; steps && step <= length; step++) {
    const x = Math.round(xOf(start) + (dx * step) / steps);
    const cell = cellAt(x, Math.round(yOf(start) + (dy * step) / steps));
    if (x >= 0 && inside(board, cell)) cells.push(cell);
  }
  return cells;
}

function inCone(from: Body, aim: Cell, cell: Cell): boolean {
  const [ax, ay] = offset(from, spot(aim));
  const [cx, cy] = offset(from, spot(cell));
  const ahead = ax * cx + ay * cy;
  return ahead > 0 && Math.abs(ax * cy - ay * cx) <= CONE_SPREAD * ahead;
}

/** The cells that an area covers. It reaches a wall but does not go through. */
export function areaCells(board: Board, { shape, size }: Area, from: Body, aim: Cell): Cell[] {
  const origin = shape === 'blast' ? spot(aim) : from;
  const cells = shape === 'line' ? lineCells(board, from, aim, size) : cellsWithin(board, origin, size);
  return cells.filter(
    (cell) =>
      (shape === 'blast' || distance(from, spot(cell)) > 0) &&
      (shape !== 'cone' || inCone(from, aim, cell)) &&
      inSight(board, origin, spot(cell)),
  );
}
