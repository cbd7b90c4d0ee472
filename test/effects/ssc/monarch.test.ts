import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const MAP = `A . . . . b . c
             . . . . . . . .`;
const monarch = (more = {}) => arena(MAP, { A: { frame: 'monarch', ...more } });

test('a guided missile strikes at the end of the round, and with a Lock On cannot miss', () => {
  const fight = monarch().do('guided-missile@b').do('lock-on@b');
  expect([fight.hurt('b'), fight.can('guided-missile@c')]).toEqual([0, false]);
  expect(fight.nextRound('A', 1, 3).hurt('b')).toBe(6);
  expect(fight.statuses('b')).toEqual([]);
});

test('a guided missile with no Lock On has 1 Difficulty', () => {
  expect(monarch().do('guided-missile@b').nextRound('A', 12, 3).hurt('b')).toBe(0);
  expect(monarch().do('guided-missile@b').nextRound('A', 12, 2, 1, 1).hurt('b')).toBe(4);
});

test('a guided missile is lost if its launcher falls', () => {
  const fight = arena(MAP.replace('c', 'C'), { A: { frame: 'monarch' } })
    .do('guided-missile@b')
    .do('lock-on@b');
  fight.turn('C').unit('A').state = 'disabled';
  expect(fight.nextRound('C').hurt('b')).toBe(0);
});

test('Divine Punishment sends a missile at every enemy, and Locks On to the nearest', () => {
  const fight = monarch().do('divine-punishment').nextRound('A', 1, 1, 15, 1, 2, 1);
  expect([fight.hurt('b'), fight.hurt('c'), fight.can('divine-punishment')]).toEqual([4, 5, false]);
});

test('one Lock On guides both Javelin Rockets and the silo missile', () => {
  const fight = monarch({ systems: ['javelin-rockets'] })
    .do('javelin-rockets.1@b')
    .do('guided-missile@b');
  expect(fight.do('lock-on@b').nextRound('A', 1, 1, 1, 1, 1, 1).hurt('b')).toBe(12);
});

test('Sharanga Missiles attack one more enemy nearby', () => {
  const fight = arena(MAP, { A: { mounts: [['sharanga-missiles']] } }).do('attack.0@b', 12, 12);
  expect([fight.hurt('b'), fight.hurt('c')]).toEqual([3, 3]);
});

test('Pinaka Missiles send a guided missile after a miss', () => {
  const fight = arena(MAP, { A: { mounts: [['pinaka-missiles']] } }).do('attack.0@b', 2);
  expect(fight.nextRound('A', 15, 1, 1, 2).hurt('b')).toBe(5);
});

test('the Stabilizer Mod adds range until the mech moves', () => {
  const fight = arena('A . . . . . . . . b', {
    A: { mounts: [['vijaya-rockets']], systems: ['stabilizer-mod'] },
  });
  expect(fight.can('attack.0@b')).toBe(true);
  expect(fight.do('move@1,0').can('attack.0@b')).toBe(false);
});

test('TLALOC turns one miss a round into a Lock On', () => {
  const fight = arena(MAP, {
    A: { mounts: [['assault-rifle'], ['assault-rifle']], systems: ['tlaloc-class-nhp'] },
  });
  fight.do('attack.0@b', 2).do('attack.1@c', 2);
  expect([fight.statuses('b'), fight.statuses('c')]).toEqual([['locked-on'], []]);
});
