import { expect, test } from 'vitest';
import { loadoutFault } from '../../src/mech/loadout.ts';
import { workshop } from '../support/bench.ts';
import { testPilot } from '../support/sheets.ts';

const shop = workshop();
const { blank } = shop.content.frames;
const [aux, main, heavy, superheavy] = ['auxiliary', 'main', 'heavy', 'superheavy'].map((size) =>
  shop.gun({ size }),
);

/** The fault of a sheet on the blank frame, changed by `frame`. `rare` is a licensed frame. */
function fault(sheet, frame = {}) {
  const frames = {
    blank: { ...blank, ...frame },
    rare: { ...blank, id: 'rare', name: 'Rare', maker: 'ssc', ...frame },
  };
  return loadoutFault({ ...shop.content, frames }, testPilot({ mounts: [[]], ...sheet }));
}

test.each([
  ['aux/aux', [[aux], [aux, aux]], [[main]]],
  ['main', [[aux], [main]], [[heavy], [aux, aux]]],
  [
    'main/aux',
    [
      [aux, main],
      [aux, aux],
    ],
    [[main, main], [heavy]],
  ],
  ['flex', [[main], [aux, aux]], [[main, aux], [heavy]]],
  ['heavy', [[aux], [heavy]], [[aux, aux]]],
])('a %s mount takes weapons by size', (mount, fitting, misfits) => {
  const on = (weapons) => fault({ mounts: [weapons] }, { mounts: [mount] });
  for (const weapons of fitting) expect(on(weapons)).toBeUndefined();
  for (const weapons of misfits) expect(on(weapons)).toMatch(/mount takes/);
});

test('a superheavy weapon takes a heavy mount and one more', () => {
  const on = (...mounts) => fault({ mounts }, { mounts: ['heavy', 'main'] });
  expect(on([superheavy], [])).toBeUndefined();
  expect(on([superheavy], [aux])).toMatch(/second mount/);
  expect(on([], [superheavy])).toMatch(/mount takes/);
});

test('a mech has no more mounts than its frame', () => {
  expect(fault({ mounts: [[main], [main]] })).toMatch(/has 1 mount/);
});

test('a Unique weapon, like any system, comes one to a mech', () => {
  const [unique, system] = [shop.gun({ size: 'auxiliary', tags: { unique: true } }), shop.system()];
  expect(fault({ mounts: [[unique, unique]] }, { mounts: ['flex'] })).toMatch(/Unique/);
  expect(fault({ systems: [system, system] })).toMatch(/already installed/);
});

test('systems and weapons share the hard points', () => {
  const sheet = { systems: [shop.system({ hardPoints: 6 })], mounts: [[shop.gun({ hardPoints: 1 })]] };
  expect(fault(sheet)).toMatch(/1 over/);
  expect(fault({ ...sheet, stats: { systems: 2 } })).toBeUndefined();
});

test('each licence rank unlocks gear, on any frame, and gear with no licence is not for sale', () => {
  const mounts = [[shop.gun({ licence: 'rare', rank: 3 })]];
  expect(fault({ mounts, licences: { rare: 2 } })).toMatch(/Rare licence at rank III/);
  expect(fault({ mounts, licences: { rare: 3 } })).toBeUndefined();
  expect(fault({ mounts: [[shop.gun({ licence: undefined })]] })).toMatch(/not for sale/);
});

test('rank II unlocks the frame', () => {
  expect(fault({ frame: 'rare', licences: { rare: 1 } })).toMatch(/rank II$/);
  expect(fault({ frame: 'rare', licences: { rare: 2 } })).toBeUndefined();
});

test('a loaned frame needs no licence, but keeps its kit', () => {
  expect(fault({ frame: 'rare' }, { loaned: true })).toBeUndefined();
  expect(fault({ frame: 'rare', mounts: [[main]] }, { loaned: true })).toMatch(/keeps its kit/);
});
