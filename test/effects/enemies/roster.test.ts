import { describe, expect, test } from 'vitest';
import { ENEMY_ROLES } from '../../../src/content/vocabulary.ts';
import { tierOf } from '../../../src/mech/build.ts';
import { content } from '../../support/sheets.ts';

const forSale = Object.values(content.enemies).filter((plan) => plan.cost);

describe('The classes that a force is bought from', () => {
  test('fill every role', () => {
    expect(new Set(forSale.map((plan) => plan.role))).toEqual(new Set(ENEMY_ROLES));
  });

  test('each have a letter of their own', () => {
    expect(new Set(forSale.map((plan) => plan.letter)).size).toBe(forSale.length);
  });

  test.each(forSale)(
    '$name fits the panel, and its letter tells its size',
    ({ name, trick, letter, size }) => {
      expect(name.length).toBeLessThanOrEqual(14);
      expect(trick.text.length).toBeLessThanOrEqual(130);
      expect(letter).toMatch(size > 1 ? /[A-Z]/ : /[a-z]/);
    },
  );
});

test('the tiers are levels 0-4, 5-9 and 10-15', () => {
  expect([0, 4, 5, 9, 10, 15].map(tierOf)).toEqual([1, 1, 2, 2, 3, 3]);
});
