import { sum, times } from '../../../basics/lists.ts';
import type { Dice } from '../../../dice/dice.ts';

/** A Dueling level, and whatever is added to its dice. */
export interface Hand {
  readonly level: number;
  readonly bonus: number;
}

export interface Score {
  readonly total: number;
  readonly fumble: boolean;
}

const diceIn = (level: number) => (level ? level + 1 : 2);

/** The highest die and 1 for each further 6; unskilled, the lower of two. A fumble scores nothing. */
export function scoreOf({ level, bonus }: Hand, faces: readonly number[]): Score {
  const kept = level ? Math.max(...faces) : Math.min(...faces);
  const sixes = level ? Math.max(0, faces.filter((face) => face === 6).length - 1) : 0;
  return { total: kept === 1 ? 0 : Math.max(0, kept + sixes + bonus), fumble: kept === 1 };
}

export const throwDice = (dice: Dice, { level }: Hand) => times(diceIn(level), () => dice.die(6));

const ways = (count: number, chosen: number): number =>
  chosen ? (ways(count - 1, chosen - 1) * count) / chosen : 1;

/** Each way for the dice to read, with its chance. */
function scoresOf(hand: Hand): (Score & { chance: number })[] {
  const count = diceIn(hand.level);
  const reading = (faces: number[], rolls: number) => ({
    ...scoreOf(hand, faces),
    chance: rolls / 6 ** count,
  });
  if (!hand.level) return times(6, (index) => reading([index + 1], 11 - 2 * index));
  return [
    ...times(5, (index) => reading([index + 1], (index + 1) ** count - index ** count)),
    ...times(count, (index) =>
      reading(
        times(index + 1, () => 6),
        ways(count, index + 1) * 5 ** (count - index - 1),
      ),
    ),
  ];
}

/** How a move went. A margin of 0 is a tie, which the defender wins. */
export interface Result {
  readonly margin: number;
  readonly fumble: boolean;
}

export const succeeds = ({ margin, fumble }: Result, needs = 1) => !fumble && margin >= needs;

/** The exact average of some measure of the result, against an opponent or a threshold. */
export function expected(hand: Hand, against: Hand | number, measure: (result: Result) => number): number {
  const answers = typeof against === 'number' ? [{ total: against, chance: 1 }] : scoresOf(against);
  return sum(scoresOf(hand), ({ total, fumble, chance }) =>
    sum(answers, (answer) => chance * answer.chance * measure({ margin: total - answer.total, fumble })),
  );
}
