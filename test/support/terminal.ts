import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { keepSettings, loadSettings } from '../../src/play/settings.ts';
import { runScreens } from '../../src/ui/run.ts';

const CODES = {
  Enter: '\r',
  Esc: '\x1b',
  Tab: '\t',
  Space: ' ',
  Up: '\x1b[A',
  Down: '\x1b[B',
  Right: '\x1b[C',
  Left: '\x1b[D',
};

/** Points the game at a new, empty saves folder, with animation off. */
export function freshSaves({ tips = false } = {}) {
  process.env.CAVALRY_SAVES = mkdtempSync(join(tmpdir(), 'cavalry-'));
  keepSettings({ ...loadSettings(), animation: 'off', tips });
  return process.env.CAVALRY_SAVES;
}

/** The real screens, on an emulated terminal. */
export class FakeTerminal {
  written = '';
  readonly input = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {}, ref() {}, unref() {} });

  constructor({ columns = 80, rows = 24, depth = 24 } = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const write = (text, _, done) => {
      this.written += text;
      this.emulator.write(text);
      done();
    };
    this.output = Object.assign(new Writable({ decodeStrings: false, write }), {
      isTTY: true,
      columns,
      rows,
      getColorDepth: () => depth,
    });
  }

  async start(options = {}) {
    this.finished = runScreens({ ...options, input: this.input, output: this.output });
    return this.settle();
  }

  async settle() {
    await setImmediate();
    await new Promise((done) => this.emulator.write('', done));
    return this;
  }

  /** Names such as `Enter`, or characters to type. */
  async press(...keys) {
    for (const key of keys) {
      this.input.write(CODES[key] ?? key);
      if (key === 'Esc') await setTimeout(60);
      await this.settle();
    }
    return this;
  }

  click(column, row) {
    return this.press(`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`);
  }

  async waitFor(text) {
    for (let tries = 0; !this.text.includes(text); tries++) {
      if (tries > 300) throw new Error(`"${text}" never appeared on:\n${this.text}`);
      await setTimeout(10);
      await this.settle();
    }
    return this;
  }

  async resize(columns, rows) {
    this.emulator.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    return this.settle();
  }

  async quit() {
    this.input.write('\x03');
    await this.finished;
  }

  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      active.getLine(y).translateToString().trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  /** The words inside a box, however they were wrapped. */
  get boxed() {
    const top = this.lines.findIndex((line) => line.includes('╭'));
    const left = this.lines[top].indexOf('╭');
    return this.lines
      .slice(top + 1)
      .map((line) => line.slice(left + 1, -1).trim())
      .join(' ');
  }

  get footer() {
    return this.lines.at(-1);
  }

  cell(x, y) {
    return this.emulator.buffer.active.getLine(y).getCell(x);
  }
}

export const openTerminal = (start = {}, size = {}) => new FakeTerminal(size).start(start);
