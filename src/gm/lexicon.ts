import MiniSearch from 'minisearch';
import { type Content, entries } from '../content/content.ts';
import { APPROACHES } from '../content/vocabulary.ts';
import type { Ruling } from './campaign.ts';

/** Short words are too easily mistaken for others to be matched loosely. */
const LOOSE_FROM = 5;

const stem = (word: string) =>
  word
    .toLowerCase()
    .replace(/(?<=.{3})(ing|ed|ly|es|s)$/, '')
    .replace(/([^aeiou])\1$/, '$1')
    .replace(/(?<=.{3})e$/, '');

function indexOf(pages: readonly { id: string; words: readonly string[] }[]): MiniSearch {
  const index = new MiniSearch({
    fields: ['words'],
    processTerm: (term) => (term.length > 2 ? stem(term) : null),
    searchOptions: {
      fuzzy: (term) => (term.length >= LOOSE_FROM ? 1 : false),
      weights: { fuzzy: 0.3, prefix: 0 },
    },
  });
  index.addAll(pages.map(({ id, words }) => ({ id, words: [id, ...words].join(' ') })));
  return index;
}

const indexes = new WeakMap<Content, { fields: MiniSearch; approaches: MiniSearch }>();

/** Matches a player's words to a field and an approach. Either is left out when nothing fits. */
export function rule(content: Content, words: string): Ruling {
  let index = indexes.get(content);
  if (!index) {
    index = {
      fields: indexOf(entries(content, 'fields')),
      approaches: indexOf(entries(content, 'approaches')),
    };
    indexes.set(content, index);
  }
  // What comes first is usually what is done; the rest is what it is done to.
  const boostTerm = (_term: string, position: number) => 1 + 1 / (1 + position);
  const top = (search: MiniSearch): string | undefined => search.search(words, { boostTerm })[0]?.id;
  const approach = top(index.approaches);
  return { words, field: top(index.fields), approach: APPROACHES.find((known) => known === approach) };
}
