import alea from 'seedrandom/lib/alea.js';
import { sum, times } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';
import { parseFormula } from './formula.ts';

/** A generator's whole state, kept inside the game so that a save carries its dice. */
export interface Stream {
  c: number;
  s0: number;
  s1: number;
  s2: number;
}

/** Each purpose has its own stream, so one more roll in a battle never changes the next map. */
export const openStream = (seed: string, purpose: string): Stream =>
  alea(`${purpose}:${seed}`, { state: true }).state();

/** Only a roll changes a stream, so the generator for the last one rolled is still good. */
let live: { stream: Stream; generator: ReturnType<typeof alea> } | undefined;

export class Dice {
  constructor(private readonly stream: Stream) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    if (live?.stream !== this.stream)
      live = { stream: this.stream, generator: alea('', { state: this.stream }) };
    const value = live.generator();
    Object.assign(this.stream, live.generator.state());
    return value;
  }

  die(sides: number): number {
    return 1 + Math.floor(this.fraction() * sides);
  }

  /** Rolls a formula such as `2d6+3`. */
  roll(formula: string): number {
    const { dice, flat } = parseFormula(formula);
    return flat + sum(dice, (sides) => this.die(sides));
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return low - 1 + this.die(high - low + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return must(items[items.length === 1 ? 0 : this.die(items.length) - 1], 'item to pick');
  }

  weighted<T>(items: readonly T[], weight: (item: T) => number): T {
    let left = this.fraction() * sum(items, weight);
    for (const item of items) {
      left -= weight(item);
      if (left < 0) return item;
    }
    return must(items.at(-1), 'item to pick');
  }

  /** Up to `count` different items, in random order. */
  draw<T>(items: readonly T[], count = items.length): T[] {
    const pile = [...items];
    return times(Math.min(count, pile.length), () => must(pile.splice(this.die(pile.length) - 1, 1)[0]));
  }
}

export const seededDice = (seed: string, purpose: string) => new Dice(openStream(seed, purpose));
