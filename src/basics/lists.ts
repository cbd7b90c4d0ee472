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
    if (value > top) {
      winner = item;
      top = value;
    }
  }
  return winner;
}

/** Adds an item to the group with that key. */
export function file<T, K>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) file(groups, keyOf(item), item);
  return groups;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index + 1 <= count; index++) made.push(make(index));
  return made;
}

/** As `flatMap`, which is several times slower where it is called all the time. */
export function gather<T, U>(items: readonly T[], partsOf: (item: T, index: number) => readonly U[]): U[] {
  const parts: U[] = [];
  let index = 0;
  for (const item of items) for (const part of partsOf(item, index++)) parts.push(part);
  return parts;
}

interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** Works each answer out once. */
export function remembered<K, V>(work: (key: K) => V, known: Store<K, V> = new Map()): (key: K) => V {
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

/** The same, for keys that may be thrown away: each answer goes with its key. */
export function perObject<K extends object, V>(work: (key: K) => V): (key: K) => V {
  return remembered(work, new WeakMap());
}

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Looks up a key that came from a player, so that "constructor" finds nothing. */
export const lookUp = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** The item so many steps on, going round. */
export const cycled = <T>(items: readonly T[], current: T, step = 1): T =>
  items[(items.indexOf(current) + step + items.length) % items.length] ?? current;
