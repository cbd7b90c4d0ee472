import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Emulator } from './emulator.ts';
import type { Report, Usage } from './tty.ts';

const PATIENCE_MS = 30_000;

/** The bundled program in a process of its own, on what it takes for a terminal of 120x40. */
export class Running {
  readonly child: ChildProcess;
  readonly emulator = new Emulator(120, 40);
  readonly closed: Promise<unknown[]>;
  bytes = 0;
  lastByteAt = 0;
  errors = '';
  raw = false;

  /** `folder` holds the bundle, with `tty.ts` built beside it. */
  constructor(folder: string, words: readonly string[], detached = false) {
    const tty = pathToFileURL(join(folder, 'tty.js')).href;
    this.child = spawn(process.execPath, ['--import', tty, join(folder, 'cavalry.js'), ...words], {
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
      env: { ...process.env, TERM: 'xterm-256color' },
      detached,
    });
    this.closed = once(this.child, 'close');
    this.child.stdout?.on('data', (data: Buffer) => {
      this.lastByteAt = performance.now();
      this.bytes += data.length;
      this.emulator.write(data);
    });
    this.child.stderr?.on('data', (data) => {
      this.errors += data;
    });
    this.child.on('message', (report: Report) => {
      if ('raw' in report) this.raw = report.raw;
      else this.child.emit('usage', report);
    });
  }

  async until(wanted: (screen: string) => boolean): Promise<void> {
    const began = performance.now();
    while (!wanted(await this.emulator.text())) {
      if (performance.now() - began > PATIENCE_MS)
        throw new Error(`The game is stuck at:\n${await this.emulator.text()}\n${this.errors}`);
      await sleep(2);
    }
  }

  /** Gives the screen once the key has been answered. */
  async press(key: string): Promise<string> {
    const { bytes } = this;
    this.child.stdin?.write(key);
    await this.until(() => this.bytes > bytes);
    return this.emulator.text();
  }

  async usage(): Promise<Usage> {
    this.child.send('usage');
    return (await once(this.child, 'usage'))[0];
  }

  async quit(): Promise<void> {
    this.child.stdin?.end('\x03');
    await this.closed;
  }
}
