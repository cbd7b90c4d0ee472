import { expect, test } from 'vitest';
import { disable } from '../../../src/battle/breach.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { layingMine, mine } from '../../../src/effects/common/mines.ts';
import { bench } from '../../support/bench.ts';

const USE = 'system-box.1';
const using = (effect) => ({
  fitted: [{ id: 'box', effects: [{ on: 'use', target: 'cell', range: 3, ...effect }] }],
});

function launched(map, b = {}) {
  const classes = [{ id: 'gnat', kind: 'drone', speed: 2, guns: [{ range: 3 }] }];
  return bench(map, { A: using({ deploy: 'gnat' }), b }, { classes }).do(`${USE}@1,0`);
}

test('a drone takes no turn, and attacks at the end of the round at +1 Difficulty', () => {
  const fight = launched('A . . . b').do('end');
  expect(fight.hurt('b')).toBe(0);
  expect(fight.do('end', 12, 2, 5).hurt('b')).toBe(5);
});

test('a drone prefers a Locked On enemy, and attacks it with Accuracy', () => {
  const fight = launched('A . . c b', { statuses: ['locked-on'] }).nextRound('A', 7, 3, 4);
  expect([fight.hurt('b'), fight.hurt('c')]).toEqual([4, 0]);
});

test('a drone closes in when nothing is in range', () => {
  expect(launched('A . . . . . b').nextRound('A', 1, 1).where('d1')).toBe('3,0');
});

test('a Stunned drone misses one attack', () => {
  const fight = launched('A . . . b').act([], (it) => addStatus(it, it.unit('d1'), 'stunned'));
  expect(fight.nextRound('A').nextRound('A', 15, 1, 2).hurt('b')).toBe(2);
});

test('drones go when their owner falls', () => {
  expect(
    launched('A . . . b')
      .act([], (it) => disable(it, it.unit('A')))
      .unit('d1').state,
  ).toBe('gone');
});

const charge = mine({ name: 'Charge', text: '', glyph: '**', radius: 1, result: { damage: '1d6' } });
const lay = { id: 'lay', cost: 'short', target: { kind: 'cell', range: 3 }, ...layingMine('charge') };
const mined = (b = {}) =>
  bench('A . . . . . b', { A: { fitted: [{ code: { actions: [lay], markers: { charge } } }] }, b }).do(
    'lay.1@3,0',
  );

test('a mine arms at the end of the round', () => {
  expect(mined().turn('b').do('move@4,0').hurt('b')).toBe(0);
});

test('an armed mine goes off once, as an enemy passes, and hurts all near it', () => {
  const fight = mined().nextRound('A').do('move@2,0').turn('b').do('move@3,0', 5);
  expect([fight.hurt('A'), fight.hurt('b'), fight.fight.battle.markers]).toEqual([5, 5, []]);
});

test('a flier does not set off a mine, and a cell takes only one', () => {
  const fight = mined({ plan: { flies: true } }).nextRound('A');
  expect(fight.can('lay.1@3,0')).toBe(false);
  expect(fight.turn('b').do('take-off').do('move@3,0').hurt('b')).toBe(0);
});

const smoked = (map, at) => bench(map, { A: using({ smoke: true }) }).do(`${USE}@${at}`);

test('smoke is light cover across it, to the end of the next round', () => {
  const fight = smoked('A . . . b', '2,0').nextRound('A');
  expect(fight.reasons('attack.0@b')).toEqual({ 'light cover': -1 });
  expect(fight.nextRound('A').reasons('attack.0@b')).toEqual({});
});

test('smoke does not add to cover', () => {
  expect(smoked('A . . l b', '2,0').reasons('attack.0@b')).toEqual({ 'light cover': -1 });
});

test('a unit can hide in smoke until it clears', () => {
  const fight = smoked('A . . . b', '0,0').do('hide', 10).nextRound('A');
  expect([fight.statuses('A'), fight.nextRound('A').statuses('A')]).toEqual([['hidden'], []]);
});
