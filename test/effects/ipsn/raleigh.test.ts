import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const NEAR = 'A . . b';
const FAR = 'A . . . . . . b';
const raleigh = (map) =>
  arena(map, { A: { frame: 'raleigh', mounts: [['bolt-thrower']] } }).do('attack.0@b', 2);
const loaded = (fight) => fight.gear('A', 'bolt-thrower').loaded;

test('only a turn without attacking reloads, and the next volley is better', () => {
  const fight = raleigh(FAR).nextRound('A');
  expect(loaded(fight)).toBe(false);
  expect(fight.nextRound('A').do('attack.0@b', 9, 1, 1, 1, 1).hurt('b')).toBe(2 + 5);
  expect(fight.nextRound('A').statuses('A')).toEqual([]);
});

test('Rolling Thunder reloads and gives an action to fire again', () => {
  const fight = raleigh(FAR).do('rolling-thunder').do('attack.0@b', 9, 1, 1, 1, 1);
  expect([fight.hurt('b'), fight.fight.battle.turn.actions]).toEqual([2 + 5, 1]);
});

test('the Mjolnir fires on a reload, once a round', () => {
  const fight = raleigh(NEAR).do('reload', 12);
  expect(fight.hurt('b')).toBe(2 + 4);
  fight.gear('A', 'bolt-thrower').loaded = false;
  expect(fight.do('rolling-thunder').hurt('b')).toBe(2 + 4);
});

test('the Mjolnir fires when a quiet turn reloads', () => {
  expect(raleigh(NEAR).nextRound('A').turn('b', 12).hurt('b')).toBe(2 + 4);
});

test('a breaching charge levels cover and hurts whoever is behind it', () => {
  const fight = arena('A . . r b', { A: { systems: ['bb-breach-blast-charges'] } }).do(
    'breach-charge.1@3,0',
    4,
    3,
  );
  expect([fight.fight.battle.wrecked, fight.hurt('b')]).toEqual([1, 5]);
});

test('the Roland Chamber adds 1d6 to a reloaded weapon', () => {
  const fight = arena(NEAR, { A: { mounts: [['hand-cannon']], systems: ['roland-chamber'] } });
  fight.do('attack.0@b', 12, 1).do('reload').nextRound('A');
  expect(fight.do('attack.0@b', 12, 1, 6).hurt('b')).toBe(8);
});

test('UNCLE takes a poor shot as the turn ends, and spends no shell', () => {
  const fight = arena(NEAR, { A: { mounts: [['hand-cannon']], systems: ['uncle-class-comp-con'] } });
  expect(fight.turn('b', 15, 1, 2, 4).hurt('b')).toBe(4);
  expect(fight.gear('A', 'hand-cannon').loaded).toBe(true);
});
