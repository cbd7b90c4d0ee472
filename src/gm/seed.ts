import { digest } from '../basics/digest.ts';

const LETTERS = '0123456789abcdefghijklmnopqrstuvwxyz-';
const BASE = LETTERS.length;
const LONGEST = 6;

/** How many short seeds there are, of every length. */
export const SEEDS = (BASE ** (LONGEST + 1) - 1) / (BASE - 1);

export const seedNumber = (seed: string) =>
  [...seed].reduce((number, letter) => number * BASE + LETTERS.indexOf(letter) + 1, 0);

export const seedAt = (number: number): string =>
  number ? seedAt(Math.floor((number - 1) / BASE)) + LETTERS.charAt((number - 1) % BASE) : '';

/** Any text stands for one of the short seeds, which a mission code has room for. A short one stands for itself. */
export const shortSeed = (text: string) =>
  text.length <= LONGEST && [...text].every((letter) => LETTERS.includes(letter))
    ? text
    : seedAt(Number(BigInt(`0x${digest(text.normalize())}`) % BigInt(SEEDS - 1)) + 1);
