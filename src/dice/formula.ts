import { remembered, sum, times } from '../basics/lists.ts';

export interface Formula {
  /** The number of sides on each die. */
  readonly dice: readonly number[];
  readonly flat: number;
}

/** A chance for each total, indexed by that total. */
export type Spread = readonly number[];

export const FORMULA = /^(\d{1,2}d[1-9]\d?|\d{1,3})(\+(\d{1,2}d[1-9]\d?|\d{1,3})){0,3}$/;

const spreads = new Map<string, Spread>();

export const parseFormula = remembered((text: string): Formula => {
  const terms = text.split('+').map((term) => term.split('d').map(Number));
  return {
    dice: terms.flatMap(([count = 0, sides]) => (sides ? times(count, () => sides) : [])),
    flat: sum(terms, ([value = 0, sides]) => (sides ? 0 : value)),
  };
});

/** Gathers like terms: `1d6+2+1d6` reads `2d6+2`. */
export function tidyFormula(text: string): string {
  const { dice, flat } = parseFormula(text);
  const terms = [...new Set(dice)].map(
    (sides) => `${dice.filter((other) => other === sides).length}d${sides}`,
  );
  return [...terms, ...(flat || !terms.length ? [flat] : [])].join('+');
}

export const average = remembered((text: string) => {
  const { dice, flat } = parseFormula(text);
  return flat + sum(dice, (sides) => (sides + 1) / 2);
});

export const certainly = (total: number): Spread => times(total + 1, (index) => (index === total ? 1 : 0));

/** The spread of the sum of two independent rolls. */
export function added(first: Spread, second: Spread): Spread {
  const result = new Array<number>(first.length + second.length - 1).fill(0);
  for (let more = second.length - 1; more >= 0; more--) {
    const other = second[more];
    if (!other) continue;
    for (let total = 0; total < first.length; total++)
      result[total + more] = (result[total + more] ?? 0) + (first[total] ?? 0) * other;
  }
  return result;
}

/** The spread of the higher of two such rolls. */
export function higherOfTwo(spread: Spread): Spread {
  let below = 0;
  return spread.map((chance) => {
    const result = chance * chance + 2 * chance * below;
    below += chance;
    return result;
  });
}

/** With `noOnes`, each 1 is rolled again until it is something else. */
export function spreadOf(text: string, noOnes = false): Spread {
  const key = noOnes ? `${text}!` : text;
  let spread = spreads.get(key);
  if (!spread) {
    const { dice, flat } = parseFormula(text);
    spread = dice.reduce<Spread>((total, sides) => {
      const lowest = noOnes && sides > 1 ? 2 : 1;
      const faces = times(sides + 1, (face) => (face < lowest ? 0 : 1 / (sides - lowest + 1)));
      return added(total, faces);
    }, certainly(flat));
    spreads.set(key, spread);
  }
  return spread;
}

export function meanOf(spread: Spread): number {
  let mean = 0;
  for (let total = 1; total < spread.length; total++) mean += (spread[total] ?? 0) * total;
  return mean;
}

export function atLeast(spread: Spread, least: number): number {
  let chance = 0;
  for (let total = Math.max(0, least); total < spread.length; total++) chance += spread[total] ?? 0;
  return chance;
}
