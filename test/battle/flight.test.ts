import { expect, test } from 'vitest';
import { hurtGear } from '../../src/battle/gear.ts';
import { addStatus } from '../../src/battle/status.ts';
import { bench } from '../support/bench.ts';

const WINGED = { fitted: [{ id: 'wings', bonuses: { flight: 1 } }] };
const aloft = (map, options) => bench(map, { A: WINGED }, options).do('take-off');

test('flight needs a module', () => {
  expect(bench('A . b').can('take-off')).toBe(false);
});

test('a flier ignores terrain and height, but cannot stop inside a wall', () => {
  const fight = aloft('A # ^ ~ . . b', { levels: '0 0 2 2 2 2 2' });
  expect(fight.can('move@1,0')).toBe(false);
  expect(fight.do('move@4,0').hurt('A')).toBe(0);
});

test('a flier attacks at +1 Difficulty, and has no cover', () => {
  const fight = aloft('A h . . b');
  expect(fight.reasons('attack.0@b')).toEqual({ 'in flight': -1 });
  expect(fight.turn('b').reasons('attack.0@A')).toEqual({});
});

test('a flier comes down when its module is hurt, on the nearest ground', () => {
  const fight = aloft('A : : . . b').do('move@2,0');
  fight.act([], (it) => hurtGear(it, fight.unit('A'), fight.gear('A', 'wings')));
  expect([fight.statuses('A'), fight.where('A')]).toEqual([[], '3,0']);
});

test.each(['prone', 'stunned', 'shut-down'])('a flier that becomes %s comes down', (id) => {
  const fight = aloft('A . b');
  expect(fight.act([], (it) => addStatus(it, fight.unit('A'), id)).statuses('A')).toEqual([id]);
});

test('landing on dangerous ground risks it', () => {
  expect(aloft('A ^ . . b').do('move@1,0').do('land', 3, 6).hurt('A')).toBe(6);
});

test('flight that runs out over a chasm sets the unit down beside it', () => {
  const fight = bench('A : : . . b');
  fight.act([], (it) => addStatus(it, fight.unit('A'), 'flying', { ends: 'turn-end', lasts: 0 }));
  expect(fight.do('move@2,0').turn('b').where('A')).toBe('3,0');
});
