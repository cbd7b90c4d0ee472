import { createRequire } from 'node:module';
import type Xterm from '@xterm/headless';

const { Terminal } = createRequire(import.meta.url)('@xterm/headless') as typeof Xterm;

/** Neighbouring cells that look alike. A colour is a palette index, 0xRRGGBB, or -1 for the default. */
export interface Run {
  text: string;
  readonly column: number;
  readonly fore: number;
  readonly back: number;
  readonly bold: boolean;
  readonly inverse: boolean;
}

/** Turns what the game wrote into what a terminal would show. */
export class Emulator {
  private readonly terminal: Xterm.Terminal;

  constructor(columns: number, rows: number) {
    this.terminal = new Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  private runsOf(y: number): Run[] {
    const runs: Run[] = [];
    const line = this.terminal.buffer.active.getLine(y);
    for (let column = 0; column < this.terminal.cols; column++) {
      const cell = line?.getCell(column);
      if (!cell) break;
      const look = {
        fore: cell.getFgColor(),
        back: cell.getBgColor(),
        bold: !!cell.isBold(),
        inverse: !!cell.isInverse(),
      };
      const last = runs.at(-1);
      const text = cell.getChars() || ' ';
      if (
        last?.fore === look.fore &&
        last.back === look.back &&
        last.bold === look.bold &&
        last.inverse === look.inverse
      )
        last.text += text;
      else runs.push({ text, column, ...look });
    }
    return runs;
  }

  async after(written: string): Promise<Run[][]> {
    await new Promise<void>((done) => this.terminal.write(written, done));
    return Array.from({ length: this.terminal.rows }, (_, y) => this.runsOf(y));
  }
}
