import SearchableMap from 'minisearch/SearchableMap';
import { best } from '../../basics/lists.ts';

const lettersOf = (word: string) => [...word.toLowerCase()].sort().join('');

/** The known word that a misspelt one most likely meant. */
function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 80);
  const words = SearchableMap.from(known.map((one): [string, string] => [one.toLowerCase(), one]));
  // The right letters in the wrong order come first; a word that is half wrong is no guess at all.
  const close = best(words.fuzzyGet(typed, typed.length > 2 ? 2 : 1).values(), ([one, slips]) =>
    lettersOf(one) === lettersOf(typed) ? 0 : slips * 2 < typed.length ? -slips : -Infinity,
  );
  return (
    close?.[0] ?? (typed.length > 3 ? known.find((one) => one.toLowerCase().includes(typed)) : undefined)
  );
}

/** The end of a message about an unknown word: a guess at what was meant, or else `otherwise`. */
export function suggestion(word: string, known: readonly string[], otherwise = ''): string {
  const meant = nearest(word, known);
  return meant ? `; did you mean "${meant}"?` : otherwise && `; ${otherwise}`;
}
