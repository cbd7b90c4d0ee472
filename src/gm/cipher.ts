import { sum, times } from '../basics/lists.ts';
import { Refusal } from '../basics/refusal.ts';
import { listed, oneLine } from '../basics/text.ts';

/** No two look alike. Their number is prime, so the check catches every wrong character and every swap. */
export const ALPHABET = '0123456789ACDEFGHJKMNPQRTVWXY';
const BASE = BigInt(ALPHABET.length);
const MISREAD: Readonly<Record<string, string>> = { O: '0', I: '1', L: '1', Z: '2', S: '5', B: '8', U: 'V' };

const checkOf = (digits: readonly number[]) =>
  sum([...digits.entries()], ([place, digit]) => (place + 1) * (digit + 1)) % ALPHABET.length;

/** A number as `length` characters in groups, the last of them a check. */
export function spell(number: bigint, length: number): string {
  const digits = times(length - 1, (place) => Number((number / BASE ** BigInt(place)) % BASE));
  const text = [...digits, checkOf(digits)].map((digit) => ALPHABET.charAt(digit)).join('');
  return text.replace(/.{4}(?=..)/g, '$&-');
}

/** Letter case, spaces and dashes of any kind mean nothing. */
export function unspell(text: string, lengths: readonly number[]): { number: bigint; length: number } {
  const refuse = (why: string) =>
    new Refusal(`"${oneLine(text).slice(0, 40)}" is not a mission code: ${why}.`);
  const letters = [...text.toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, '')];
  const digits = letters.map((letter) => ALPHABET.indexOf(MISREAD[letter] ?? letter));
  const { length } = digits;
  if (digits.includes(-1)) throw refuse('a code has only letters and digits');
  if (!lengths.includes(length))
    throw refuse(`a code has ${listed(lengths.map(String), 'or')} characters, and this has ${length}`);
  if (digits.pop() !== checkOf(digits)) throw refuse('a character is mistyped, or two are swapped');
  return { number: digits.reduceRight((number, digit) => number * BASE + BigInt(digit), 0n), length };
}
