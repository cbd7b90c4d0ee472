import type { App } from '../app.tsx';
import { type Binding, on, type Screen } from '../screen.ts';
import type { Key } from '../terminal/keys.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent, bold } from '../theme.ts';
import { Header } from '../widgets/Header.tsx';
import { Input } from '../widgets/input.ts';
import { type Entry, Menu } from '../widgets/menu.ts';
import { Rows } from '../widgets/Rows.tsx';
import { boxed, wrap } from '../widgets/text.ts';

/** A line of a plain menu. Enter does `take`, or else steps `change` on; `write` asks for text. */
export interface Item extends Entry {
  readonly about?: string;
  take?(): void;
  change?(step: number): void;
  readonly write?: { readonly length: number; keep(text: string): void };
  /** Keys that work while it is picked out. */
  readonly keys?: readonly Binding[];
}

/** Any screen that is a list of things to do or to set. The list is made afresh after every key. */
export class ListScreen implements Screen {
  private readonly menu = new Menu<Item>();
  private input?: Input;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly items: () => readonly Item[],
  ) {}

  intercept(key: Key): boolean {
    return this.input?.press(key) ?? false;
  }

  private take(item: Item): void {
    if (item.write) this.input = new Input(item.write.length);
    else if (item.take) item.take();
    else item.change?.(1);
  }

  bindings(): Binding[] {
    this.menu.show(this.items());
    const { current } = this.menu;
    const stop = () => {
      this.input = undefined;
    };
    if (this.input)
      return this.input.bindings((text) => {
        stop();
        current?.write?.keep(text);
      }, stop);
    return [
      ...this.menu.bindings(current?.change ? undefined : 'select', (item) => this.take(item)),
      on(['left', 'h'], current?.change && 'change', () => current?.change?.(-1), '←→'),
      on(['right', 'l', ' '], undefined, () => current?.change?.(1)),
      ...(current?.keys ?? []),
      on(['esc', 'q'], 'back', () => this.app.close()),
    ];
  }

  draw({ columns, rows }: Size) {
    this.menu.show(this.items());
    const width = Math.min(columns - 4, 100);
    const { about, label = '' } = this.menu.current ?? {};
    const panel = this.input
      ? boxed(bold(label), this.input.rows(width - 4).slice(-2), width, 4, accent)
      : about
        ? boxed('', wrap(about, width - 4), width, 4)
        : [];
    const list = this.menu.rows(width + 2, rows - 7, (item) =>
      item.change ? { ...item, aside: `◀ ${item.aside} ▶` } : item,
    );
    return (
      <>
        <Header title={this.title} width={columns} />
        <Rows
          rows={['', ...list, ...panel.map((row) => ` ${row}`)]}
          width={width + 2}
          height={rows - 2}
          indent={1}
        />
      </>
    );
  }
}
