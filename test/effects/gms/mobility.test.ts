import { expect, test } from 'vitest';
import { shove } from '../../../src/battle/placing.ts';
import { fitted } from './fitted.ts';

test('jump jets carry a Boost over a chasm, but not into it, and not a walk', () => {
  const fight = fitted('jump-jets', 'A : : . . b');
  expect(['boost@3,0', 'boost@2,0', 'move@3,0'].map((command) => fight.can(command))).toEqual([
    true,
    false,
    false,
  ]);
});

test('the flight module hovers over a chasm', () => {
  expect(fitted('flight-module', 'A : : . . b').do('take-off').do('move@2,0').where('A')).toBe('2,0');
});

test('the EVA Module flies in vacuum alone, faster and with no Difficulty', () => {
  const fight = fitted('eva-module', 'A . . . . . . . b');
  expect(fight.can('take-off')).toBe(false);
  fight.fight.battle.biome = 'hull';
  expect(fight.do('take-off').do('move@5,0').reasons('attack.0@b')).toEqual({});
});

test('the EVA Module wades a marsh at full speed', () => {
  const fight = fitted('eva-module', 'A ~ ~ ~ ~ . b');
  expect(fight.can('move@4,0')).toBe(false);
  fight.fight.battle.biome = 'marsh';
  expect(fight.can('move@4,0')).toBe(true);
});

test('treads cross difficult and dangerous terrain freely', () => {
  expect(fitted('treads', 'A % ^ % % . . b').do('move@4,0').hurt('A')).toBe(0);
});

test('grapplers climb a cliff, and pull in an enemy that fails a Hull check', () => {
  expect(fitted('grapplers', 'A . . b', {}, { levels: '0 2 2 2' }).can('move@1,0')).toBe(true);
  expect(fitted('grapplers').do('system-grapplers-2.1@b', 2).where('b')).toBe('1,0');
});

test('a Stable Structure stands up to a Ram, and gives 1 less to a shove', () => {
  const fight = fitted('stable-structure', '. . . A b').turn('b').do('ram@A', 15);
  expect([fight.where('A'), fight.statuses('A')]).toEqual(['3,0', []]);
  expect(fight.act([], (at) => shove(at, at.unit('A'), at.unit('b'), 3)).where('A')).toBe('1,0');
});
