import { type Board, levelAt, perBoard, terrainAt } from './board.ts';
import { type Body, type Cell, cellAt, distance, footprint, STRIDE, spanOf, xOf, yOf } from './cell.ts';
import { blankSheet } from './sheets.ts';
import { TOTAL_COVER } from './terrain.ts';

/** How tall each kind of cover stands, in sizes. A wall just tops a size 2 mech, and a level of ground is 1. */
const HEIGHTS = [0, 0.5, 1, 2.5] as const;

/** The height of whatever stands in a cell. */
export type Skyline = (cell: Cell) => number;

export const topOf = (board: Board, { at, size }: Body) => levelAt(board, at) + size;

export function heightAt(board: Board, cell: Cell): number {
  const { cover, breaks } = terrainAt(board, cell);
  return cover === TOTAL_COVER && !breaks ? Infinity : levelAt(board, cell) + HEIGHTS[cover];
}

/** In hundredths of a cell. A corner lies just inside its body, so that it never shows through a wall. */
const [WHOLE, HALF, INSET] = [100, 50, 1];

/** Walks from the middle of a cell to a point. Where it runs exactly between two cells, both must bar it. */
function isClear(from: Cell, x: number, y: number, bars: (cell: Cell) => boolean): boolean {
  const [dx, dy] = [x - xOf(from) * WHOLE - HALF, y - yOf(from) * WHOLE - HALF];
  const [across, down] = [Math.sign(dx), Math.sign(dy) * STRIDE];
  const end = cellAt(Math.floor(x / WHOLE), Math.floor(y / WHOLE));
  let lead = (Math.abs(dy) - Math.abs(dx)) * HALF;
  for (let at = from; at !== end; ) {
    const [sideways, onwards] = [lead <= 0, lead >= 0];
    if (sideways && onwards && bars(at + across) && bars(at + down)) return false;
    at += (sideways ? across : 0) + (onwards ? down : 0);
    lead += ((sideways ? Math.abs(dy) : 0) - (onwards ? Math.abs(dx) : 0)) * WHOLE;
    if (bars(at)) return false;
  }
  return true;
}

/** Whether a line from the viewer to any corner of the target crosses nothing taller than the viewer. */
export function showsCorner(board: Board, viewer: Body, target: Body, skyline: Skyline): boolean {
  if (distance(viewer, target) <= 1) return true;
  const [top, span] = [topOf(board, viewer), spanOf(target.size)];
  const bars = (at: Cell) =>
    skyline(at) > top && distance(target, { at, size: 1 }) > 0 && distance(viewer, { at, size: 1 }) > 0;
  const edges = (start: number) => [start * WHOLE + INSET, (start + span) * WHOLE - INSET];
  for (const from of footprint(viewer))
    for (const x of edges(xOf(target.at)))
      for (const y of edges(yOf(target.at))) if (isClear(from, x, y, bars)) return true;
  return false;
}

/** For each target and size of viewer: 2 in the cells that see it, 1 in those that do not, 0 if not yet known. */
const views = perBoard((board) => ({
  skyline: (cell: Cell) => heightAt(board, cell),
  known: new Map<number, Uint8Array>(),
}));

/** The same, past the terrain alone. */
export function seesCorner(board: Board, viewer: Body, target: Body): boolean {
  const { skyline, known } = views(board);
  const key = (target.at * 8 + spanOf(target.size)) * 16 + viewer.size * 2;
  let sheet = known.get(key);
  if (!sheet) {
    sheet = blankSheet(board.height * STRIDE);
    known.set(key, sheet);
  }
  sheet[viewer.at] ||= showsCorner(board, viewer, target, skyline) ? 2 : 1;
  return sheet[viewer.at] === 2;
}
