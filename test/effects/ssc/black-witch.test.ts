import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const witch = () => arena('A . B C . . d e', { A: { frame: 'black-witch' } });

test('the Repulsor Field hinders kinetic fire at allies within 2', () => {
  const fight = witch().turn('d');
  expect([fight.reasons('attack.0@B'), fight.reasons('attack.0@C')]).toEqual([{ 'Repulsor Field': -1 }, {}]);
});

test('the Repulsor Field does nothing to energy weapons', () => {
  const fight = arena('A . b', { A: { frame: 'black-witch' }, b: { mounts: [['thermal-rifle']] } });
  expect(fight.turn('b').reasons('attack.0@A')).toEqual({});
});

test('the Repulsor Field throws back the first miss of a round', () => {
  const fight = witch().turn('d').do('attack.0@A', 2, 1, 2, 3).turn('e').do('attack.0@A', 2, 1);
  expect([fight.hurt('d'), fight.hurt('e')]).toEqual([5, 0]);
});

test('Iron Tide throws back every shot within 3, to the end of the next round', () => {
  const fight = witch().do('iron-tide').turn('d').do('attack.0@C', 1, 3).turn('e').do('attack.0@A', 1, 2);
  expect(['A', 'C', 'd', 'e'].map((id) => fight.hurt(id))).toEqual([0, 0, 4, 3]);
  expect(fight.nextRound('A').statuses('A')).toEqual(['iron-tide']);
  expect(fight.nextRound('A').statuses('A')).toEqual([]);
});

test('the Magnetic Cannon pulls what it hits', () => {
  expect(
    arena('A . . . b', { A: { mounts: [['magnetic-cannon']] } })
      .do('attack.0@b', 12, 1)
      .where('b'),
  ).toBe('2,0');
});

test('the Ferrous Lash throws down an enemy that fails a Hull check', () => {
  const fight = arena('A . b . . . .', { A: { systems: ['ferrous-lash'] } }).do(
    'system-ferrous-lash.1@b',
    4,
    2,
  );
  expect([fight.hurt('b'), fight.where('b'), fight.statuses('b')]).toEqual([4, '5,0', ['prone']]);
});

test('a Command Plate throws back an enemy that steps near it', () => {
  const fight = arena('A . . . . . b . .', { A: { systems: ['perimeter-command-plate'] } });
  fight.do('command-plate.1@3,0').nextRound('b').do('move@2,0');
  expect([fight.where('b'), fight.hurt('b')]).toEqual(['7,0', 3]);
});

test('Black ICE hinders an Invasion and heats whoever lands one', () => {
  const fight = arena('A . b', { A: { systems: ['black-ice-module'] } }).turn('b');
  expect(fight.reasons('invade@A/impair')).toEqual({ 'Black ICE Module': -1 });
  expect(fight.do('invade@A/impair', 15, 1).unit('b').heat).toBe(2);
});
