/** A place on the board as one number, `100 * y + x`: 412 is row 4, column 12. */
export type Cell = number;

export const STRIDE = 100;

export const cellAt = (x: number, y: number): Cell => y * STRIDE + x;
export const xOf = (cell: Cell) => cell % STRIDE;
export const yOf = (cell: Cell) => Math.floor(cell / STRIDE) | 0;
export const cellName = (cell: Cell) => `${xOf(cell)},${yOf(cell)}`;

export function parseCell(text: string): Cell | undefined {
  const match = /^(\d\d?),(\d\d?)$/.exec(text);
  return match ? cellAt(Number(match[1]), Number(match[2])) : undefined;
}

/** The eight steps, straight ones first. Adding one to a cell gives its neighbour. */
export const STEPS = [1, -1, STRIDE, -STRIDE, STRIDE + 1, STRIDE - 1, 1 - STRIDE, -1 - STRIDE] as const;

/** Anything that takes up room. `at` is its top left cell. */
export interface Body {
  readonly at: Cell;
  readonly size: number;
}

export const spot = (at: Cell): Body => ({ at, size: 1 });

/** Cells along one side: size ½ fills a whole cell. */
export const spanOf = (size: number) => Math.ceil(size);

const squares: (readonly number[])[] = [];

/** From a body's top left cell to each of its cells. */
export function cornerSteps(size: number): readonly number[] {
  const span = spanOf(size);
  squares[span] ??= Array.from({ length: span * span }, (_, index) =>
    cellAt(index % span, Math.floor(index / span)),
  );
  return squares[span];
}

export const footprint = ({ at, size }: Body): Cell[] =>
  size <= 1 ? [at] : cornerSteps(size).map((step) => at + step);

/** Steps between the nearest edges: 1 is adjacent, 0 is overlapping. */
export function distance(a: Body, b: Body): number {
  const dx = xOf(b.at) - xOf(a.at);
  const dy = yOf(b.at) - yOf(a.at);
  const first = spanOf(a.size) - 1;
  const second = spanOf(b.size) - 1;
  return Math.max(0, dx - first, -dx - second, dy - first, -dy - second);
}

/** The vector from one body's centre to another's. */
export function offset(from: Body, to: Body): [dx: number, dy: number] {
  const shift = (spanOf(to.size) - spanOf(from.size)) / 2;
  return [xOf(to.at) - xOf(from.at) + shift, yOf(to.at) - yOf(from.at) + shift];
}

/** The one of the eight steps that best leads from one body towards another; 0 if they coincide. */
export function heading(from: Body, to: Body): number {
  const [dx, dy] = offset(from, to);
  const part = (along: number, across: number) =>
    Math.abs(along) * 2 > Math.abs(across) ? Math.sign(along) : 0;
  return cellAt(part(dx, dy), part(dy, dx));
}
