import { expect, test } from 'vitest';
import { inKit, loadoutFault } from '../../../src/mech/loadout.ts';
import { content, testPilot } from '../../support/sheets.ts';

const FRAMES = Object.values(content.frames)
  .filter(({ maker }) => maker === 'ha')
  .map(({ id }) => id);

test.each(FRAMES)("the %s's kit is legal with rank II of its licence and its base hard points", (id) => {
  expect(loadoutFault(content, testPilot({ licences: { [id]: 2 }, ...inKit(content, id) }))).toBeUndefined();
});

test.each(FRAMES)('every rank of the %s licence unlocks gear', (id) => {
  const gear = [...Object.values(content.weapons), ...Object.values(content.systems)];
  expect(new Set(gear.filter(({ licence }) => licence === id).map(({ rank }) => rank))).toEqual(
    new Set([1, 2, 3]),
  );
});
