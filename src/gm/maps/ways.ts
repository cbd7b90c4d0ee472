import { best, sum } from '../../basics/lists.ts';
import { type Board, drawBoard } from '../../board/board.ts';
import { type Cell, cellAt, footprint, xOf, yOf } from '../../board/cell.ts';
import { findPaths } from '../../board/paths.ts';
import type { TerrainCode } from '../../board/terrain.ts';
import { type Point, rect, type Sketch, square, stepsApart } from './sketch.ts';

/** What bars a safe walk: how loath we are to remove it, and what is left in its place. */
const OBSTACLES: Partial<Record<TerrainCode, readonly [reluctance: number, left: TerrainCode | 'ground']>> = {
  '^': [1, 'ground'],
  h: [1, 'ground'],
  r: [1, 'ground'],
  '+': [2, '/'],
  '#': [3, '%'],
  X: [3, '%'],
  ':': [3, '_'],
};

/** Paving among paving, and bare ground anywhere else. */
function groundAt(sketch: Sketch, x: number, y: number): TerrainCode {
  let paved = 0;
  sketch.each(square([x, y], 1), (nearX, nearY) => {
    const code = sketch.code(nearX, nearY);
    paved += code === '_' ? 1 : code === '.' ? -1 : 0;
  });
  return paved > 0 ? '_' : '.';
}

/** Makes a cell safe to walk on. Nothing is left at height 2, so no step along a way is a cliff. */
export function clearCell(sketch: Sketch, x: number, y: number): void {
  const left = OBSTACLES[sketch.code(x, y)]?.[1];
  if (left) sketch.put(x, y, left === 'ground' ? groundAt(sketch, x, y) : left);
  sketch.raise(x, y, Math.min(1, sketch.level(x, y)));
}

/** A plain, level 3x3 with room to stand along each of its sides. */
export function makeClearing(sketch: Sketch, mark: Point): void {
  const level = Math.min(1, sketch.level(...mark));
  const ground = groundAt(sketch, ...mark);
  const [x, y] = mark;
  for (const arm of [rect(x - 2, y - 1, 5, 3), rect(x - 1, y - 2, 3, 5)])
    sketch.each(arm, (armX, armY) => clearCell(sketch, armX, armY));
  sketch.fill(square(mark, 1), ground, level);
}

const WIDEST = 3;

/** Joins the goal to the landing and the exit for the widest walker, removing as little as it can. */
export function carveWays(sketch: Sketch): Set<Cell> {
  const { landing, goal, exit } = sketch.marks;
  const cornerOf = ([x, y]: Point) => cellAt(x - 1, y - 1);
  const tolls = new Uint8Array(cellAt(0, sketch.height));
  sketch.each(sketch.whole, (x, y) => {
    const toll = (OBSTACLES[sketch.code(x, y)]?.[0] ?? 0) + (sketch.level(x, y) > 1 ? 1 : 0);
    if (toll)
      sketch.each(square([x - 1, y - 1], 1), (left, top) => {
        tolls[cellAt(left, top)] = (tolls[cellAt(left, top)] ?? 0) + toll;
      });
  });
  const toll = (cell: Cell) => tolls[cell] ?? 0;
  // One cell of this blank board for each place that the walker's corner can be.
  const corners: Board = drawBoard(
    new Array(sketch.height - WIDEST + 1).fill('.'.repeat(sketch.width - WIDEST + 1)),
  );
  const paths = findPaths(corners, { size: 1, toll }, [cornerOf(goal)]);
  const way = new Set<Cell>();
  for (const end of [landing, exit]) {
    let from = cornerOf(goal);
    for (const to of paths.to(cornerOf(end))) {
      // A diagonal step needs room on one side of it.
      const beside = best([cellAt(xOf(from), yOf(to)), cellAt(xOf(to), yOf(from))], (cell) => -toll(cell));
      for (const at of [beside ?? to, to]) for (const cell of footprint({ at, size: WIDEST })) way.add(cell);
      from = to;
    }
  }
  for (const cell of way) clearCell(sketch, xOf(cell), yOf(cell));
  return way;
}

const COVER_WANTED = 4;
export const COVER_REACH = 4;

/** Tops up the heavy cover near a mark, on the side that faces `threat` and off the way. */
export function addCover(sketch: Sketch, mark: Point, threat: Point, way: ReadonlySet<Cell>): void {
  const near: Point[] = [];
  sketch.each(square(mark, COVER_REACH), (x, y) => near.push([x, y]));
  const heavy = ([x, y]: Point) => sketch.terrain(x, y).cover === 2;
  const lacking = COVER_WANTED - sum(near, (at) => Number(heavy(at)));
  if (lacking <= 0) return;
  const spots = near.filter(
    ([x, y]) =>
      '._"%~'.includes(sketch.code(x, y)) &&
      !way.has(cellAt(x, y)) &&
      (sketch.fromMarks(x, y) > 2 || (Math.abs(x - mark[0]) === 2 && Math.abs(y - mark[1]) === 2)) &&
      sketch.every(square([x, y], 1), (nearX, nearY) => !'/+='.includes(sketch.code(nearX, nearY))),
  );
  for (let added = 0; added < lacking; added++) {
    const spot = best(
      spots.filter((at) => !heavy(at)),
      (at) => sketch.speckle(...at) * 3 - stepsApart(at, threat) - stepsApart(at, mark) * 1.5,
    );
    if (spot) sketch.put(...spot, 'h');
  }
}
