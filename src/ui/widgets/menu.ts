import { clamp } from '../../basics/lists.ts';
import { type Binding, on } from '../screen.ts';
import { inverse, quiet } from '../theme.ts';
import { type Memo, memo } from './memo.ts';
import { spread, widthOf } from './text.ts';

export interface Entry {
  readonly label: string;
  readonly aside?: string;
  readonly greyed?: boolean;
  /** What to say instead, where the label would be cut short. */
  readonly brief?: Pick<Entry, 'label' | 'aside'>;
  /** Rows to go under it, in a menu that has room for all of them. */
  readonly notes?: readonly string[];
}

const NUMBERED = 9;

const lastRows = new WeakMap<Entry, Memo<string>>();

/** A key changes two rows of a menu, so the row of an entry that is handed over again is kept. */
function rowOf(entry: Entry, width: number, number: string, picked: boolean, more: string): string {
  const last = lastRows.get(entry) ?? memo<string>();
  lastRows.set(entry, last);
  return last([width, number, picked, more], () => {
    const cramped = entry.brief && widthOf(`${entry.label} ${entry.aside ?? ''}`) > width - 6;
    const { label, aside = '' } = cramped ? entry.brief : entry;
    const text = spread(label, aside, width - 6);
    return `${picked ? inverse(`▶ ${number}`) : `  ${number}`} ${entry.greyed ? quiet(text) : text} ${more}`;
  });
}

/** A list with one item picked out. It scrolls, and numbers its first nine. */
export class Menu<T> {
  index = 0;
  private top = 0;
  private height = 6;
  /** The item on each row, as last drawn. */
  private drawn: number[] = [];

  constructor(public items: readonly T[] = []) {}

  get current(): T | undefined {
    return this.items[this.index];
  }

  show(items: readonly T[], index = this.index): void {
    this.items = items;
    this.index = clamp(index, 0, Math.max(0, items.length - 1));
  }

  /** A number or a click picks an item out; a second takes it. One is enough for a `harmless` item. */
  bindings(hint: string | undefined, take: (item: T) => void, harmless?: (item: T) => boolean): Binding[] {
    const count = this.items.length;
    const commit = () => this.current !== undefined && take(this.current);
    const goTo = (index: number) => this.show(this.items, index);
    const numbers = Array.from({ length: Math.min(NUMBERED, count) }, (_, index) => String(index + 1));
    return [
      on(['up', 'k'], count > 1 ? 'choose' : undefined, () => goTo((this.index + count - 1) % count), '↑↓'),
      on(['down', 'j'], undefined, () => goTo((this.index + 1) % count)),
      on('pageup', undefined, () => goTo(this.index - this.height)),
      on('pagedown', undefined, () => goTo(this.index + this.height)),
      on('home', undefined, () => goTo(0)),
      on('end', undefined, () => goTo(count)),
      on(numbers, undefined, ({ name }) => {
        const again = this.index === Number(name) - 1;
        goTo(Number(name) - 1);
        if (again || (this.current !== undefined && harmless?.(this.current))) commit();
      }),
      on('enter', hint, commit),
      on('click', undefined, ({ below = Infinity }) => {
        const index = this.drawn[this.drawn.indexOf(this.index) + below];
        if (index === this.index) commit();
        else if (index !== undefined) goTo(index);
      }),
    ];
  }

  rows(width: number, height: number, entryOf: (item: T) => Entry, numbered = true): string[] {
    const count = this.items.length;
    this.height = height;
    this.top = clamp(clamp(this.top, this.index - height + 1, this.index), 0, Math.max(0, count - height));
    this.drawn = [];
    const rows: string[] = [];
    this.items.slice(this.top, this.top + height).forEach((item, row) => {
      const index = this.top + row;
      const entry = entryOf(item);
      const more = row === 0 && index > 0 ? '▲' : row === height - 1 && index < count - 1 ? '▼' : ' ';
      const number = numbered && count > 1 && index < NUMBERED ? String(index + 1) : ' ';
      for (const text of [rowOf(entry, width, number, index === this.index, more), ...(entry.notes ?? [])]) {
        rows.push(text);
        this.drawn.push(index);
      }
    });
    return rows;
  }
}
