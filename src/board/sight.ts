import { best } from '../basics/lists.ts';
import { allCells, type Board, levelAt, perBoard, terrainAt } from './board.ts';
import { type Body, type Cell, cellAt, distance, footprint, STRIDE, spot, xOf, yOf } from './cell.ts';
import { seesCorner } from './corners.ts';
import { blankSheet } from './sheets.ts';
import { type Cover, TOTAL_COVER } from './terrain.ts';

/** A line that runs exactly between two cells is tried through each, which keeps sight symmetric. */
const LEANS = [1e-6, -1e-6] as const;

/** The cells strictly between two cells. */
export function between(from: Cell, to: Cell, lean: number = LEANS[0]): Cell[] {
  const x = xOf(from);
  const y = yOf(from);
  const dx = xOf(to) - x;
  const dy = yOf(to) - y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const cells: Cell[] = [];
  for (let step = 1; step < steps; step++)
    cells.push(
      cellAt(Math.round(x + (dx * step) / steps + lean), Math.round(y + (dy * step) / steps + lean)),
    );
  return cells;
}

/** What a target gains by standing in a cell, whoever shoots. */
export const obscurity = (board: Board, cell: Cell): Cover =>
  board.smoke.includes(cell) || terrainAt(board, cell).obscures ? 1 : 0;

/** What a line of sight meets in each cell, laid out flat for speed. */
const reliefOf = perBoard((board) => {
  const blank = () => blankSheet(board.height * STRIDE);
  const relief = { covers: blank().fill(TOTAL_COVER), veils: blank(), levels: blank() };
  for (const cell of allCells(board)) {
    relief.covers[cell] = terrainAt(board, cell).cover;
    relief.veils[cell] = obscurity(board, cell);
    relief.levels[cell] = levelAt(board, cell);
  }
  return relief;
});

function coverAlong(board: Board, from: Cell, to: Cell, lean: number): Cover {
  const eyeLevel = Math.max(levelAt(board, from), levelAt(board, to));
  const cells = between(from, to, lean);
  const { covers, veils, levels } = reliefOf(board);
  let worst: number = obscurity(board, to);
  for (const cell of cells) {
    const cover = covers[cell] ?? TOTAL_COVER;
    const rise = (levels[cell] ?? 0) - eyeLevel;
    if (cover === TOTAL_COVER || rise > 1) return TOTAL_COVER;
    // A shooter leans over the cover at its own feet, unless the target is behind the same piece.
    const underfoot = cell === cells[0] && cells.length > 1;
    worst = Math.max(worst, veils[cell] ?? 0, underfoot ? 0 : Math.max(cover, rise));
  }
  return worst as Cover;
}

/** For each cell shot at, the cover from each other cell plus 1; 0 where it is not yet worked out. */
const sightLines = perBoard(() => new Map<Cell, Uint8Array>());

function cellCover(board: Board, from: Cell, to: Cell): Cover {
  const lines = sightLines(board);
  let known = lines.get(to);
  if (!known) {
    known = blankSheet(board.height * STRIDE);
    lines.set(to, known);
  }
  const cached = known[from];
  if (cached) return (cached - 1) as Cover;
  const first = coverAlong(board, from, to, LEANS[0]);
  const cover = (first && Math.min(first, coverAlong(board, from, to, LEANS[1]))) as Cover;
  known[from] = cover + 1;
  return cover;
}

function coverOnLines(board: Board, attacker: Body, target: Body): Cover {
  if (attacker.size <= 1 && target.size <= 1) return cellCover(board, attacker.at, target.at);
  let least: number = TOTAL_COVER;
  const cells = footprint(target);
  for (const from of footprint(attacker))
    for (const to of cells) {
      least = Math.min(least, cellCover(board, from, to));
      if (!least) return 0;
    }
  return least as Cover;
}

/** The target's cover along the attacker's best line. One that shows only a corner has heavy cover. */
export function coverBetween(board: Board, attacker: Body, target: Body): Cover {
  if (!board.regions) return coverOnLines(board, attacker, target);
  if (!seesCorner(board, attacker, target)) return TOTAL_COVER;
  return Math.min(2, coverOnLines(board, attacker, target)) as Cover;
}

export const inSight = (board: Board, a: Body, b: Body) => coverBetween(board, a, b) < TOTAL_COVER;

/** The cell of a body that lies nearest to another. */
export function nearestCell(body: Body, to: Body): Cell {
  return footprint(body).reduce((near, cell) =>
    distance(spot(cell), to) < distance(spot(near), to) ? cell : near,
  );
}

/** The cell of a body to aim an area at: the nearest that can be seen, as a big one may be half behind a wall. */
export function aimPoint(board: Board, attacker: Body, target: Body): Cell {
  const seen = footprint(target).filter((cell) => inSight(board, attacker, spot(cell)));
  return best(seen, (cell) => -distance(spot(cell), attacker)) ?? nearestCell(target, attacker);
}

/** The cells that a shot crosses on its clearest line. */
export function lineOfFire(board: Board, attacker: Body, target: Body): Cell[] {
  const from = nearestCell(attacker, target);
  const to = nearestCell(target, attacker);
  const [first, second] = LEANS;
  return between(
    from,
    to,
    coverAlong(board, from, to, second) < coverAlong(board, from, to, first) ? second : first,
  );
}
