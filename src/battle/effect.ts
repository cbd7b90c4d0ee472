import type { Cell } from '../board/cell.ts';
import type { Option } from '../dice/table.ts';
import type { Gear } from '../mech/machine.ts';
import type { Marker } from './battle.ts';
import type { Fight } from './fight.ts';
import type { Attack, HookName, Hooks } from './hooks.ts';
import type { Span, Unit } from './unit.ts';

/** An effect's own standpoint: whose it is, and the gear or marker that carries it. */
export interface Self {
  readonly fight: Fight;
  readonly unit: Unit;
  /** The effect's name, for reasons and the log. */
  readonly name: string;
  /** Its key in the rules, such as `skill:id.rank`. */
  readonly key: string;
  readonly gear?: Gear;
  readonly marker?: Marker;
}

export type Handlers<Owner = Self> = {
  readonly [Hook in HookName]?: (self: Owner, event: Hooks[Hook]) => void;
};

export const SCOPES = ['any', 'against', 'own', 'with'] as const;

/** A rule that belongs to a unit. One on gear is silent unless the gear is working. */
export interface Effect {
  /** When the owner acts. */
  readonly own?: Handlers;
  /** When the owner is the target. */
  readonly against?: Handlers;
  /** When this piece of gear is used. */
  readonly with?: Handlers;
  /** Whoever acts. */
  readonly any?: Handlers;
  readonly actions?: readonly Action[];
  readonly restActions?: readonly Action[];
  /** Its hooks heat its owner. An action's own `heat` needs no such notice. */
  readonly heats?: boolean;
  /** Statuses and markers that this effect brings into the game, by id. */
  readonly marks?: Readonly<Record<string, Mark>>;
  readonly markers?: Readonly<Record<string, MarkerKind>>;
}

/** A status. Its hooks and actions belong to whoever bears it. */
export interface Mark extends Effect {
  readonly name: string;
  readonly text: string;
  /** Cures can end it, and bots avoid it. */
  readonly harmful?: boolean;
  /** Its bearer's systems that make heat are silent, and cannot be used. */
  readonly cold?: boolean;
}

/** A marker's hooks belong to whoever placed it, and outlast that unit. */
export interface MarkerKind extends Effect {
  readonly name: string;
  readonly text: string;
  /** Two ASCII characters. */
  readonly glyph: string;
  readonly smoke?: boolean;
  /** Roughly the damage that an enemy risks in it, so that bots keep out. */
  readonly danger?: number;
  /** How far beyond its own cells that danger reaches. */
  readonly dangerRadius?: number;
}

export type Cost = 'move' | 'free' | 'protocol' | 'interact' | 'short' | 'long';

export interface Targeting {
  /** `ally` leaves out the unit itself, and `friend` does not. */
  readonly kind: 'enemy' | 'ally' | 'friend' | 'unit' | 'cell';
  /** Left out, there is no limit. */
  readonly range?: number | 'sensors' | ((self: Self) => number);
  /** Needs no line of sight. */
  readonly blind?: boolean;
  /** Also idle and Disabled mechs. */
  readonly fallen?: boolean;
  /** The cells to offer, in place of all those in range and sight. Asked about `only` one, it may leave out the rest. */
  readonly cells?: (self: Self, only?: Cell) => readonly Cell[];
}

/** With no unit to aim at, `target` is the actor. With no cell, `cell` is the target's. */
export interface Order {
  readonly target: Unit;
  readonly cell: Cell;
  readonly option?: string;
  readonly niche?: boolean;
}

/** Paying for it, spending a Limited use and logging it are done for every action before `perform`. */
export interface Action {
  readonly id: string;
  /** Left out, they are the effect's own. */
  readonly name?: string;
  readonly text?: string;
  readonly cost: Cost;
  /** `times` (or once) in each such span. */
  readonly limit?: Span;
  readonly times?: number;
  /** The key of another action that this counts as, for the rule against doing the same thing twice. */
  readonly sameAs?: string;
  /** The mount whose weapons it fires. */
  readonly mount?: number;
  /** Heat to whoever takes it. */
  readonly heat?: number;
  /** Jammed units cannot take it, and Shut Down ones are immune. */
  readonly tech?: boolean;
  /** Open to a Stunned or Shut Down unit. */
  readonly whileHelpless?: boolean;
  /** Logs itself, and spends its own ammunition. */
  readonly quiet?: boolean;
  readonly undoable?: boolean;
  /** A letter that takes it without the menu. */
  readonly shortcut?: string;
  readonly target?: Targeting;
  /** What else it costs: in words, and for bots in HP. */
  toll?(self: Self): { readonly text: string; readonly cost: number } | undefined;
  /** False leaves it off the menu altogether. */
  relevant?(self: Self): boolean;
  /** Why it is greyed out, in words for the player. */
  blocked?(self: Self): string | undefined;
  /** If given, one must be picked. */
  options?(self: Self, target: Unit): readonly Option[];
  allows?(self: Self, order: Order): boolean;
  perform(self: Self, order: Order): void;
  /** For previews and bots: the attacks it would roll, the cells it would cover, its chance of working. */
  attacks?(self: Self, order: Order): readonly Attack[];
  area?(self: Self, order: Order): readonly Cell[];
  chance?(self: Self, order: Order): number;
  /** For bots: what it gains besides its attacks' damage, in HP. An ordinary shot is worth about 3. */
  worth?(self: Self, order: Order): number;
}

/** An action that a unit has. `key` is the first part of its commands. */
export interface Offer {
  readonly key: string;
  readonly action: Action;
  readonly self: Self;
}
