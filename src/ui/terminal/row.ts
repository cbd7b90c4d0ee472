import { asciiFor } from './ascii.ts';
import { type Cells, cellsOf } from './cells.ts';
import { PLAIN } from './styles.ts';

interface Stroke {
  readonly line: string;
  readonly x: number;
  readonly left: number;
  readonly right: number;
}

function put(row: Cells, { line, x, left, right }: Stroke): void {
  const { chars, styles } = cellsOf(line);
  const [from, to] = [Math.max(x, left), Math.min(x + chars.length, right)];
  if (from >= to) return;
  // Half of a wide character cannot be shown, whether it is the old one that is cut or the new.
  if (row.chars[from] === '') row.chars[from - 1] = ' ';
  if (row.chars[to] === '') row.chars[to] = ' ';
  for (let column = from; column < to; column++) {
    row.chars[column] = chars[column - x] ?? ' ';
    row.styles[column] = styles[column - x] ?? PLAIN;
  }
  if (row.chars[from] === '') row.chars[from] = ' ';
  if (chars[to - x] === '') row.chars[to - 1] = ' ';
}

/** A row of the screen, as the lines written on it. Most rows are as they were, and never need their cells. */
export class Row {
  private readonly strokes: Stroke[] = [];
  private drawn?: Cells;

  constructor(
    private readonly width: number,
    private readonly ascii = false,
  ) {}

  /** Only the columns from `left` up to `right` are touched. */
  write(line: string, x: number, left: number, right: number): void {
    if (line) this.strokes.push({ line, x, left, right });
  }

  equals(other: Row | undefined): boolean {
    return (
      other?.ascii === this.ascii &&
      other.strokes.length === this.strokes.length &&
      other.strokes.every(({ line, x, left, right }, index) => {
        const own = this.strokes[index];
        return own?.line === line && own.x === x && own.left === left && own.right === right;
      })
    );
  }

  get cells(): Cells {
    if (this.drawn) return this.drawn;
    const cells: Cells = {
      chars: new Array(this.width).fill(' '),
      styles: new Array(this.width).fill(PLAIN),
    };
    for (const stroke of this.strokes) put(cells, stroke);
    this.drawn = this.ascii ? { ...cells, chars: cells.chars.map(asciiFor) } : cells;
    return this.drawn;
  }
}
