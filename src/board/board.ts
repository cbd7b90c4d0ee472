import { perObject } from '../basics/lists.ts';
import { type Body, type Cell, cellAt, distance, spanOf, spot, xOf, yOf } from './cell.ts';
import { type Terrain, type TerrainCode, terrainOfLetter } from './terrain.ts';

/** Never changed in place, so copies of a battle share it and its sight lines can be cached. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** One terrain letter for each cell, row after row. */
  readonly terrain: string;
  /** One digit for each cell: its height, from 0 to 2. */
  readonly levels: string;
  readonly smoke: readonly Cell[];
  /** One letter for each cell, under rules that cut the map into regions. Sight then goes by corners. */
  readonly regions?: string;
}

/** Every board has the same fields in the same order, which V8 reads several times faster. */
export function boardWith(board: Board, changes: Partial<Board>): Board {
  const { width, height, terrain, levels, smoke, regions } = board;
  return Object.assign({ width, height, terrain, levels, smoke, regions }, changes);
}

export function drawBoard(rows: readonly string[], levels?: readonly string[]): Board {
  const terrain = rows.join('');
  return {
    width: rows[0]?.length ?? 0,
    height: rows.length,
    terrain,
    levels: levels?.join('') ?? '0'.repeat(terrain.length),
    smoke: [],
    regions: undefined,
  };
}

export const inside = (board: Board, cell: Cell) =>
  cell >= 0 && xOf(cell) < board.width && yOf(cell) < board.height;

const indexOf = (board: Board, cell: Cell) => yOf(cell) * board.width + xOf(cell);

/** Beyond the edge there is only rock. */
export const codeAt = (board: Board, cell: Cell) =>
  (inside(board, cell) ? board.terrain[indexOf(board, cell)] : 'X') as TerrainCode;
export const terrainAt = (board: Board, cell: Cell): Terrain =>
  terrainOfLetter(inside(board, cell) ? board.terrain.charCodeAt(indexOf(board, cell)) : 0);
export const levelAt = (board: Board, cell: Cell) =>
  inside(board, cell) ? board.levels.charCodeAt(indexOf(board, cell)) - 48 : 0;

export const regionAt = (board: Board, cell: Cell) =>
  inside(board, cell) ? board.regions?.[indexOf(board, cell)] : undefined;

export function withTerrain(board: Board, cell: Cell, code: TerrainCode): Board {
  const index = indexOf(board, cell);
  return boardWith(board, { terrain: board.terrain.slice(0, index) + code + board.terrain.slice(index + 1) });
}

/** The board's cells within `radius` of a body, its own included, row by row. */
export function cellsWithin(board: Board, body: Body, radius: number): Cell[] {
  const far = radius + spanOf(body.size) - 1;
  const [left, top] = [xOf(body.at), yOf(body.at)];
  const cells: Cell[] = [];
  for (let y = Math.max(0, top - radius); y <= Math.min(board.height - 1, top + far); y++)
    for (let x = Math.max(0, left - radius); x <= Math.min(board.width - 1, left + far); x++)
      cells.push(cellAt(x, y));
  return cells;
}

export const allCells = (board: Board) => cellsWithin(board, spot(0), Math.max(board.width, board.height));

export const cellsAround = (board: Board, body: Body) =>
  cellsWithin(board, body, 1).filter((cell) => distance(body, spot(cell)) === 1);

/** Wraps a computation that depends only on the board, so that it runs once for each. */
export function perBoard<T>(compute: (board: Board) => T): (board: Board) => T {
  const known = perObject(compute);
  // Nearly every call is about the same board as the one before.
  let last: { board: Board; value: T } | undefined;
  return (board) => {
    if (last?.board !== board) last = { board, value: known(board) };
    return last.value;
  };
}
