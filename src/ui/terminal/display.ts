import { Pen } from './pen.ts';
import { Row } from './row.ts';
import { type Span, spansBetween } from './spans.ts';

interface Shift {
  readonly top: number;
  readonly bottom: number;
  readonly by: number;
}

const SHIFTS = [1, -1, 2, -2, 3, -3];
/** Scrolling is worth its codes once it spares this many rows. */
const SPARED = 4;

/** The block of rows, if any, that has only moved up or down. */
function shiftBetween(
  shown: readonly Row[],
  rows: readonly Row[],
  changed: readonly boolean[],
): Shift | undefined {
  let best: Shift | undefined;
  let most = SPARED - 1;
  for (const by of SHIFTS) {
    let [start, spared] = [0, 0];
    for (let y = 0; y < rows.length; y++) {
      if (!rows[y]?.equals(shown[y + by])) {
        start = y + 1;
        spared = 0;
      } else if (changed[y] && ++spared > most) {
        most = spared;
        best = { top: start + Math.min(0, by), bottom: y + Math.max(0, by), by };
      }
    }
  }
  return best;
}

/** A change of colours costs more than a move, so cells with a background are sent colour by colour. */
function inSendingOrder(spans: readonly Span[]): Span[] {
  const order = (one: string, other: string) => (one < other ? -1 : Number(one > other));
  const painted = spans
    .filter(({ style }) => style.back)
    .sort((a, b) => order(a.style.fore, b.style.fore) || order(a.style.back, b.style.back));
  return painted.concat(spans.filter(({ style }) => !style.back));
}

/** What the terminal is showing, and the fewest bytes that make it show something else. */
export class Display {
  private readonly pen = new Pen();
  shown: Row[] = [];

  private scroll({ top, bottom, by }: Shift, blank: Row): void {
    const before = this.shown;
    const inside = (y: number) => y >= top && y <= bottom;
    this.shown = before.map((row, y) => (inside(y) ? (inside(y + by) && before[y + by]) || blank : row));
    this.pen.scroll(top, bottom, by);
  }

  show(rows: readonly Row[], width: number): string {
    const { pen } = this;
    const blank = new Row(width);
    if (!this.shown.length) pen.clearScreen();
    const changed = rows.map((row, y) => !row.equals(this.shown[y]));
    const shift = changed.filter(Boolean).length >= SPARED && shiftBetween(this.shown, rows, changed);
    if (shift) this.scroll(shift, blank);
    const spans: Span[] = [];
    this.shown = rows.map((row, y) => {
      const old = this.shown[y] ?? blank;
      if (shift ? row.equals(old) : !changed[y]) return old;
      spans.push(...spansBetween(old.cells, row.cells, y));
      return row;
    });
    for (const span of inSendingOrder(spans)) pen.draw(span, width);
    return pen.lift();
  }
}
