/** A share of wins, with its 95% confidence interval. */
export interface Rate {
  readonly won: number;
  readonly of: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;
const rounded = (value: number) => Math.round(value * 1e4) / 1e4 + 0;

/** Wilson's interval, which stays honest for few games and for rates near 0 or 1. */
export function rateOf(won: number, of: number): Rate {
  if (!of) return { won, of, rate: 0, low: 0, high: 1 };
  const rate = won / of;
  const centre = (won + (Z * Z) / 2) / (of + Z * Z);
  const margin = (Z * Math.sqrt(of * rate * (1 - rate) + (Z * Z) / 4)) / (of + Z * Z);
  return {
    won,
    of,
    rate: rounded(rate),
    low: rounded(Math.max(0, centre - margin)),
    high: rounded(centre + margin),
  };
}

export const shareOf = <T>(items: readonly T[], holds: (item: T) => boolean) =>
  rateOf(items.filter(holds).length, items.length);

export const median = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
