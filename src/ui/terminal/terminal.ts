import { Writable } from 'node:stream';
import { type Instance, render } from 'ink';
import { createElement, type ReactNode, useState } from 'react';
import { Painter } from './painter.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The other screen, no cursor, no wrapping at the last column, and pastes marked as such. */
const ENTER = '\u001b[?1049h\u001b[?25l\u001b[?7l\u001b[?2004h';
const MOUSE_ON = '\u001b[?1000h\u001b[?1006h';
const MOUSE_OFF = '\u001b[?1006l\u001b[?1000l';
const LEAVE = '\u001b[0m\u001b[?2004l\u001b[?7h\u001b[?25h\u001b[?1049l';

/** The player's terminal, for as long as the game has it. */
export class Terminal {
  readonly painter = new Painter();
  private ink?: Instance;
  private setFrame?: (frame: ReactNode) => void;
  private held = false;
  private mouse = false;
  private drawing = false;
  /** Ink writes here, so that only frames drawn by the painter get through. */
  private readonly outlet = new Writable({
    decodeStrings: false,
    write: (text: string, _encoding, done) => {
      if (this.drawing && text) this.output.write(text);
      done();
    },
  });

  /** Frames come in as state. Ink's own `rerender` would render every Box again, whether it had changed or not. */
  private readonly Stage = ({ first }: { first: ReactNode }) => {
    const [frame, setFrame] = useState(first);
    this.setFrame = setFrame;
    return frame;
  };

  constructor(
    readonly input: NodeJS.ReadStream,
    readonly output: NodeJS.WriteStream,
  ) {}

  get size(): Size {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  /** Node takes tmux for a 256-colour terminal, whatever is said of the one outside it. */
  get colourDepth(): number {
    const depth = this.output.getColorDepth();
    return depth > 1 && /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? '') ? 24 : depth;
  }

  take(): void {
    this.held = true;
    this.input.setRawMode(true);
    this.input.resume();
    this.output.write(ENTER + (this.mouse ? MOUSE_ON : ''));
    this.painter.forget();
  }

  useMouse(mouse: boolean): void {
    this.mouse = mouse;
    if (this.held) this.output.write(mouse ? MOUSE_ON : MOUSE_OFF);
  }

  giveBack(): void {
    if (!this.held) return;
    this.held = false;
    this.output.write(MOUSE_OFF + LEAVE);
    this.input.setRawMode(false);
    this.input.pause();
  }

  draw(frame: ReactNode): void {
    if (!this.held) return;
    const stdout = Object.assign(this.outlet, this.size) as unknown as NodeJS.WriteStream;
    this.drawing = true;
    this.painter.during(() => {
      // `debug` turns off Ink's throttle, and its silence when CI is set.
      if (this.ink) this.setFrame?.(frame);
      else
        this.ink = render(createElement(this.Stage, { first: frame }), {
          stdout,
          stdin: this.input,
          debug: true,
          patchConsole: false,
          exitOnCtrlC: false,
          isScreenReaderEnabled: false,
        });
    });
    this.drawing = false;
  }

  close(): void {
    this.painter.during(() => this.ink?.unmount());
    this.giveBack();
  }
}
