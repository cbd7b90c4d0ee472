import { expect, test } from 'vitest';
import { netAccuracy } from '../../src/dice/check.ts';
import { favourFits, pilotTerms } from '../../src/pilot/checks.ts';
import { slotsFilled, stockItem, stockTrait } from '../../src/pilot/pilot.ts';
import { content, testPilot } from '../support/sheets.ts';

const terms = (task, sheet = {}, spent = []) => pilotTerms(content, testPilot(sheet), task, spent);
const net = (...parts) => netAccuracy(terms(...parts));

test('a pilot check has no flat bonus, whatever the level or the mech', () => {
  expect(terms({ field: 'hacking' }, { level: 9, stats: { systems: 6 } })).toEqual({
    bonus: 0,
    reasons: [],
    routine: false,
  });
});

test("routine work in one of the background's fields needs no roll, and hard work does", () => {
  expect([terms({ field: 'medicine' }).routine, terms({ field: 'medicine', hard: true }).routine]).toEqual([
    true,
    false,
  ]);
});

test('a field is +1 Accuracy, or +2 when the speciality fits too', () => {
  const specialities = [undefined, 'charisma', 'diplomacy'];
  expect(specialities.map((speciality) => net({ field: 'persuasion', speciality }))).toEqual([1, 1, 2]);
});

test('an Expertise covers one narrow subject, and does not add to a field', () => {
  const expertise = [
    { name: 'Forgery', field: 'criminal', speciality: 'forgery' },
    { name: 'Treaties', field: 'persuasion', speciality: 'diplomacy' },
  ];
  expect(terms(expertise[0], { expertise })).toMatchObject({ routine: true, reasons: [{ amount: 2 }] });
  expect(net({ field: 'criminal', speciality: 'disguise' }, { expertise })).toBe(0);
  expect(net(expertise[1], { expertise })).toBe(2);
});

test('one fitting trait helps, a complicating one too, unless it is checked off', () => {
  const brave = stockTrait(content, 'brave');
  expect(['daring', 'bargaining', 'guile'].map((approach) => net({ approach }))).toEqual([1, 1, 0]);
  expect(net({ approach: 'daring' }, { traits: [brave, brave] })).toBe(1);
  expect(net({ approach: 'daring' }, { traits: [{ ...brave, checked: true }] })).toBe(0);
});

test('one fitting item helps: a stock one if the task lists it, an invented one by its field', () => {
  const [scope, invented] = [
    stockItem(content, 'scope'),
    { id: '', name: 'Periscope', fields: ['perception'] },
  ];
  expect(net({ field: 'perception' }, { items: [scope, invented] })).toBe(1);
  expect(net({ field: 'hacking', items: ['scope'] }, { items: [scope] })).toBe(1);
  expect([scope, invented].map((item) => net({ field: 'perception', items: [] }, { items: [item] }))).toEqual(
    [0, 1],
  );
});

test('storage counts a large item as three', () => {
  const scope = stockItem(content, 'scope');
  expect([slotsFilled([scope, scope]), slotsFilled([{ ...scope, large: true }])]).toEqual([2, 3]);
});

test('an Asset or Bond fits by field until it is spent, and each adds 1', () => {
  const bond = { kind: 'bond', id: 'crew', name: 'The crew', fields: ['hacking'], spent: false };
  const task = { field: 'hacking' };
  expect([favourFits(bond, task), favourFits({ ...bond, spent: true }, task), favourFits(bond, {})]).toEqual([
    true,
    false,
    false,
  ]);
  expect(net(task, {}, [bond, { ...bond, kind: 'asset' }])).toBe(2);
});

test('Difficulty cancels Accuracy one for one', () => {
  expect(net({ field: 'medicine', approach: 'patience', difficulty: 3 })).toBe(-1);
});
