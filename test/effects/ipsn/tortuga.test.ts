import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const MAP = `A . . . . b . . . .
             . . . . . . c . . .`;

test('Sentinel Overwatches at 4 with Accuracy, and a hit stops the move for that turn', () => {
  const fight = arena(MAP, { A: { frame: 'tortuga' } }, { first: 'b' }).answer('overwatch', 'yes');
  expect(fight.do('move@8,0', 9, 1, 1, 4).where('b')).toBe('5,0');
  expect(fight.turn('A').statuses('b')).toEqual([]);
});

test('Hyper-Reflex gives more Overwatch, and catches those who step in', () => {
  const fight = arena(MAP, { A: { frame: 'tortuga' } })
    .do('hyper-reflex')
    .answer('overwatch', 'yes', 'yes');
  fight.turn('b').do('move@8,0', 9, 1, 1, 4).turn('c').do('move@3,1', 9, 1, 1, 4);
  expect([fight.hurt('c'), fight.where('c').split(',')[0]]).toEqual([6, '5']);
});

test('the Daisy Cutter leaves its cone full of smoke', () => {
  const fight = arena('A . b', { A: { mounts: [['daisy-cutter']] } }).do('attack.0@b', 2);
  expect(fight.fight.board.smoke).toEqual([1, 2]);
});

test('a critical hit with the Catalytic Hammer can Stun', () => {
  const fight = arena('A b', { A: { mounts: [['catalytic-hammer']], figures: { aim: 1 } } });
  expect(fight.do('attack.0@b', 19, 1, 1, 3).statuses('b')).toEqual(['stunned']);
});

test('a Siege Ram makes a Ram deal damage', () => {
  expect(
    arena('A b .', { A: { systems: ['siege-ram'] } })
      .do('ram@b', 12, 5)
      .hurt('b'),
  ).toBe(5);
});

test('HyperDense Armor halves damage both ways beyond 3', () => {
  const fight = arena('A . c . b', { A: { systems: ['hyperdense-armor'] } }).do('harden-armor.1');
  fight.do('attack.0@b', 12, 6).turn('b').do('attack.0@A', 12, 6).turn('c').do('attack.0@A', 12, 6);
  expect([fight.hurt('b'), fight.hurt('A')]).toEqual([3, 9]);
});

test('Throughbolt Rounds carry on into enemies behind the target', () => {
  const fight = arena('A . b B . c d', { A: { systems: ['throughbolt-rounds'] } }).do('attack.0@b', 12, 1);
  expect([...'Bcd'].map((id) => fight.hurt(id))).toEqual([0, 2, 0]);
});

test('the Tortuga takes 1 less kinetic damage, after its armor', () => {
  const fight = arena('b . . A .\n. . . . .', { A: { frame: 'tortuga' } });
  expect(fight.turn('b').do('attack.0@A', 15, 6).hurt('A')).toBe(3);
});
