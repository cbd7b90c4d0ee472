import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const ROW = 'A . . . . . . . b';
const metalmark = (map = ROW) => arena(map, { A: { frame: 'metalmark' } });

test('Flash Cloak gives light cover after a move of 3, until the next turn', () => {
  expect(metalmark().do('move@2,0').turn('b').reasons('attack.0@A')).toEqual({});
  const fight = metalmark().do('move@3,0').turn('b');
  expect(fight.reasons('attack.0@A')).toEqual({ 'light cover': -1 });
  expect(fight.statuses('A')).toEqual(['flash-cloak']);
  expect(fight.nextRound('A').turn('b').reasons('attack.0@A')).toEqual({});
});

test('Flash Cloak makes light cover heavy', () => {
  const fight = metalmark().do('move@3,0');
  fight.fight.battle.board = { ...fight.fight.board, smoke: [3] };
  expect(fight.turn('b').reasons('attack.0@A')).toEqual({ 'heavy cover': -2 });
});

test('Flash Cloak provokes no Overwatch', () => {
  expect(metalmark('. . A b').do('move@0,0').questions).toEqual([]);
});

test('Ghost Run adds Accuracy and damage only while cloaked', () => {
  const fight = metalmark().do('ghost-run');
  expect(fight.reasons('attack.0@b')).toEqual({});
  expect(fight.do('move@3,0').do('attack.0@b', 9, 1, 3).hurt('b')).toBe(5);
});

test('Flash Charges Jam whoever fails an Agility check', () => {
  const fight = arena('A . . b c', { A: { systems: ['flash-charges'] } });
  fight.do('system-flash-charges.1@3,0', 2, 18);
  expect([fight.statuses('b'), fight.statuses('c')]).toEqual([['jammed'], []]);
});

test('Reactive Weave makes only the first Brace of a battle free', () => {
  const fight = arena(ROW, { A: { systems: ['reactive-weave'], set: { hp: 6 } } });
  fight.answer('brace', 'yes', 'yes').turn('b').do('attack.0@A', 12, 6);
  expect([fight.unit('A').hp, fight.statuses('A')]).toEqual([3, []]);
  expect(fight.nextRound('b').do('attack.0@A', 12, 4).statuses('A')).toEqual(['braced']);
});

test('Active Camouflage hides in the open, for 2 heat a turn', () => {
  const fight = arena(ROW, { A: { systems: ['active-camouflage'] } }).do('hide');
  expect(fight.statuses('A')).toEqual(['hidden']);
  expect(fight.nextRound('A').unit('A').heat).toBe(2);
});

test('Shock Wreath sets melee targets burning, for 1 heat', () => {
  const fight = arena('A b', { A: { mounts: [['tactical-melee-weapon']], systems: ['shock-wreath'] } });
  fight.do('attack.0@b', 12, 1);
  expect([fight.hurt('b'), fight.statuses('b'), fight.unit('A').heat]).toEqual([5, ['burning'], 1]);
});
