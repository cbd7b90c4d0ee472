import { expect, test } from 'vitest';
import { times, unique } from '../../src/basics/lists.ts';
import { Dice, openStream, seededDice } from '../../src/dice/dice.ts';

const rolls = (dice, count = 30) => times(count, () => dice.die(20));

test('a seed and a purpose fix every roll', () => {
  expect(rolls(seededDice('a', 'battle'))).toEqual(rolls(seededDice('a', 'battle')));
  expect(rolls(seededDice('a', 'battle'))).not.toEqual(rolls(seededDice('b', 'battle')));
  expect(rolls(seededDice('a', 'battle'))).not.toEqual(rolls(seededDice('a', 'map')));
});

test('a stream saved as JSON carries on where it stopped', () => {
  const stream = openStream('a', 'battle');
  const before = rolls(new Dice(stream));
  const after = rolls(new Dice(JSON.parse(JSON.stringify(stream))));
  expect([...before, ...after]).toEqual(rolls(seededDice('a', 'battle'), 60));
});

test('rolling on one stream does not move another', () => {
  const [battle, map] = [seededDice('a', 'battle'), seededDice('a', 'map')];
  const interleaved = times(30, () => [battle.die(6), map.die(20)][1]);
  expect(interleaved).toEqual(rolls(seededDice('a', 'map')));
});

test('a die shows each of its faces about as often as the others', () => {
  const faces = rolls(seededDice('a', 'fair'), 10_000);
  expect(unique(faces)).toHaveLength(20);
  for (let face = 1; face <= 20; face++)
    expect(Math.abs(faces.filter((rolled) => rolled === face).length - 500)).toBeLessThan(90);
});

test('a range includes both its ends', () => {
  const dice = seededDice('a', 'range');
  expect(new Set(times(100, () => dice.between(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});

test('a weighted pick follows the weights, and never takes a weight of 0', () => {
  const dice = seededDice('a', 'weights');
  const picks = times(2000, () => dice.weighted([1, 3, 0], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(picks.filter((pick) => pick === 3).length / picks.length).toBeCloseTo(0.75, 1);
});

test('a draw repeats nothing and stops when the pile is empty', () => {
  const dice = seededDice('a', 'draw');
  expect(unique(dice.draw([1, 2, 3, 4, 5], 3))).toHaveLength(3);
  expect(dice.draw([1, 2, 3], 9).toSorted()).toEqual([1, 2, 3]);
});
