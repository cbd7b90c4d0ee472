import { expect, test } from 'vitest';
import { inKit, loadoutFault } from '../../../src/mech/loadout.ts';
import { content, testPilot } from '../../support/sheets.ts';

const frames = Object.values(content.frames).filter(({ maker }) => maker === 'horus');

test.each(frames)('the $id kit is legal at rank II, and every rank unlocks gear', ({ id }) => {
  const pilot = { ...testPilot({ licences: { [id]: 2 } }), ...inKit(content, id) };
  expect(loadoutFault(content, pilot)).toBeUndefined();
  const gear = [...Object.values(content.weapons), ...Object.values(content.systems)];
  expect(new Set(gear.filter(({ licence }) => licence === id).map(({ rank }) => rank))).toEqual(
    new Set([1, 2, 3]),
  );
});
