// Ink's own last step re-reads the whole screen for every frame. This is the one file that leans on its insides.
import Output from '../../../node_modules/ink/build/output.js';
import { asciiFor } from './ascii.ts';
import { type Cells, cellsOf } from './cells.ts';
import { restyle } from './styles.ts';

interface Clip {
  x1?: number;
  x2?: number;
  y1?: number;
  y2?: number;
}

type Operation =
  | {
      type: 'write';
      x: number;
      y: number;
      text: string;
      transformers: ((line: string, index: number) => string)[];
    }
  | { type: 'clip'; clip: Clip }
  | { type: 'unclip' };

interface InkOutput {
  width: number;
  height: number;
  operations: Operation[];
}

const blankRow = (width: number): Cells => ({
  chars: new Array(width).fill(' '),
  styles: new Array(width).fill(''),
});

function put(row: Cells, line: string, x: number, left: number, right: number): void {
  const { chars, styles } = cellsOf(line);
  const [from, to] = [Math.max(x, left), Math.min(x + chars.length, right)];
  if (from >= to) return;
  // Half of a wide character cannot be shown, whether it is the old one that is cut or the new.
  if (row.chars[from] === '') row.chars[from - 1] = ' ';
  if (row.chars[to] === '') row.chars[to] = ' ';
  for (let column = from; column < to; column++) {
    row.chars[column] = chars[column - x] ?? ' ';
    row.styles[column] = styles[column - x] ?? '';
  }
  if (row.chars[from] === '') row.chars[from] = ' ';
  if (chars[to - x] === '') row.chars[to - 1] = ' ';
}

function rasterize({ width, height, operations }: InkOutput): Cells[] {
  const rows = Array.from({ length: height }, () => blankRow(width));
  const clips: Clip[] = [];
  for (const operation of operations) {
    if (operation.type === 'clip') clips.push(operation.clip);
    else if (operation.type === 'unclip') clips.pop();
    else {
      const { x1 = 0, x2 = width, y1 = 0, y2 = height } = clips.at(-1) ?? {};
      operation.text.split('\n').forEach((text, index) => {
        const y = operation.y + index;
        const row = y >= y1 && y < y2 ? rows[y] : undefined;
        const line = operation.transformers.reduce((result, transform) => transform(result, index), text);
        if (row) put(row, line, operation.x, Math.max(0, x1), Math.min(width, x2));
      });
    }
  }
  return rows;
}

/** Draws Ink's frames by sending only the cells that changed. */
export class Painter {
  ascii = false;
  private shown: Cells[] = [];

  /** The next frame is drawn whole, on a cleared screen. */
  forget(): void {
    this.shown = [];
  }

  /** The row with a menu's marker on it: an arrow, then inverse text. */
  get markedRow(): number {
    const arrow = this.ascii ? '>' : '▶';
    return this.shown.findIndex(({ chars, styles }) =>
      chars.some((char, x) => char === arrow && styles[x] === '1' && styles[x + 1] === '7'),
    );
  }

  private changes(rows: readonly Cells[]): string {
    let out = this.shown.length ? '' : '\u001b[0m\u001b[2J';
    // Every frame leaves the terminal's pen plain.
    let pen = '';
    rows.forEach(({ chars, styles }, y) => {
      const old = this.shown[y];
      let cursor = -1;
      for (let x = 0; x < chars.length; x++) {
        if (this.ascii) chars[x] = asciiFor(chars[x] ?? '');
        const char = chars[x];
        if (char === '' || (char === (old?.chars[x] ?? ' ') && styles[x] === (old?.styles[x] ?? '')))
          continue;
        if (cursor < 0) out += `\u001b[${y + 1};${x + 1}H`;
        else if (cursor < x) out += `\u001b[${x - cursor > 1 ? x - cursor : ''}C`;
        const style = styles[x] ?? '';
        if (style !== pen) out += restyle(pen, style);
        pen = style;
        out += char;
        // Terminals disagree about how wide some characters are, so the cursor is placed afresh after one.
        cursor = chars[x + 1] === '' ? -1 : x + 1;
      }
    });
    this.shown = [...rows];
    return out && `\u001b[?2026h${out}\u001b[0m\u001b[?2026l`;
  }

  /** Runs one of Ink's renders with this painter as its last step. */
  during(render: () => void): void {
    const stock = Output.prototype.get;
    const painter = this;
    Output.prototype.get = function get() {
      const frame = this as unknown as InkOutput;
      return { output: painter.changes(rasterize(frame)), height: frame.height };
    };
    try {
      render();
    } finally {
      Output.prototype.get = stock;
    }
  }
}
