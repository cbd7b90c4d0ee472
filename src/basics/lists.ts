export function sum<T>(items: readonly T[], worth: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += worth(item);
  return total;
}

/** The highest-scoring item; the earliest wins a tie. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let top = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > top) [winner, top] = [item, value];
  }
  return winner;
}

export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];
export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Looks up a key that came from a player, so that "constructor" finds nothing. */
export const lookUp = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** The item so many steps on, going round. */
export const cycled = <T>(items: readonly T[], current: T, step = 1): T =>
  items[(items.indexOf(current) + step + items.length) % items.length] ?? current;
