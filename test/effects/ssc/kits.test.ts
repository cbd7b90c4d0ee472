import { expect, test } from 'vitest';
import { inKit, loadoutFault } from '../../../src/mech/loadout.ts';
import { content, testPilot } from '../../support/sheets.ts';

const frames = Object.values(content.frames).filter(({ maker }) => maker === 'ssc');

test.each(frames)('the kit of the $name is legal with rank II of its licence', ({ id }) => {
  expect(
    loadoutFault(content, testPilot({ level: 2, licences: { [id]: 2 }, ...inKit(content, id) })),
  ).toBeFalsy();
});
