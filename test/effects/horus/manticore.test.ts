import { expect, test } from 'vitest';
import { destroy, disable } from '../../../src/battle/breach.ts';
import { addHeat } from '../../../src/battle/heat.ts';
import { arena } from '../../support/arena.ts';

const manticore = (set) => arena('B A . b . c d', { A: { frame: 'manticore', set } });
const hurts = (fight, ...ids) => ids.map((id) => fight.hurt(id));

test('heat gained strikes the nearest enemy for 2 more, and 6 at most', () => {
  const fight = manticore().do('overcharge');
  expect(hurts(fight, 'B', 'b', 'c')).toEqual([0, 3, 0]);
  expect(fight.act([], (it) => addHeat(it, fight.unit('A'), 6)).hurt('b')).toBe(9);
});

test('a fallen Manticore explodes on friend and foe, once', () => {
  const fight = manticore({ pilot: undefined }).turn('b');
  fight.act([2, 3, 4], (it) => disable(it, fight.unit('A'))).act([], (it) => destroy(it, fight.unit('A')));
  expect(hurts(fight, 'B', 'b', 'c')).toEqual([9, 9, 0]);
});

test('Castigation spends all heat on enemies within 6', () => {
  const fight = manticore({ heat: 6 }).do('castigation', 4, 2, 18, 2);
  expect([...hurts(fight, 'B', 'b', 'c', 'd'), fight.unit('A').heat]).toEqual([0, 10, 5, 10, 0]);
});

test('the Arc Projector leaps twice and never back', () => {
  const fight = arena('A . b c . . d e', { A: { mounts: [['arc-projector']] } }).do('attack.0@b', 12, 4);
  expect(hurts(fight, 'b', 'c', 'd', 'e')).toEqual([5, 3, 2, 0]);
});

test('Beckoner teleports to the target for 2 heat', () => {
  const fight = arena('A . . . . . . b .', { A: { systems: ['beckoner'] } }).do('invade@b/beckon', 12);
  expect([fight.where('A'), fight.unit('A').heat]).toEqual(['6,0', 2]);
});

test('Smite adds damage to an Invasion for 2 heat', () => {
  const fight = arena('A . b', { A: { systems: ['smite'] } }).do('invade@b/smite', 12, 4);
  expect([fight.hurt('b'), fight.unit('b').heat, fight.unit('A').heat]).toEqual([5, 2, 2]);
});

test('an EMP Pulse Stuns those near who fail a check', () => {
  const fight = arena('A b c d', { A: { systems: ['emp-pulse'] } }).do('system-emp-pulse.1', 2, 18);
  expect(['A', 'b', 'c', 'd'].map((id) => fight.statuses(id))).toEqual([[], ['stunned'], [], []]);
});

test('the Lightning Generator burns all within 2 for 1 heat', () => {
  const fight = arena('B A . b c', { A: { systems: ['lightning-generator'] } }).do(
    'system-lightning-generator.1',
  );
  expect([...hurts(fight, 'A', 'B', 'b', 'c'), fight.unit('A').heat]).toEqual([0, 2, 2, 0, 1]);
});
