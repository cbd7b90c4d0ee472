// Ink's own last step re-reads the whole screen for every frame. This is the one file that leans on its insides.
import Output from '../../../node_modules/ink/build/output.js';
import reconciler from '../../../node_modules/ink/build/reconciler.js';
import { Display } from './display.ts';
import { Row } from './row.ts';
import { Style } from './styles.ts';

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

const INVERSE = Style.of(['7']);

function rowsOf({ width, height, operations }: InkOutput, ascii: boolean): Row[] {
  const rows = Array.from({ length: height }, () => new Row(width, ascii));
  const clips: Clip[] = [];
  for (const operation of operations) {
    if (operation.type === 'clip') clips.push(operation.clip);
    else if (operation.type === 'unclip') clips.pop();
    else {
      const { x1 = 0, x2 = width, y1 = 0, y2 = height } = clips.at(-1) ?? {};
      const [left, right] = [Math.max(0, x1), Math.min(width, x2)];
      operation.text.split('\n').forEach((text, index) => {
        const y = operation.y + index;
        const line = operation.transformers.reduce((result, transform) => transform(result, index), text);
        if (y >= y1 && y < y2) rows[y]?.write(line, operation.x, left, right);
      });
    }
  }
  return rows;
}

/** Draws Ink's frames by sending only the cells that changed. */
export class Painter {
  ascii = false;
  private display = new Display();

  /** The next frame is drawn whole, on a cleared screen. */
  forget(): void {
    this.display = new Display();
  }

  /** The row with a menu's marker on it: an arrow and a space, in inverse. */
  get markedRow(): number {
    const arrow = this.ascii ? '>' : '▶';
    return this.display.shown.findIndex(({ cells: { chars, styles } }) =>
      chars.some((char, x) => char === arrow && chars[x + 1] === ' ' && styles[x] === INVERSE),
    );
  }

  /** Runs one of Ink's renders, or a change of state, to its end with this painter as its last step. */
  during(render: () => void): void {
    const stock = Output.prototype.get;
    const painter = this;
    Output.prototype.get = function get() {
      const frame = this as unknown as InkOutput;
      return {
        output: painter.display.show(rowsOf(frame, painter.ascii), frame.width),
        height: frame.height,
      };
    };
    try {
      reconciler.flushSyncFromReconciler(render);
    } finally {
      Output.prototype.get = stock;
    }
  }
}
