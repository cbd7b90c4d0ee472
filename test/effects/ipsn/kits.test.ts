import { expect, test } from 'vitest';
import { inKit, loadoutFault } from '../../../src/mech/loadout.ts';
import { content, testPilot } from '../../support/sheets.ts';

const frames = Object.values(content.frames).filter(({ maker }) => maker === 'ipsn');
const gear = [...Object.values(content.weapons), ...Object.values(content.systems)];

test.each(frames)('the $name kit is legal at rank II, and each rank unlocks gear', ({ id }) => {
  expect(loadoutFault(content, testPilot({ ...inKit(content, id), licences: { [id]: 2 } }))).toBeUndefined();
  const ranks = gear.filter(({ licence }) => licence === id).map(({ rank }) => rank);
  expect(new Set(ranks)).toEqual(new Set([1, 2, 3]));
});
