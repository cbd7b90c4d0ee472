import { expect, test } from 'vitest';
import { times } from '../../src/basics/lists.ts';
import {
  CRITICAL,
  chanceOf,
  isCritical,
  opposedChance,
  rollCheck,
  rollOpposed,
} from '../../src/dice/check.ts';
import { ForcedDice } from '../support/dice.ts';

const terms = (bonus, ...amounts) => ({ bonus, reasons: amounts.map((amount) => ({ why: 'test', amount })) });

/** One roll for every way that the dice can fall. */
function everyRoll(bonus, net) {
  let falls = times(20, (face) => [face + 1]);
  for (let die = 0; die < Math.abs(net); die++)
    falls = falls.flatMap((faces) => times(6, (face) => [...faces, face + 1]));
  return falls.map((faces) => rollCheck(new ForcedDice(faces), terms(bonus, net)));
}

test.each([
  [-3, 0.3021, 0],
  [-2, 0.3264, 0],
  [-1, 0.375, 0],
  [0, 0.55, 0.05],
  [1, 0.725, 0.225],
  [2, 0.7736, 0.2736],
  [3, 0.7979, 0.2979],
])('net Accuracy %i succeeds with chance %f and is critical with chance %f', (net, success, critical) => {
  expect(chanceOf(terms(0, net))).toBeCloseTo(success, 4);
  expect(chanceOf(terms(0, net), CRITICAL)).toBeCloseTo(critical, 4);
});

test.each([
  [0, 0],
  [2, 1],
  [-1, -2],
  [6, 3],
])(
  'the chance shown with bonus %i and net Accuracy %i is the share of all rolls that succeed',
  (bonus, net) => {
    const rolls = everyRoll(bonus, net);
    for (let target = -8; target <= 34; target++)
      for (const lowestFace of [1, 15]) {
        const hits = rolls.filter((roll) => roll.total >= target && roll.d20 >= lowestFace);
        expect(chanceOf(terms(bonus, net), target, lowestFace)).toBeCloseTo(hits.length / rolls.length, 10);
      }
  },
);

test('+3 Accuracy and +1 Difficulty is one d20 and two d6, the higher added', () => {
  const dice = new ForcedDice([7, 2, 5, 6]);
  expect(rollCheck(dice, terms(0, 3, -1))).toMatchObject({
    d20: 7,
    d6: [2, 5],
    accuracy: 3,
    difficulty: 1,
    total: 12,
  });
  expect(dice.faces).toEqual([6]);
});

test('with Difficulty left over, the highest d6 is taken away', () => {
  expect(rollCheck(new ForcedDice([12, 4, 1]), terms(1, -2)).total).toBe(9);
});

test('Accuracy and Difficulty that cancel roll no d6', () => {
  expect(rollCheck(new ForcedDice([12]), terms(0, 2, -2))).toMatchObject({ d6: [], total: 12 });
});

test('meeting the target succeeds', () => {
  expect([8, 9].map((face) => rollCheck(new ForcedDice([face]), terms(1)).success)).toEqual([false, true]);
});

test('a success of 20 or more is critical, whatever the d20 shows', () => {
  const critical = (face, bonus, target?) =>
    isCritical(rollCheck(new ForcedDice([face]), terms(bonus), target));
  expect([critical(17, 3), critical(16, 3), critical(20, -1), critical(20, 0, 21)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('an opposed check ignores 10, and a tie is rolled again', () => {
  const [mine, theirs] = rollOpposed(new ForcedDice([12, 14, 3, 4]), terms(2), terms(0));
  expect(mine).toMatchObject({ total: 5, success: true });
  expect(theirs).toMatchObject({ total: 4, success: false });
});

test.each([
  [0, 0, 0, 0],
  [2, 1, 0, -1],
  [-1, -1, 3, 1],
])(
  'the opposed chance of bonus %i, net %i against bonus %i, net %i leaves out ties',
  (bonus, net, theirBonus, theirNet) => {
    const theirs = everyRoll(theirBonus, theirNet);
    const margins = everyRoll(bonus, net).flatMap((mine) => theirs.map((other) => mine.total - other.total));
    const share =
      margins.filter((margin) => margin > 0).length / margins.filter((margin) => margin !== 0).length;
    expect(opposedChance(terms(bonus, net), terms(theirBonus, theirNet))).toBeCloseTo(share, 10);
  },
);
