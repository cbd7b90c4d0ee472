import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const cloak = (map) => arena(map, { A: { frame: 'mourning-cloak', mounts: [['tactical-melee-weapon']] } });

test('Blink passes through a wall, once a round', () => {
  const fight = cloak('A # . . . b').do('blink@3,0');
  expect([fight.where('A'), fight.commands('blink@')]).toEqual(['3,0', []]);
});

test('Blink Hunter deals 1d6 more only to an enemy on its own', () => {
  expect(cloak('A b . . c').do('attack.0@b', 12, 1, 4).hurt('b')).toBe(7);
  expect(cloak('A b . c').do('attack.0@b', 12, 1).hurt('b')).toBe(3);
});

test('Blinkspace Jump crosses the map, and its hits are critical and treat anybody as alone', () => {
  const fight = cloak('A . . . . . . . . . b c').do('blinkspace-jump@9,0').do('attack.0@b', 12, 1, 5, 2);
  expect(fight.hurt('b')).toBe(9);
  expect(fight.turn('b').statuses('A')).toEqual([]);
});

test('a Fold Knife hit gives a cell of movement and a safe way out', () => {
  const fight = arena('b A . . . . .', { A: { mounts: [['fold-knife']] } }).do('attack.0@b', 12, 1, 1);
  expect(fight.do('move@6,0').questions).toEqual([]);
});

test('the Variable Sword is always critical on an enemy alone', () => {
  const sword = (map) => arena(map, { A: { mounts: [['variable-sword']] } });
  expect(sword('A . b').do('attack.0@b', 12, 1, 4).hurt('b')).toBe(7);
  expect(sword('A . b c').do('attack.0@b', 12, 1).hurt('b')).toBe(3);
});

test('the Hunter Logic Suite makes an invaded enemy come close to attack', () => {
  const fight = arena('A . . b', { A: { systems: ['hunter-logic-suite'] } })
    .do('invade@b/impair', 15)
    .turn('b');
  expect(fight.can('attack.0@A')).toBe(false);
  expect(fight.do('move@1,0').can('attack.0@A')).toBe(true);
});

test('the Singularity Motivator teleports away from a hit, once a battle', () => {
  const fight = arena('. . . . A . b', { A: { systems: ['singularity-motivator'] } });
  fight.answer('singularity-motivator', 'yes', 'yes').turn('b').do('attack.0@A', 12, 1);
  expect(fight.where('A')).toBe('1,0');
  expect(fight.nextRound('b').do('attack.0@A', 12, 1).where('A')).toBe('1,0');
});
