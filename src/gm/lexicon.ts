import MiniSearch from 'minisearch';
import { best, perObject } from '../basics/lists.ts';
import { swapsOf } from '../basics/text.ts';
import { type Content, entries } from '../content/content.ts';
import { APPROACHES } from '../content/vocabulary.ts';
import type { Ruling } from './campaign.ts';

/** Short words are too easily mistaken for others to be matched loosely. */
const LOOSE_FROM = 5;
/** What a guess at a misspelling counts for, beside a word that is known. */
const GUESS = 0.5;
/** What a verb of all work counts for: in "check the wiring", it is the wiring that tells. */
const VAGUE = 0.4;

const stem = (word: string) =>
  word
    .replace(/(?<=.{3})(ing|ed|ly|es|s)$/, '')
    .replace(/([^aeiou])\1$/, '$1')
    .replace(/(?<=.{3})e$/, '');

const termsIn = (text: string) => text.toLowerCase().match(/[\p{L}\d]{2,}/gu) ?? [];

const GRAMMAR = new Set(
  termsIn(`about after again and any are around at before behind being but by can could down for from has have her
    him his in into is it its just my of off on our out over past should some that the their them then there these
    they thing this those through to try under until up us was we what when where while who will with without would you`),
);

const VAGUE_VERBS = new Set(
  termsIn(
    'break bring check cut find get give go hold keep look make move open pull push put search see set take throw turn use work',
  ).map(stem),
);

/** The word with each pair of neighbouring letters swapped, and with each letter struck twice. */
const slipsOf = (word: string) =>
  swapsOf(word).flatMap((swapped, at) => [swapped, word.slice(0, at + 1) + word.slice(at)]);

function indexOf(pages: readonly { id: string; words: readonly string[] }[]): MiniSearch {
  const index = new MiniSearch({ fields: ['stems'], searchOptions: { processTerm: (term) => term } });
  index.addAll(
    pages.map(({ id, words }) => ({
      id,
      stems: termsIn([id, ...words].join(' '))
        .map(stem)
        .join(' '),
    })),
  );
  return index;
}

/** The pages that one word points to, and how surely. A misspelling is looked for only if the word is unknown. */
function pagesFor(index: MiniSearch, word: string): { ids: string[]; weight: number } {
  const find = (term: string, fuzzy = 0): string[] => index.search(stem(term), { fuzzy }).map(({ id }) => id);
  const known = find(word);
  if (known.length || word.length < LOOSE_FROM - 1)
    return { ids: known, weight: VAGUE_VERBS.has(stem(word)) ? VAGUE : 1 };
  const slipped = slipsOf(word).flatMap((slip) => find(slip));
  return { ids: slipped.length || stem(word).length < LOOSE_FROM ? slipped : find(word, 1), weight: GUESS };
}

/** Each word votes. What comes first is usually what is done, and the rest what it is done to. */
function elect(index: MiniSearch, text: string): string | undefined {
  const votes = new Map<string, number>();
  termsIn(text)
    .filter((word) => !GRAMMAR.has(word))
    .forEach((word, position) => {
      const { ids, weight } = pagesFor(index, word);
      for (const id of ids)
        votes.set(id, (votes.get(id) ?? 0) + (weight * (1 + 1 / (1 + position))) / Math.sqrt(ids.length));
    });
  return best(votes, ([, vote]) => vote)?.[0];
}

const indexesOf = perObject((content: Content) => ({
  fields: indexOf(entries(content, 'fields')),
  approaches: indexOf(entries(content, 'approaches')),
}));

/** Matches a player's words to a field and an approach. Either is left out when nothing fits. */
export function rule(content: Content, words: string): Ruling {
  const index = indexesOf(content);
  const approach = elect(index.approaches, words);
  return {
    words,
    field: elect(index.fields, words),
    approach: APPROACHES.find((known) => known === approach),
  };
}
