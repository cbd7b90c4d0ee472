import { sum } from '../../basics/lists.ts';
import { Refusal } from '../../basics/refusal.ts';
import { capital } from '../../basics/text.ts';
import { type Binding, on } from '../screen.ts';
import type { Host } from '../screens/host.ts';
import type { Key } from '../terminal/keys.ts';
import { accent, bad, bold } from '../theme.ts';
import { Input } from '../widgets/input.ts';
import { memo } from '../widgets/memo.ts';
import { type Entry, Menu } from '../widgets/menu.ts';
import { boxed, widthOf, wrap } from '../widgets/text.ts';
import type { Option } from './option.ts';

/** An option that is typed, or can be tried in several ways, needs the panel. */
function unfold(options: readonly Option[], width: number, height: number): Map<Option, Entry> | undefined {
  if (options.length > height / 2 || options.some(({ ways, choice }) => ways.length > 1 || choice.text))
    return undefined;
  const notesOf = (option: Option) => option.notes(width - 6, accent).map((row) => `    ${row}`);
  const spare = height - sum(options, (option) => 1 + notesOf(option).length);
  const entryOf = (option: Option): Entry => {
    const notes = notesOf(option);
    const gap = notes.length && spare >= options.length - 1 ? [''] : [];
    return { ...option.entry, label: bold(option.entry.label), notes: [...notes, ...gap] };
  };
  return spare < 0 ? undefined : new Map(options.map((option) => [option, entryOf(option)]));
}

/** A menu of the game's choices, with a panel about the one picked out and a line to type on. */
export class Choosing {
  readonly menu = new Menu<Option>();
  private input?: Input;
  private readonly lastUnfolded = memo<Map<Option, Entry> | undefined>();

  constructor(private readonly host: Host) {}

  show(options: readonly Option[], index = 0): void {
    this.menu.show(options, index);
    this.input = undefined;
  }

  get typing() {
    return this.input !== undefined;
  }

  intercept(key: Key): boolean {
    return this.input?.press(key) ?? false;
  }

  private take({ choice }: Option): void {
    if (choice.blocked) throw new Refusal(`${capital(choice.blocked)}.`);
    if (choice.text) this.input = new Input(choice.text);
    else this.host.give({ id: choice.id });
  }

  bindings(): Binding[] {
    const { menu, input } = this;
    const { current } = menu;
    if (input && current)
      return input.bindings(
        (text) => this.host.give({ id: current.choice.id, text }),
        () => this.show(menu.items, menu.index),
      );
    return [
      ...menu.bindings(
        menu.items.length > 1 ? 'commit' : 'continue',
        (option) => this.take(option),
        ({ choice }) => !!choice.text,
      ),
      ...(current && current.pilots.length > 1 ? [on('tab', 'who tries', () => current.nextPilot())] : []),
      ...(current && current.spendings.length > 1 ? [on('b', 'spend', () => current.nextSpending())] : []),
    ];
  }

  rows(width: number, height: number): string[] {
    return this.menu.rows(width, height, (option) => option.entry);
  }

  /** A label too long for its row goes on below, for a menu with no panel to tell the rest. */
  wrapped(width: number, height: number): string[] {
    return this.menu.rows(width, height, ({ entry }) => {
      const [label = '', ...rest] = wrap(
        entry.label,
        width - 6 - (entry.aside ? widthOf(entry.aside) + 1 : 0),
      );
      return rest.length ? { ...entry, label, notes: rest.map((row) => `    ${row}`) } : entry;
    });
  }

  /** Every option with its details under it, so that they can be compared. Nothing if they do not all fit. */
  unfolded(width: number, height: number): string[] | undefined {
    const { items } = this.menu;
    const entries = this.lastUnfolded([items, width, height], () => unfold(items, width, height));
    return entries && this.menu.rows(width, items.length, (option) => entries.get(option) ?? option.entry);
  }

  /** The rows that the panel needs for any option, so that it does not jump about. */
  panelHeight(width: number): number {
    const { items } = this.menu;
    const near = items.length > 12 ? items.slice(0, 12) : items;
    const most = Math.max(
      0,
      ...near.map((option) => option.details(width - 4).length),
      items.some(({ choice }) => choice.text) ? 2 : 0,
    );
    return most ? most + 2 + (items.length > 12 ? 1 : 0) : 0;
  }

  /** A `spacious` panel has its heading inside, and so a border that never changes. */
  panel(width: number, height: number, spacious = false): string[] {
    const { current } = this.menu;
    if (!current || height < 3) return [];
    if (this.input)
      return boxed(
        bold(current.about.label),
        this.input.rows(width - 4).slice(2 - height),
        width,
        height,
        accent,
      );
    const { heading = '', dangerous } = current.about;
    const details = current.details(width - 4);
    if (spacious) return boxed('', current.notes(width - 4, bold), width, height);
    return details.length
      ? boxed(`${dangerous ? `${bold(bad('DANGEROUS'))} ` : ''}${bold(heading)}`, details, width, height)
      : [];
  }
}
