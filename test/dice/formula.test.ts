import { expect, test } from 'vitest';
import {
  added,
  atLeast,
  average,
  certainly,
  FORMULA,
  higherOfTwo,
  meanOf,
  parseFormula,
  spreadOf,
  tidyFormula,
} from '../../src/dice/formula.ts';
import { ForcedDice } from '../support/dice.ts';

/** A spread as a number of ways out of `total`. */
const ways = (spread, total) => spread.map((chance) => Number((chance * total).toFixed(6)));

test('a formula is dice and flat amounts, added', () => {
  expect(parseFormula('2d6+3+1d3+1')).toEqual({ dice: [6, 6, 3], flat: 4 });
  expect(new ForcedDice([6, 2, 3]).roll('2d6+3+1d3')).toBe(14);
  expect(new ForcedDice([]).roll('5')).toBe(5);
});

test('only well-formed formulas are accepted', () => {
  for (const text of ['0', '1d6', '2d6+3', '1d6+1d3+2']) expect(text).toMatch(FORMULA);
  for (const text of ['', 'd6', '1d0', '1d6-1', '1d6+', '100d6', '1d6 + 1'])
    expect(text).not.toMatch(FORMULA);
});

test('tidying gathers like terms', () => {
  expect(['1d6+2+1d6', '1d3+0', '1+2', '0'].map(tidyFormula)).toEqual(['2d6+2', '1d3', '3', '0']);
});

test('a spread gives the chance of each total', () => {
  expect(ways(spreadOf('2d6+1'), 36)).toEqual([0, 0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(atLeast(spreadOf('2d6'), 10)).toBeCloseTo(6 / 36);
  expect([-2, 7].map((total) => atLeast(certainly(6), total))).toEqual([1, 0]);
});

test.each([
  ['4', 4],
  ['1d3', 2],
  ['3d6+2', 12.5],
])('%s averages %f', (formula, mean) => {
  expect(average(formula)).toBe(mean);
  expect(meanOf(spreadOf(formula))).toBeCloseTo(mean, 10);
});

test('rerolling ones shares their chance among the other faces', () => {
  expect(ways(spreadOf('1d6', true), 5)).toEqual([0, 0, 1, 1, 1, 1, 1]);
  expect(spreadOf('1d1', true)).toEqual([0, 1]);
});

test('spreads add, and the higher of two rolls leans high', () => {
  expect(ways(added(spreadOf('1d3'), spreadOf('1d2+1')), 6)).toEqual([0, 0, 0, 1, 2, 2, 1]);
  expect(ways(higherOfTwo(spreadOf('1d6')), 36)).toEqual([0, 1, 3, 5, 7, 9, 11]);
});
