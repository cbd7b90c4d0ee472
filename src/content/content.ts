import { lookUp } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';
import type { Content, Shelf } from './schema/shelves.ts';

export type { Content };

/** An entry whose id is known to be good. */
export function entry<S extends Shelf>(content: Content, shelf: S, id: string): Content[S][string] {
  const found = lookUp<unknown>(content[shelf], id);
  return (found ?? must(undefined, `${shelf} entry "${id}"`)) as Content[S][string];
}

const listed = new WeakMap<object, readonly unknown[]>();

export function entries<S extends Shelf>(content: Content, shelf: S): readonly Content[S][string][] {
  const list = listed.get(content[shelf]) ?? Object.values(content[shelf]);
  listed.set(content[shelf], list);
  return list as readonly Content[S][string][];
}
