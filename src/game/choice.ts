import type { Reason } from '../dice/check.ts';

/** What a client shows of a choice. It is worked out only when asked for. */
export interface Description {
  readonly label: string;
  /** The exact chance that it works. */
  readonly chance?: number;
  /** A few words for the right-hand column. */
  readonly aside?: string;
  readonly dangerous?: boolean;
  /** For the panel under a menu. */
  readonly heading?: string;
  readonly reasons?: readonly Reason[];
  readonly details?: readonly string[];
  /** The page of the reference that explains it. */
  readonly topic?: string;
}

export interface Choice {
  readonly id: string;
  readonly kind: string;
  /** It takes text, of at most this many characters. */
  readonly text?: number;
  /** Why it cannot be taken. Such a choice is on the menu, greyed, and is not among the legal ones. */
  readonly blocked?: string;
  /** Choices that are one option tried in different ways share this. */
  readonly variant?: { readonly of: string; readonly pilot: string; readonly spends: readonly string[] };
  describe(): Description;
  /** How much a bot wants it; left out, 0. */
  worth?(): number;
}

/** A choice outside battle, with what it does. */
export interface Move extends Choice {
  take(text: string): void;
}

type Extras = Partial<Pick<Move, 'text' | 'blocked' | 'variant'>> & { worth?: number };

export function move(
  id: string,
  kind: string,
  about: string | (() => Description),
  take: Move['take'],
  extras: Extras = {},
): Move {
  const describe = typeof about === 'string' ? () => ({ label: about }) : about;
  return { id, kind, describe, take, ...extras, worth: () => extras.worth ?? 0 };
}

/** Going back. Bots never do. */
export const back = (take: () => void, label = 'Back') =>
  move('back', 'undo', label, take, { worth: -Infinity });

/** The first choice on a menu is its default. */
export const suggestedFirst = <T extends { id: string }>(options: readonly T[], id: string | undefined) =>
  options.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
