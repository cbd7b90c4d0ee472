import { type Cell, cellAt, STEPS, xOf, yOf } from '../../board/cell.ts';
import { blankSheet } from '../../board/sheets.ts';
import { rect, SIDES, type Sketch } from './sketch.ts';
import { clearCell } from './ways.ts';

const STRAIGHT_STEPS = STEPS.slice(0, 4);
const SMALLEST_ROOM = 2;

/** The height at which a walker stands with its corner in each cell, plus 1; 0 where it cannot. */
function footings(sketch: Sketch, size: number): Uint8Array {
  const footing = blankSheet(cellAt(0, sketch.height));
  sketch.each(rect(0, 0, sketch.width - size + 1, sketch.height - size + 1), (left, top) => {
    let level = 0;
    for (let y = top; y < top + size; y++)
      for (let x = left; x < left + size; x++) {
        if (!sketch.terrain(x, y).cost) return;
        level = Math.max(level, sketch.level(x, y));
      }
    footing[cellAt(left, top)] = level + 1;
  });
  return footing;
}

/** Cells in the order in which they were reached, and a 1 for each in `marks`. */
interface Region {
  readonly cells: readonly Cell[];
  readonly marks: Uint8Array;
}

function flood(footing: Uint8Array, start: Cell, marks = blankSheet(footing.length)): Region {
  const cells = [start];
  marks[start] = 1;
  for (const from of cells)
    for (const step of STRAIGHT_STEPS) {
      const to = from + step;
      const level = to >= 0 && to < footing.length ? footing[to] : 0;
      if (!level || marks[to] || Math.abs(level - (footing[from] ?? 0)) > 1) continue;
      marks[to] = 1;
      cells.push(to);
    }
  return { cells, marks };
}

/** Marks everywhere that a walker can go from a cell by straight steps that it could also take back. */
export const roundTrips = (sketch: Sketch, size: number, start: Cell, marks?: Uint8Array) =>
  flood(footings(sketch, size), start, marks).marks;

/** Cuts one step or doorway from a pocket to the open, if only a cliff or a single cell parts them. */
function breakOut(sketch: Sketch, pocket: readonly Cell[], open: Uint8Array): boolean {
  for (const reach of [1, 2])
    for (const cell of pocket)
      for (const [dx, dy] of SIDES) {
        if (!open[cell + cellAt(dx, dy) * reach]) continue;
        const [x, y] = [xOf(cell) + dx, yOf(cell) + dy];
        if (sketch.code(x, y) === '#') sketch.put(x, y, '/');
        clearCell(sketch, x, y);
        if (reach === 1) clearCell(sketch, x - dx, y - dy);
        else if (sketch.level(x - dx, y - dy) > 1 || sketch.level(x + dx, y + dy) > 1) sketch.raise(x, y, 1);
        return true;
      }
  return false;
}

/** Joins every cell that can be stood in to the landing, there and back, or else fills it in. False if any is left. */
export function mendPockets(sketch: Sketch): boolean {
  const start = cellAt(...sketch.marks.landing);
  let footing = footings(sketch, 1);
  let open = flood(footing, start).marks;
  sketch.each(sketch.whole, (x, y) => {
    if (!footing[cellAt(x, y)] || open[cellAt(x, y)] === 1) return;
    const pocket = flood(footing, cellAt(x, y)).cells;
    if (pocket.length < SMALLEST_ROOM || !breakOut(sketch, pocket, open)) {
      const around = SIDES.map(([dx, dy]) => sketch.code(x + dx, y + dy));
      const filling = ([':', '#', 'r', 'h'] as const).find((code) => around.includes(code)) ?? 'X';
      for (const cell of pocket) sketch.put(xOf(cell), yOf(cell), filling);
    }
    footing = footings(sketch, 1);
    open = flood(footing, start).marks;
  });
  return sketch.every(sketch.whole, (x, y) => !footing[cellAt(x, y)] || open[cellAt(x, y)] === 1);
}
