import { best, times } from '../../../basics/lists.ts';
import { must } from '../../../basics/refusal.ts';
import type { Fight } from '../../../battle/fight.ts';
import { allCells, type Board, boardWith, codeAt, inside, levelAt, regionAt } from '../../../board/board.ts';
import { type Cell, cellAt, STEPS, xOf, yOf } from '../../../board/cell.ts';

/** A zone is about this many cells each way. */
const [WIDE, TALL] = [6, 4.7];
/** What spreading over a wall, a bank or a ledge takes from a claim, in zone widths. */
const CROSSING = 0.25;
/** The map is cut so many times, each holding back the zones that came out large. */
const [TRIES, CORRECTION] = [6, 0.15];

const SIDES = STEPS.slice(0, 4);

function featureAt(board: Board, cell: Cell): string {
  const code = codeAt(board, cell);
  return '#+X'.includes(code) ? 'wall' : '~:='.includes(code) ? 'gap' : `${levelAt(board, cell)}`;
}

interface Seed {
  readonly letter: string;
  readonly x: number;
  readonly y: number;
  handicap: number;
}

/** Each zone spreads from its seed, the strongest claim first. */
function grow(board: Board, seeds: readonly Seed[], wide: number, tall: number): Map<Cell, string> {
  const claimOn = (seed: Seed, cell: Cell, crossed: number) => {
    const far = Math.max(Math.abs(xOf(cell) - seed.x) / wide, Math.abs(yOf(cell) - seed.y) / tall);
    return { seed, cell, crossed, strength: -far - CROSSING * crossed - seed.handicap };
  };
  let claims = seeds.map((seed) => claimOn(seed, cellAt(Math.round(seed.x), Math.round(seed.y)), 0));
  const letters = new Map<Cell, string>();
  while (claims.length) {
    const { seed, cell: from, crossed } = must(best(claims, ({ strength }) => strength));
    letters.set(from, seed.letter);
    claims = claims.filter(({ cell }) => cell !== from);
    for (const cell of SIDES.map((step) => from + step))
      if (inside(board, cell) && !letters.has(cell))
        claims.push(claimOn(seed, cell, crossed + Number(featureAt(board, cell) !== featureAt(board, from))));
  }
  return letters;
}

/** A spur one cell wide would make a border hard to read. */
function smooth(letters: Map<Cell, string>): string[] {
  const cells = [...letters.keys()];
  for (const cell of [...cells, ...cells].reverse()) {
    const beside = SIDES.flatMap((step) => letters.get(cell + step) ?? []);
    const count = (letter?: string) => beside.filter((other) => other === letter).length;
    const most = best(beside, count);
    if (most && count(most) > count(letters.get(cell))) letters.set(cell, most);
  }
  return cells.sort((one, other) => one - other).flatMap((cell) => letters.get(cell) ?? []);
}

/** One letter for each cell. The seeds stand in a grid, and their letters go odd and even like a chessboard. */
export function cutZones(board: Board): string {
  const across = Math.max(1, Math.round(board.width / WIDE));
  const down = Math.max(1, Math.round(board.height / TALL));
  const [wide, tall] = [board.width / across, board.height / down];
  const seeds = times(across * down, (index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const [x, y] = [(column + 0.5) * wide - 0.5, (row + 0.5) * tall - 0.5];
    return { letter: String.fromCharCode(48 + 2 * index + ((column + row) % 2)), x, y, handicap: 0 };
  });
  const cuts = times(TRIES, () => {
    const letters = smooth(grow(board, seeds, wide, tall));
    let unevenness = 0;
    for (const seed of seeds) {
      const excess = letters.filter((letter) => letter === seed.letter).length / (wide * tall) - 1;
      seed.handicap += CORRECTION * excess;
      unevenness = Math.max(unevenness, Math.abs(excess));
    }
    return { letters, unevenness };
  });
  // The earliest cut that is even enough keeps closest to the features.
  return must(best(cuts, ({ unevenness }) => -Math.max(0.25, unevenness))).letters.join('');
}

/** Once a battle: whatever is wrecked later, the zones stay. */
export function drawZones(fight: Fight): void {
  const regions = cutZones(fight.board);
  fight.battle.board = boardWith(fight.board, { regions });
  fight.emit({ type: 'regions', regions });
}

/** The cell's own zone, and every zone up to so many borders away. */
export function zonesWithin(board: Board, from: Cell, borders: number): Set<string | undefined> {
  const zones = new Set([regionAt(board, from)]);
  for (let crossed = 0; crossed < borders; crossed++)
    for (const cell of allCells(board).filter((at) => zones.has(regionAt(board, at))))
      for (const step of SIDES) zones.add(regionAt(board, cell + step));
  return zones;
}
