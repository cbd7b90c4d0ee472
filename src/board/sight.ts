import { best } from '../basics/lists.ts';
import type { Board } from './board.ts';
import {
  type Body,
  type Cell,
  cellAt,
  cornerSteps,
  distance,
  footprint,
  STRIDE,
  spot,
  xOf,
  yOf,
} from './cell.ts';
import { seesCorner } from './corners.ts';
import { type Relief, reliefOf } from './relief.ts';
import { type Cover, TOTAL_COVER } from './terrain.ts';

/** A line that runs exactly between two cells is tried through each, which keeps sight symmetric. */
const LEANS = [1e-6, -1e-6] as const;

const SIDE = 2 * STRIDE;
const lines = new Map<number, readonly number[]>();

/** The cells strictly between two cells, each as its offset from the first. */
function lineBetween(from: Cell, to: Cell, lean: number): readonly number[] {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const key = (dy * SIDE + dx) * 2 + (lean > 0 ? 1 : 0);
  const known = lines.get(key);
  if (known) return known;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const line: number[] = [];
  for (let step = 1; step < steps; step++)
    line.push(cellAt(Math.round((dx * step) / steps + lean), Math.round((dy * step) / steps + lean)) | 0);
  lines.set(key, line);
  return line;
}

/** The cells strictly between two cells. */
export const between = (from: Cell, to: Cell, lean: number = LEANS[0]): Cell[] =>
  lineBetween(from, to, lean).map((step) => from + step);

/** What a target gains by standing in a cell, whoever shoots. */
export const obscurity = (board: Board, cell: Cell) => (reliefOf(board).veils[cell] ?? 0) as Cover;

function coverAlong({ covers, veils, levels }: Relief, from: Cell, to: Cell, lean: number): Cover {
  const eyeLevel = Math.max(levels[from] ?? 0, levels[to] ?? 0);
  const line = lineBetween(from, to, lean);
  let worst = veils[to] ?? 0;
  for (let index = 0; index < line.length; index++) {
    const cell = from + (line[index] ?? 0);
    const cover = covers[cell] ?? TOTAL_COVER;
    const rise = (levels[cell] ?? 0) - eyeLevel;
    if (cover === TOTAL_COVER || rise > 1) return TOTAL_COVER;
    // A shooter leans over the cover at its own feet, unless the target is behind the same piece.
    const underfoot = index === 0 && line.length > 1;
    worst = Math.max(worst, veils[cell] ?? 0, underfoot ? 0 : Math.max(cover, rise));
  }
  return worst as Cover;
}

/** Lines lately worked out, each in a slot that a later one may take: the board, then the ends and the cover. */
const SLOTS = 1 << 14;
const recent = new Int32Array(SLOTS * 2);

function cellCover(relief: Relief, from: Cell, to: Cell): Cover {
  const ends = from * STRIDE * STRIDE + to;
  const slot = ((from * 1259 + to) & (SLOTS - 1)) * 2;
  const known = recent[slot + 1] ?? 0;
  if (recent[slot] === relief.serial && known >> 2 === ends) return (known & 3) as Cover;
  const first = coverAlong(relief, from, to, LEANS[0]);
  const cover = (first && Math.min(first, coverAlong(relief, from, to, LEANS[1]))) as Cover;
  recent[slot] = relief.serial;
  recent[slot + 1] = ends * 4 + cover;
  return cover;
}

function coverOnLines(board: Board, attacker: Body, target: Body): Cover {
  const relief = reliefOf(board);
  if (attacker.size <= 1 && target.size <= 1) return cellCover(relief, attacker.at, target.at);
  let least: number = TOTAL_COVER;
  for (const from of cornerSteps(attacker.size))
    for (const to of cornerSteps(target.size)) {
      least = Math.min(least, cellCover(relief, attacker.at + from, target.at + to));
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
  const relief = reliefOf(board);
  return between(
    from,
    to,
    coverAlong(relief, from, to, second) < coverAlong(relief, from, to, first) ? second : first,
  );
}
