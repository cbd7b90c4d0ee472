import { clamp, times } from '../../basics/lists.ts';
import type { Field } from '../../battle/figure.ts';
import { type Cell, cellAt, xOf, yOf } from '../../board/cell.ts';
import type { Flourish } from '../playback.ts';
import { quiet } from '../theme.ts';
import { memo } from '../widgets/memo.ts';
import { type Daub, daubsOf, drawCell, type Overlay } from './map.ts';

type Pair = readonly [string, string];

const alike = (one?: Daub, other?: Daub) =>
  one === other || (one?.ink === other?.ink && one?.text === other?.text && one?.wash === other?.wash);

/** One row of a board. A key changes few cells, so only those are drawn again. */
class Strip {
  private readonly tiles: string[] = [];
  private readonly daubs: (Daub | undefined)[] = [];
  private cursor?: Cell;
  private line = '';

  constructor(
    private readonly field: Field,
    private readonly first: Cell,
    private readonly length: number,
    private readonly sides: Pair,
  ) {}

  draw(daubs: ReadonlyMap<Cell, Daub>, cursor: Cell | undefined): string {
    let changed = false;
    for (let x = 0; x < this.length; x++) {
      const cell = this.first + x;
      const daub = daubs.get(cell);
      if (this.line && (cell === cursor) === (cell === this.cursor) && alike(daub, this.daubs[x])) continue;
      this.tiles[x] = drawCell(this.field, cell, daub, cell === cursor);
      this.daubs[x] = daub;
      changed = true;
    }
    this.cursor = cursor;
    if (changed) this.line = this.sides.join(this.tiles.join(''));
    return this.line;
  }
}

/** The top or foot of the map's frame, with an arrow where there is more beyond it. */
function edge([left, right]: Pair, arrow: string | undefined, columns: number): string {
  const half = '─'.repeat(columns - 1);
  return quiet(left + half) + (arrow?.repeat(2) ?? quiet('──')) + quiet(half + right);
}

/** The part of a board that is on screen. It moves only when its focus nears an edge. */
export class Camera {
  private left = 0;
  private top = 0;
  private shown = { columns: 0, rows: 0 };
  private readonly strips = memo<Strip[]>();
  private readonly edges = memo<Pair>();

  /** The cell at a place on the screen, where the map's frame starts on the second row. */
  cellAt(column: number, row: number): Cell | undefined {
    const [x, y] = [(column - 1) >> 1, row - 2];
    const inside = x >= 0 && y >= 0 && x < this.shown.columns && y < this.shown.rows;
    return inside ? cellAt(this.left + x, this.top + y) : undefined;
  }

  rows(
    field: Field,
    overlay: Overlay,
    flourish: Flourish | undefined,
    columns: number,
    rows: number,
  ): string[] {
    const { width, height } = field.board;
    const actor = field.figures[(flourish && 'unit' in flourish && flourish.unit) || (field.acting ?? '')];
    const focus =
      (flourish && 'at' in flourish ? flourish.at : undefined) ??
      overlay.cursor ??
      actor?.at ??
      overlay.focus;
    const follow = (start: number, at: number, shown: number, whole: number) =>
      clamp(clamp(start, at - shown + 5, at - 4), 0, whole - shown);
    this.left = follow(this.left, focus === undefined ? this.left + 4 : xOf(focus), columns, width);
    this.top = follow(this.top, focus === undefined ? this.top + 4 : yOf(focus), rows, height);
    this.shown = { columns, rows };
    const strips = this.strips([field, field.board, this.left, this.top, columns, rows], () =>
      times(rows, (y) => new Strip(field, cellAt(this.left, this.top + y), columns, this.sides(field, y))),
    );
    const [above, below] = this.edges([this.top > 0, this.top + rows < height, columns], () => [
      edge(['┌', '┐'], this.top > 0 ? '▲' : undefined, columns),
      edge(['└', '┘'], this.top + rows < height ? '▼' : undefined, columns),
    ]);
    const daubs = daubsOf(field, overlay, flourish);
    return [above, ...strips.map((strip) => strip.draw(daubs, overlay.cursor)), below];
  }

  private sides({ board }: Field, y: number): Pair {
    const { columns, rows } = this.shown;
    const side = (more: boolean, arrow: string) => (more && y >> 1 === rows >> 2 ? arrow : quiet('│'));
    return [side(this.left > 0, '◀'), side(this.left + columns < board.width, '▶')];
  }
}
