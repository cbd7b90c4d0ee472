import { expect, test } from 'vitest';
import {
  freeHands,
  hitLocation,
  partOf,
  strikeChosenPart,
} from '../../../src/effects/modules/shared/body.ts';
import { addStrain } from '../../../src/effects/modules/shared/strain.ts';
import { intactTraits } from '../../../src/pilot/pilot.ts';
import { arena } from '../../support/arena.ts';
import { sheetOf } from './under.ts';

const strained = (battle, id, amount) => battle.act([], (fight) => addStrain(fight, battle.unit(id), amount));

test('at Capacity a trait is checked off, and the count starts again', () => {
  const battle = strained(arena('A . a'), 'A', 5);
  expect(intactTraits(sheetOf(battle))).toHaveLength(3);
  strained(battle, 'A', 3);
  expect([sheetOf(battle).strain, intactTraits(sheetOf(battle)).length]).toEqual([2, 2]);
});

test('a pilot or a crew that strain puts out leaves a Disabled machine', () => {
  const battle = strained(strained(strained(arena('A B . a b'), 'A', 18), 'a', 6), 'b', 5);
  expect(sheetOf(battle).fate).toBe('out');
  expect(['A', 'a', 'b'].map((id) => battle.unit(id).state)).toEqual(['disabled', 'disabled', 'active']);
});

test.each([
  [1, 'torso'],
  [2, 'torso'],
  [3, 'torso'],
  [4, 'left-arm'],
  [5, 'right-arm'],
  [6, 'legs'],
])('a %i lands on the %s', (face, part) => {
  arena('A . a').act([face], (fight) => expect(hitLocation(fight)).toBe(part));
});

test('mounts fill the arms first, and systems the torso and legs', () => {
  const mounts = [['assault-rifle'], ['assault-rifle'], ['assault-rifle']];
  const unit = arena('A . a', { A: { mounts, systems: ['manipulators', 'manipulators'] } }).unit('A');
  expect(unit.gear.slice(0, 5).map((gear) => partOf(unit, gear))).toEqual([
    'right-arm',
    'left-arm',
    'torso',
    'torso',
    'legs',
  ]);
});

test.each([
  [3, 'disabled'],
  [4, 'working'],
])('on a %i the item on a chosen part is %s', (face, condition) => {
  const battle = arena('A . a');
  battle.act([face], (fight) => strikeChosenPart(fight, battle.unit('a'), 'right-arm'));
  expect(battle.gear('a', 'assault-rifle').condition).toBe(condition);
});

test('guns leave hands free, a main melee weapon fills one, and manipulators add one', () => {
  const battle = arena('A B C a', { B: { mounts: [['war-pike']] }, C: { systems: ['manipulators'] } });
  expect(['A', 'B', 'C'].map((id) => freeHands(battle.fight, battle.unit(id)))).toEqual([2, 1, 3]);
});
