import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const skirmisher = (rank, map = 'A . . . . . b') =>
  arena(map, { A: { skills: { skirmisher: rank } }, b: { mounts: [['shotgun'], ['assault-rifle']] } });
const incoming = (fight) => fight.turn('b').reasons('attack.1@A');

test('Duck and Weave is light cover until an attack', () => {
  expect(incoming(skirmisher(1))).toEqual({ 'light cover': -1 });
  expect(incoming(skirmisher(1).do('attack.0@b', 2))).toEqual({});
  expect(incoming(skirmisher(1).do('attack.0@b', 2).nextRound('A'))).toEqual({ 'light cover': -1 });
});

test('Duck and Weave comes back with a move of 3', () => {
  expect(incoming(skirmisher(1).do('attack.0@b', 2).do('move@2,0'))).toEqual({});
  expect(incoming(skirmisher(1).do('attack.0@b', 2).do('move@3,0'))).toEqual({ 'light cover': -1 });
});

test('Sidestep moves 2, once a turn, provoking nothing and costing no movement', () => {
  const fight = skirmisher(2, '. . . A . b');
  expect(fight.can('sidestep@0,0')).toBe(false);
  fight.do('sidestep@1,0');
  expect([fight.questions, fight.commands('sidestep'), fight.fight.battle.turn.spent]).toEqual([[], [], 0]);
});

test('Sidestep is closed to one who spent the turn without attacking', () => {
  expect(skirmisher(2).do('lock-on@b').do('scan@b').commands('sidestep')).toEqual([]);
  expect(skirmisher(2).do('attack.0@b', 2).do('scan@b').can('sidestep@2,0')).toBe(true);
});

test('Never There makes only the first reaction attack of a round miss', () => {
  const guard = { mounts: [['tactical-melee-weapon']] };
  const fight = arena('b A c\n. . .', { A: { skills: { skirmisher: 3 } }, b: guard, c: guard });
  fight.answer('overwatch', 'yes', 'yes').do('move@1,1', 12, 1);
  expect(fight.hurt('A')).toBe(3);
});
