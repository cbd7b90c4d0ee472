import { clamp, remembered, sum, times } from '../basics/lists.ts';
import type { Dice } from './dice.ts';

export const SUCCESS = 10;
export const CRITICAL = 20;

/** One cause of Accuracy (above 0) or Difficulty (below 0), named so that it can be shown. */
export interface Reason {
  readonly why: string;
  readonly amount: number;
}

/** Everything known about a check before the dice fall. */
export interface Terms {
  readonly bonus: number;
  readonly reasons: readonly Reason[];
  /** The other side's terms, under rules whose every roll can be opposed. */
  against?: Terms;
}

export interface Roll {
  d20: number;
  accuracy: number;
  difficulty: number;
  d6: number[];
  bonus: number;
  total: number;
  target: number;
  success: boolean;
  /** A second d20 that was not kept, and the total that the other side rolled. */
  dropped?: number;
  answer?: number;
}

export const netAccuracy = (terms: Terms) => sum(terms.reasons, (reason) => reason.amount);

export function rollCheck(dice: Dice, terms: Terms, target = SUCCESS): Roll {
  const net = netAccuracy(terms);
  const accuracy = sum(terms.reasons, (reason) => Math.max(0, reason.amount));
  const d20 = dice.die(20);
  const d6 = times(Math.abs(net), () => dice.die(6));
  const total = d20 + terms.bonus + Math.sign(net) * Math.max(0, ...d6);
  const difficulty = accuracy - net;
  return { d20, accuracy, difficulty, d6, bonus: terms.bonus, total, target, success: total >= target };
}

export const isCritical = (roll: Roll) => roll.success && roll.total >= CRITICAL;

/**
 * Rolls both sides until they differ. Each roll's `target` is the total that it had to reach. A d20 below
 * `lowestFace` fails whatever the totals.
 */
export function rollOpposed(dice: Dice, mine: Terms, theirs: Terms, lowestFace = 1): [Roll, Roll] {
  const counts = (roll: Roll) => roll.d20 >= lowestFace;
  const against = (roll: Roll, other: Roll) => {
    const target = counts(other) ? other.total + 1 : Math.min(roll.total, other.total + 1);
    return { ...roll, target, success: counts(roll) && roll.total >= target };
  };
  for (;;) {
    const first = rollCheck(dice, mine);
    const second = rollCheck(dice, theirs);
    if (first.total !== second.total || !counts(first) || !counts(second))
      return [against(first, second), against(second, first)];
  }
}

/** What the Accuracy or Difficulty die can add, each with its chance. */
const swings = remembered((net: number) => {
  const count = Math.abs(net);
  if (!count) return [{ swing: 0, chance: 1 }];
  return times(6, (index) => ({
    swing: Math.sign(net) * (index + 1),
    chance: ((index + 1) ** count - index ** count) / 6 ** count,
  }));
});

/** The exact chance of a total of `target` or more, counting only d20 faces from `lowestFace` up. */
export function chanceOf(terms: Terms, target = SUCCESS, lowestFace = 1): number {
  let total = 0;
  for (const { swing, chance } of swings(netAccuracy(terms))) {
    const needed = Math.max(lowestFace, target - terms.bonus - swing);
    total += (chance * clamp(21 - needed, 0, 20)) / 20;
  }
  return total;
}

const contests = new Map<string, number>();

/** The exact chance of winning an opposed check with a total of `least` or more, ties being rolled again. */
export function opposedChance(mine: Terms, theirs: Terms, lowestFace = 1, least = -Infinity): number {
  const key = `${mine.bonus} ${netAccuracy(mine)} ${theirs.bonus} ${netAccuracy(theirs)} ${lowestFace} ${least}`;
  const known = contests.get(key);
  if (known !== undefined) return known;
  const reaches = (terms: Terms, total: number) => chanceOf(terms, total, lowestFace);
  let win = ((lowestFace - 1) / 20) * reaches(mine, least);
  let tie = 0;
  for (let total = theirs.bonus - 5; total <= theirs.bonus + 26; total++) {
    const exactly = (terms: Terms) => reaches(terms, total) - reaches(terms, total + 1);
    const answer = exactly(theirs);
    if (!answer) continue;
    win += answer * reaches(mine, Math.max(least, total + 1));
    tie += answer * exactly(mine);
  }
  contests.set(key, win / (1 - tie));
  return win / (1 - tie);
}
