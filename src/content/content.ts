import { lookUp, perObject } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';
import type { Content, Shelf } from './schema/shelves.ts';

export type { Content };

/** An entry whose id is known to be good. */
export function entry<S extends Shelf>(content: Content, shelf: S, id: string): Content[S][string] {
  const found = lookUp<unknown>(content[shelf], id);
  return (found ?? must(undefined, `${shelf} entry "${id}"`)) as Content[S][string];
}

const valuesOf = perObject((shelf: object): readonly unknown[] => Object.values(shelf));

export function entries<S extends Shelf>(content: Content, shelf: S): readonly Content[S][string][] {
  return valuesOf(content[shelf]) as readonly Content[S][string][];
}
