import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const ROW = 'A . . . . . . b c';
const wing = () => arena(ROW, { A: { frame: 'dusk-wing' } });
const images = (fight) => fight.fight.battle.markers.length;

test('the Dusk Wing flies and shoots with no Difficulty', () => {
  expect(wing().do('take-off').reasons('attack.0@b')).toEqual({});
});

test('a move of 3 leaves a false image that spoils one attack', () => {
  expect(images(wing().do('move@2,0').turn('b'))).toBe(0);
  const fight = wing().do('move@3,0').turn('b');
  expect(fight.reasons('attack.0@A')).toEqual({ 'False Image': -2 });
  expect(fight.do('attack.0@A', 12, 3, 3).turn('c').reasons('attack.0@A')).toEqual({});
});

test('a new false image replaces the old', () => {
  expect(images(wing().do('move@3,0').nextRound('A').do('move@0,0').turn('b'))).toBe(1);
});

test('Hall of Mirrors casts three images, which break one at a time and burn the attacker', () => {
  const fight = wing().do('hall-of-mirrors').turn('b');
  expect([images(fight), fight.reasons('attack.0@A')]).toEqual([3, { 'False Image': -2 }]);
  fight.do('attack.0@A', 2, 1, 1, 4);
  expect([images(fight), fight.hurt('b')]).toEqual([2, 4]);
});

test('the Veil Rifle spares allies and Impairs enemies', () => {
  const fight = arena('A . B . c', { A: { mounts: [['veil-rifle']] } }).do('attack.0@c', 12, 1, 2);
  expect([fight.hurt('B'), fight.hurt('c'), fight.statuses('c')]).toEqual([0, 3, ['impaired']]);
});

test('the Burst Launcher adds heat, and Impairs on a critical hit', () => {
  const fight = arena(ROW, { A: { mounts: [['burst-launcher']] } }).do('attack.0@b', 18, 4, 1, 1);
  expect([fight.unit('b').heat, fight.statuses('b')]).toEqual([1, ['impaired']]);
});

test('Neurospike makes an Invasion deal 2 past armor', () => {
  const fight = arena(ROW, { A: { systems: ['neurospike'] }, b: { class: 'dummy', figures: { armor: 2 } } });
  expect(fight.do('invade@b/impair', 15).hurt('b')).toBe(2);
});

test('the Flicker Field leaves a false image after a Boost', () => {
  const fight = arena(ROW, { A: { systems: ['flicker-field-projector'] } }).do('boost@5,0');
  expect(fight.turn('b').reasons('attack.0@A')).toEqual({ 'False Image': -2 });
});

test('the StunCrown Stuns enemies and spares allies', () => {
  const fight = arena('B A . c', { A: { systems: ['stuncrown'] } }).do('stuncrown.1', 2);
  expect([fight.statuses('B'), fight.statuses('c')]).toEqual([[], ['stunned']]);
});

test('the Dusk Wing deals 1 more with its shots', () => {
  const fight = arena('A . . b', { A: { frame: 'dusk-wing', mounts: [['pistol']] } });
  expect(fight.do('attack.0@b', 12, 2).hurt('b')).toBe(3);
});
