import { Box } from 'ink';
import { Refusal } from '../basics/refusal.ts';
import { keepSettings, type Settings } from '../play/settings.ts';
import { footer, swapped } from './footer.ts';
import type { Screen } from './screen.ts';
import type { Key } from './terminal/keys.ts';
import type { Terminal } from './terminal/terminal.ts';
import { bad, bold, setColours } from './theme.ts';
import { Rows } from './widgets/Rows.tsx';
import { wrap } from './widgets/text.ts';

const SMALLEST = { columns: 80, rows: 24 };

/** A stack of screens. Keys go to the top one, and each is answered with a frame. */
export class App {
  /** Shown over the footer until the next key. */
  message?: string;
  private readonly stack: Screen[] = [];
  /** Keys that came while a save was being opened. */
  private waiting?: Key[];
  private due = false;

  constructor(
    private readonly terminal: Terminal,
    readonly settings: Settings,
    private readonly onQuit: () => void,
  ) {}

  private get fits() {
    const { columns, rows } = this.terminal.size;
    return columns >= SMALLEST.columns && rows >= SMALLEST.rows;
  }

  open(screen: Screen): void {
    this.stack.push(screen);
  }

  /** Closing the last screen ends the game. */
  close(count = 1): void {
    for (const screen of this.stack.splice(-count).reverse()) screen.closed?.();
    if (this.stack.length) this.stack.at(-1)?.resumed?.();
    else this.onQuit();
  }

  quit(): void {
    this.close(this.stack.length);
  }

  /** Closes everything above the first screen. */
  home(): void {
    if (this.stack.length > 1) this.close(this.stack.length - 1);
  }

  changeSettings(changes: Partial<Settings>): void {
    Object.assign(this.settings, changes);
    if (changes.ascii !== undefined) this.terminal.painter.ascii = changes.ascii;
    if (changes.theme) setColours(this.terminal.colourDepth, changes.theme);
    if (changes.mouse !== undefined) this.terminal.useMouse(changes.mouse);
    if (!keepSettings(this.settings))
      this.message = 'The settings cannot be saved; they will last until you quit.';
  }

  private refused(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.message = error.message;
  }

  /** Holds keys back until the work is done. */
  async wait(work: Promise<unknown>): Promise<void> {
    this.waiting = [];
    await work.catch((error) => this.refused(error));
    const keys = this.waiting;
    this.waiting = undefined;
    this.redraw();
    for (const key of keys) this.press(key);
  }

  press(pressed: Key): void {
    const screen = this.stack.at(-1);
    const key = pressed.at ? { ...pressed, below: pressed.at[1] - this.terminal.painter.markedRow } : pressed;
    if (this.waiting) this.waiting.push(key);
    if (!screen || this.waiting || !this.fits) return;
    this.message = undefined;
    const name = swapped(this.settings, key.name);
    try {
      if (!screen.intercept?.(key))
        screen
          .bindings()
          .find(({ keys }) => keys.includes(name))
          ?.run({ ...key, name });
    } catch (error) {
      this.refused(error);
    }
    this.redraw();
  }

  /** Keys that arrive together share one frame. */
  redraw(): void {
    if (this.due) return;
    this.due = true;
    queueMicrotask(() => {
      this.due = false;
      this.draw();
    });
  }

  private draw(): void {
    const screen = this.stack.at(-1);
    const { columns, rows } = this.terminal.size;
    if (!screen) return;
    const warning = `Too small: Cavalry needs ${SMALLEST.columns}x${SMALLEST.rows}, and this is ${columns}x${rows}.`;
    const message = this.message
      ? wrap(this.message, columns - 2)
          .slice(0, 4)
          .map((line) => ` ${bold(bad(line))}`.padEnd(columns * 2))
      : [];
    this.terminal.draw(
      <Box flexDirection="column" width={columns} height={rows}>
        {this.fits ? (
          <>
            <Box flexDirection="column" height={rows - 1} flexShrink={0}>
              {screen.draw({ columns, rows: rows - 1 })}
            </Box>
            <Rows rows={[footer(screen.bindings(), columns, this.settings)]} width={columns} />
            <Rows rows={message} width={columns} at={[0, rows - 1 - message.length]} />
          </>
        ) : (
          <Rows rows={wrap(warning, columns).slice(0, rows)} width={columns} />
        )}
      </Box>,
    );
  }
}
