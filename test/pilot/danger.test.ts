import { expect, test } from 'vitest';
import { checkOffTrait, restoreTraits } from '../../src/pilot/danger.ts';
import { testPilot } from '../support/sheets.ts';

function scene(checked = 0, answers = {}, fate = 'ready') {
  const pilot = testPilot({ fate });
  for (const trait of pilot.traits.slice(0, checked)) trait.checked = true;
  const asked = [];
  const ask = ({ kind, advice }) => {
    asked.push(kind);
    return answers[kind] ?? advice;
  };
  const marks = () => pilot.traits.map((trait) => trait.checked);
  return { pilot, asked, marks, table: { emit() {}, ask } };
}

test('failing a dangerous check checks off the trait that the player picks', () => {
  const { table, pilot, marks, asked } = scene(0, { trait: 'trait-2' });
  checkOffTrait(table, pilot, 'the day');
  expect([marks(), pilot.fate, asked]).toEqual([[false, true, false], 'ready', ['trait']]);
});

test('with the third trait the pilot is out, and death is not offered unless the danger is lethal', () => {
  const { table, pilot, asked } = scene(2, { 'last-stand': 'yes' });
  expect([checkOffTrait(table, pilot), pilot.fate, asked]).toEqual([false, 'out', []]);
});

test.each([
  ['yes', true, 'dead'],
  ['no', false, 'out'],
  [undefined, false, 'out'],
])('a pilot dies only by choice: the answer %s', (answer, wins, fate) => {
  const { table, pilot } = scene(2, { 'last-stand': answer });
  expect([checkOffTrait(table, pilot, 'the day'), pilot.fate]).toEqual([wins, fate]);
});

test("a rest restores one trait and brings the pilot back; the mission's end restores all", () => {
  const { table, pilot, marks } = scene(3, {}, 'out');
  restoreTraits(table, pilot, 1);
  expect([marks(), pilot.fate]).toEqual([[false, true, true], 'ready']);
  restoreTraits(table, pilot, 3);
  expect(marks()).toEqual([false, false, false]);
});

test.each(['captive', 'dead'])('neither rest nor danger reaches a %s pilot', (fate) => {
  const { table, pilot, marks } = scene(2, {}, fate);
  restoreTraits(table, pilot, 3);
  checkOffTrait(table, pilot);
  expect([marks(), pilot.fate]).toEqual([[true, true, false], fate]);
});
