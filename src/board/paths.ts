import { type Board, perBoard, terrainAt } from './board.ts';
import { type Cell, cornerSteps, STEPS, STRIDE, spanOf, xOf, yOf } from './cell.ts';
import { type Relief, reliefOf, sheetFor } from './relief.ts';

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
  /** Cells that it may not enter. */
  readonly barred?: readonly Cell[];
  /** Only the way to this cell is wanted, and the search may miss any other. */
  readonly only?: Cell;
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
type Footing = Pick<Relief, 'costs' | 'levels' | 'dangers'>;

const footings = perBoard(() => new Map<number, Footing>());

function surveyFooting(board: Board, size: number, flying = false, smashes = false): Footing {
  const ground = reliefOf(board);
  const [costs, levels, dangers] = [sheetFor(board), sheetFor(board), sheetFor(board)];
  const steps = cornerSteps(size);
  for (let y = 0; y <= board.height - spanOf(size); y++)
    for (let at = y * STRIDE, last = at + board.width - spanOf(size); at <= last; at++) {
      let cost = 1;
      let level = 0;
      let danger = 0;
      for (let index = 0; !flying && cost && index < steps.length; index++) {
        const cell = at + (steps[index] ?? 0);
        const own = smashes && terrainAt(board, cell).breaks ? 1 : (ground.costs[cell] ?? 0);
        cost = own && Math.max(cost, own);
        level = Math.max(level, ground.levels[cell] ?? 0);
        danger |= ground.dangers[cell] ?? 0;
      }
      costs[at] = cost;
      levels[at] = level;
      dangers[at] = danger;
    }
  return { costs, levels, dangers };
}

function footingFor(board: Board, { size, flying, smashes }: Walker): Footing {
  if (size <= 1 && !flying && !smashes) return reliefOf(board);
  const key = spanOf(size) * 4 + (flying ? 2 : 0) + (smashes ? 1 : 0);
  const footing = footings(board).get(key) ?? surveyFooting(board, size, flying, smashes);
  footings(board).set(key, footing);
  return footing;
}

/** Whether the terrain lets it end a move here. A flier may hover over a chasm, but not inside a wall. */
export function canStand(board: Board, { size, flying, smashes }: Walker, at: Cell): boolean {
  const { costs, covers } = reliefOf(board);
  for (const step of cornerSteps(size)) {
    const cell = at + step;
    if (costs[cell]) continue;
    if (flying ? covers[cell] !== 0 : !(smashes && terrainAt(board, cell).breaks)) return false;
  }
  return true;
}

const UNREACHED = 255;
const DANGER_WEIGHT = 64;
/** How crooked and dangerous the way to each cell is. Every search writes a cell before reading it. */
const detour = new Uint16Array(STRIDE * STRIDE);

class Search implements Paths {
  constructor(
    readonly cells: readonly Cell[],
    private readonly spent: Uint8Array,
    private readonly entered: Uint8Array,
  ) {}

  cost(cell: Cell): number {
    const spent = this.spent[cell] ?? UNREACHED;
    return spent === UNREACHED ? Infinity : spent;
  }

  to(cell: Cell): Cell[] {
    const path: Cell[] = [];
    for (
      let at = cell;
      this.cost(at) > 0 && this.cost(at) < Infinity;
      at -= STEPS[this.entered[at] ?? 0] ?? 0
    )
      path.push(at);
    return path.reverse();
  }
}

const NOWHERE: readonly Cell[] = [];

/** Cheapest ways out from the origins. Between equals it takes the safest, then the straightest. */
export function findPaths(
  board: Board,
  walker: Walker,
  origins: readonly Cell[],
  budget = UNREACHED - 1,
): Paths {
  const { costs: ground, levels: level, dangers: danger } = footingFor(board, walker);
  const { climbs, inbound, sureFooted, toll, barred = NOWHERE, only = -1 } = walker;
  const spent = sheetFor(board).fill(UNREACHED);
  const entered = sheetFor(board);
  const queues: Cell[][] = [origins.slice()];
  const cells: Cell[] = [];
  // No way improves on a cost of nothing.
  for (const cell of barred) spent[cell] = 0;
  for (const origin of origins) {
    spent[origin] = 0;
    detour[origin] = 0;
  }

  for (let total = 0; total < queues.length; total++) {
    for (const from of queues[total] ?? NOWHERE) {
      if (spent[from] !== total) continue;
      cells.push(from);
      if (total >= budget) continue;
      if (only >= 0) {
        const beeline = Math.max(Math.abs(xOf(only) - xOf(from)), Math.abs(yOf(only) - yOf(from)));
        if (total + beeline > Math.min(budget, spent[only] ?? 0)) continue;
      }
      const height = level[from] ?? 0;
      for (let direction = 0; direction < STEPS.length; direction++) {
        const step = STEPS[direction] ?? 0;
        const to = from + step;
        const base = to >= 0 && to < ground.length ? ground[to] : 0;
        const known = base ? (spent[to] ?? 0) : 0;
        if (!base || known <= total) continue;
        const diagonal = direction > 3;
        const vertical = step > 0 ? STRIDE : -STRIDE;
        if (diagonal && !ground[from + vertical] && !ground[to - vertical]) continue;
        const rise = climbs ? 0 : inbound ? height - (level[to] ?? 0) : (level[to] ?? 0) - height;
        if (rise > 1) continue;
        const cost =
          total + (rise > 0 ? 2 : sureFooted ? 1 : base) + (toll ? Math.min(UNREACHED, toll(to)) | 0 : 0);
        const bother = (detour[from] ?? 0) + (diagonal ? 1 : 0) + (danger[to] ?? 0) * DANGER_WEIGHT;
        if (cost > budget || cost > known || (cost === known && bother >= (detour[to] ?? 0))) continue;
        if (cost < known) {
          while (queues.length <= cost) queues.push([]);
          queues[cost]?.push(to);
        }
        spent[to] = cost;
        detour[to] = bother;
        entered[to] = direction;
      }
    }
  }
  for (const cell of barred) if (!origins.includes(cell)) spent[cell] = UNREACHED;
  return new Search(cells, spent, entered);
}
