import { colourScheme } from '../theme.ts';

export type Memo<T> = (inputs: readonly unknown[], work: () => T) => T;

/**
 * Like React's `useMemo`, for rows that are made outside a component: it keeps the last result, and works it out
 * again only when one of its `inputs`, or the colour scheme, has changed.
 */
export function memo<T>(): Memo<T> {
  let last: { inputs: readonly unknown[]; scheme: string; result: T } | undefined;
  return (inputs, work) => {
    const scheme = colourScheme();
    if (last?.scheme !== scheme || !sameItems(last.inputs, inputs)) last = { inputs, scheme, result: work() };
    return last.result;
  };
}

export function sameItems(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
