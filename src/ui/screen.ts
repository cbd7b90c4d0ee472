import type { ReactNode } from 'react';
import type { Key } from './terminal/keys.ts';
import type { Size } from './terminal/terminal.ts';

/** Something that a key does now. Those with a `hint` are listed in the footer, in order, while there is room. */
export interface Binding {
  readonly keys: readonly string[];
  readonly hint?: string;
  /** How the footer names the keys, if not by the first. */
  readonly label?: string;
  run(key: Key): void;
}

export interface Screen {
  bindings(): readonly Binding[];
  /** Everything above the footer, in exactly this much room. */
  draw(size: Size): ReactNode;
  /** Sees each key before the bindings do. True if that is all that it should do. */
  intercept?(key: Key): boolean;
  /** It is at the top of the stack again. */
  resumed?(): void;
  closed?(): void;
}

export const on = (
  keys: string | readonly string[],
  hint: string | undefined,
  run: Binding['run'],
  label?: string,
): Binding => ({
  keys: typeof keys === 'string' ? [keys] : keys,
  hint,
  run,
  label,
});

/** Arrows, vi keys and the number pad, with and without Num Lock. */
export const DIRECTIONS: readonly [keys: string[], dx: number, dy: number][] = [
  [['left', 'h', '4'], -1, 0],
  [['right', 'l', '6'], 1, 0],
  [['up', 'k', '8'], 0, -1],
  [['down', 'j', '2'], 0, 1],
  [['y', '7', 'home'], -1, -1],
  [['u', '9', 'pageup'], 1, -1],
  [['b', '1', 'end'], -1, 1],
  [['n', '3', 'pagedown'], 1, 1],
];
