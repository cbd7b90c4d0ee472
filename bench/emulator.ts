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
  readonly terminal: Xterm.Terminal;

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

  write(written: string | Uint8Array): void {
    this.terminal.write(written);
  }

  private async rows<T>(read: (y: number) => T): Promise<T[]> {
    await new Promise<void>((done) => this.terminal.write('', done));
    return Array.from({ length: this.terminal.rows }, (_, y) => read(y));
  }

  after(written: string): Promise<Run[][]> {
    this.write(written);
    return this.rows((y) => this.runsOf(y));
  }

  async text(): Promise<string> {
    return (await this.rows((y) => this.terminal.buffer.active.getLine(y)?.translateToString())).join('\n');
  }
}
