import { expect, test } from 'vitest';
import { findCommand } from '../../src/battle/commands.ts';
import { bench } from '../support/bench.ts';

const canUndo = ({ fight }) => findCommand(fight, 'undo') !== undefined;

test('moves and Boosts undo one by one, back to the very same state', () => {
  const fight = bench('A . . . . . . . . b');
  const before = structuredClone(fight.fight.battle);
  expect(fight.do('move@2,0').do('boost@7,0').do('undo').where('A')).toBe('2,0');
  expect(fight.do('undo').fight.battle).toEqual(before);
});

test('after an undo the unit may move elsewhere, and fire Ordnance as if it never had', () => {
  const fight = bench('A . . . b', { A: { guns: [{ tags: { ordnance: true, loading: true } }] } });
  fight.do('move@2,0').do('undo').do('attack.0@b', 10, 3).do('move@1,0');
  expect([fight.hurt('b'), fight.where('A'), fight.unit('A').gear[0].loaded]).toEqual([3, '1,0', false]);
});

test('picking who goes next can be undone', () => {
  const fight = bench('A B C . . d').do('end').do('end').do('activate@B').do('undo');
  expect([fight.fight.acting, fight.unit('B').acted]).toEqual([undefined, false]);
});

test('nothing is undone past an action, a roll, a question or a discovery', () => {
  expect(canUndo(bench('A . . . b').do('move@1,0').do('scan@b'))).toBe(false);
  expect(canUndo(bench('A ^ . . b').do('move@1,0', 15))).toBe(false);
  expect(canUndo(bench('. . A b').do('move@0,0'))).toBe(false);
  expect(canUndo(bench('A . . b h', { b: { statuses: ['hidden'] } }).do('move@2,0'))).toBe(false);
});

test('the enemy has no undo', () => {
  expect(canUndo(bench('A . . . b', {}, { first: 'b' }).do('move@3,0'))).toBe(false);
});
