import { groupBy, unique } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';

/** One page of the reference. */
export interface Article {
  name: string;
  kind: string;
  paragraphs: string[];
  art?: readonly string[];
  /** Other names that find it. */
  aliases?: readonly string[];
}

/** The words of a name, with no letter case, accents or punctuation. */
export const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’.]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Equal for any two ways of typing one name. */
export const keyOf = (text: string) => wordsOf(text).join('');

type Line = string | false | undefined;

/** Lines that have nothing to say are left out. */
export const page = (kind: string, name: string, lines: readonly Line[], aliases?: string[]): Article => ({
  name,
  kind,
  paragraphs: lines.filter((line): line is string => !!line),
  aliases,
});

/** "Kit: a, b.", or nothing for an empty list. */
export const labelled = (label: string, parts: readonly string[], joiner = ', ') =>
  parts.length ? `${label}: ${parts.join(joiner)}.` : undefined;

/** Makes one page of those with the same kind and name, such as an action's price and its explanation. */
export function merged(articles: readonly Article[]): Article[] {
  const groups = groupBy(articles, ({ kind, name }) => `${kind} ${keyOf(name) || name}`);
  return [...groups.values()].map((same) => ({
    ...must(same[0]),
    paragraphs: unique(same.flatMap(({ paragraphs }) => paragraphs)),
    aliases: same.flatMap(({ aliases = [] }) => aliases),
  }));
}
