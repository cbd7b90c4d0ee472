import { clamp } from '../../basics/lists.ts';
import { type Binding, on } from '../screen.ts';
import { bold, inverse, quiet } from '../theme.ts';
import { fit, spread } from './text.ts';

export interface Entry {
  readonly label: string;
  readonly aside?: string;
  readonly greyed?: boolean;
}

const NUMBERED = 9;

/** A list with one item picked out. It scrolls, and numbers its first nine. */
export class Menu<T> {
  index = 0;
  private top = 0;
  private height = 6;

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
        const index = this.index + below;
        if (!below) commit();
        else if (index >= this.top && index < Math.min(count, this.top + this.height)) goTo(index);
      }),
    ];
  }

  rows(width: number, height: number, entryOf: (item: T) => Entry, numbered = true): string[] {
    const count = this.items.length;
    this.height = height;
    this.top = clamp(clamp(this.top, this.index - height + 1, this.index), 0, Math.max(0, count - height));
    return this.items.slice(this.top, this.top + height).map((item, row) => {
      const index = this.top + row;
      const { label, aside = '', greyed } = entryOf(item);
      const more = row === 0 && index > 0 ? '▲' : row === height - 1 && index < count - 1 ? '▼' : ' ';
      const number = numbered && count > 1 && index < NUMBERED ? String(index + 1) : ' ';
      const text = spread(`${number} ${label}`, aside, width - 4);
      const shown = greyed ? quiet(text) : text;
      return `${index === this.index ? `${bold('▶')}${inverse(` ${shown} `)}` : `  ${shown} `}${fit(more, 1)}`;
    });
  }
}
