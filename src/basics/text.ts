import { times } from './lists.ts';

/** Control codes, line breaks and direction overrides: all that could move a terminal's cursor. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** Makes text from a player or a file safe to print. */
export const printable = (text: string) => text.replace(UNPRINTABLE, ' ');
export const oneLine = (text: string) => printable(text).replace(/\s+/g, ' ').trim();

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`);
export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const roman = (rank: number) => 'I'.repeat(rank);

/** Never rounds a risk away: only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  const rounded = Math.round(chance * 100 + 1e-9);
  return `${certain ? rounded : Math.max(1, Math.min(99, rounded))}%`;
}

export function listed(words: readonly string[], joiner = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}

/** The word with each pair of neighbouring letters swapped in turn: the commonest typo. */
export const swapsOf = (word: string) =>
  times(
    word.length - 1,
    (at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
