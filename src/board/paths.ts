import { allCells, type Board, inside, levelAt, perBoard, terrainAt } from './board.ts';
import { type Cell, footprint, STEPS, STRIDE, spanOf } from './cell.ts';
import { blankSheet } from './sheets.ts';

/** How something gets about. The defaults are a mech's on foot. */
export interface Walker {
  readonly size: number;
  /** Ignores terrain and height on the way. */
  readonly flying?: boolean;
  /** Difficult ground costs 1. */
  readonly sureFooted?: boolean;
  /** Height costs nothing, whatever the rise. */
  readonly climbs?: boolean;
  /** Goes through whatever can be destroyed. */
  readonly smashes?: boolean;
  /** Finds ways in to the origins instead of out from them; a cliff is open one way only. */
  readonly inbound?: boolean;
  /** More movement to enter a cell; Infinity bars it. */
  readonly toll?: (cell: Cell) => number;
}

export interface Paths {
  /** Every cell reached, cheapest first, starting with the origins. */
  readonly cells: readonly Cell[];
  /** Infinity where there is no way. */
  cost(cell: Cell): number;
  /** The steps to a cell, its origin left out. */
  to(cell: Cell): Cell[];
}

/** What a whole footprint meets with its top left corner in each cell. */
interface Footing {
  cost: Uint8Array;
  level: Uint8Array;
  danger: Uint8Array;
}

const footings = perBoard(() => new Map<number, Footing>());

function footingFor(board: Board, { size, flying, smashes }: Walker): Footing {
  const key = spanOf(size) * 4 + (flying ? 2 : 0) + (smashes ? 1 : 0);
  let footing = footings(board).get(key);
  if (footing) return footing;
  const blank = () => blankSheet(board.height * STRIDE);
  footing = { cost: blank(), level: blank(), danger: blank() };
  for (const at of allCells(board)) {
    let cost = 1;
    let level = 0;
    let danger = 0;
    for (const cell of footprint({ at, size })) {
      const terrain = terrainAt(board, cell);
      const own = !inside(board, cell) ? 0 : flying || (smashes && terrain.breaks) ? 1 : terrain.cost;
      cost = cost && own && Math.max(cost, own);
      if (flying) continue;
      level = Math.max(level, levelAt(board, cell));
      if (terrain.dangerous) danger = 1;
    }
    footing.cost[at] = cost;
    footing.level[at] = level;
    footing.danger[at] = danger;
  }
  footings(board).set(key, footing);
  return footing;
}

/** Whether the terrain lets it end a move here. A flier may hover over a chasm, but not inside a wall. */
export function canStand(board: Board, walker: Walker, at: Cell): boolean {
  if (!walker.flying) return (footingFor(board, walker).cost[at] ?? 0) > 0;
  return footprint({ at, size: walker.size }).every((cell) => {
    const { cost, cover } = terrainAt(board, cell);
    return cost > 0 || cover === 0;
  });
}

const UNREACHED = 255;
const DANGER_WEIGHT = 64;
/** How crooked and dangerous the way to each cell is. Every search writes a cell before reading it. */
const detour = new Uint16Array(STRIDE * STRIDE);

/** Cheapest ways out from the origins. Between equals it takes the safest, then the straightest. */
export function findPaths(
  board: Board,
  walker: Walker,
  origins: readonly Cell[],
  budget = UNREACHED - 1,
): Paths {
  const { cost: ground, level, danger } = footingFor(board, walker);
  const { climbs, inbound, sureFooted, toll } = walker;
  const spent = blankSheet(ground.length).fill(UNREACHED);
  const entered = blankSheet(ground.length);
  const queues: Cell[][] = [[...origins]];
  const cells: Cell[] = [];
  for (const origin of origins) {
    spent[origin] = 0;
    detour[origin] = 0;
  }

  for (let total = 0; total < queues.length; total++) {
    for (const from of queues[total] ?? []) {
      if (spent[from] !== total) continue;
      cells.push(from);
      if (total >= budget) continue;
      for (let direction = 0; direction < STEPS.length; direction++) {
        const step = STEPS[direction] ?? 0;
        const to = from + step;
        const base = to >= 0 && to < ground.length ? ground[to] : 0;
        if (!base || (spent[to] ?? 0) <= total) continue;
        const diagonal = direction > 3;
        const vertical = step > 0 ? STRIDE : -STRIDE;
        if (diagonal && !ground[from + vertical] && !ground[to - vertical]) continue;
        const rise = climbs ? 0 : ((level[to] ?? 0) - (level[from] ?? 0)) * (inbound ? -1 : 1);
        if (rise > 1) continue;
        const cost = total + (rise > 0 ? 2 : sureFooted ? 1 : base) + (toll?.(to) ?? 0);
        const bother = (detour[from] ?? 0) + (diagonal ? 1 : 0) + (danger[to] ?? 0) * DANGER_WEIGHT;
        const known = spent[to] ?? 0;
        if (cost > budget || cost > known || (cost === known && bother >= (detour[to] ?? 0))) continue;
        if (cost < known) {
          queues[cost] ??= [];
          queues[cost].push(to);
        }
        spent[to] = cost;
        detour[to] = bother;
        entered[to] = direction;
      }
    }
  }

  const cost = (cell: Cell) => ((spent[cell] ?? UNREACHED) === UNREACHED ? Infinity : (spent[cell] ?? 0));
  const to = (cell: Cell) => {
    const path: Cell[] = [];
    for (let at = cell; cost(at) > 0 && cost(at) < Infinity; at -= STEPS[entered[at] ?? 0] ?? 0)
      path.unshift(at);
    return path;
  };
  return { cells, cost, to };
}
