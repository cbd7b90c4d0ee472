import { expect, test } from 'vitest';
import { hurtGear } from '../../src/battle/gear.ts';
import { bench } from '../support/bench.ts';

function battered(set = {}) {
  const fight = bench('A . . b', { A: { set: { hp: 5, heat: 5, ...set }, statuses: ['crippled'] } });
  return fight.act([], (it) => hurtGear(it, fight.unit('A'), fight.unit('A').gear[0]));
}

test('a passed Engineering check gives two options: cooling, and a repair', () => {
  const fight = battered().answer('stabilize', 'cool', 'repair').do('stabilize', 10);
  expect(fight.unit('A')).toMatchObject({ heat: 2, hp: 10, repairs: 3 });
  expect(fight.fight.battle.turn.actions).toBe(0);
});

test('the other options restore a disabled weapon and end a status', () => {
  const fight = battered().answer('stabilize', 'restore-0', 'end-crippled').do('stabilize', 10);
  expect([fight.unit('A').gear[0].condition, fight.statuses('A')]).toEqual(['working', []]);
});

test('a failed check gives one', () => {
  const fight = battered().answer('stabilize', 'cool', 'repair').do('stabilize', 9);
  expect(fight.unit('A')).toMatchObject({ heat: 2, hp: 5 });
});

test('no option is taken twice, and none mends damaged gear or heals without a repair', () => {
  const fight = battered({ repairs: 0 });
  fight.act([], (it) => hurtGear(it, fight.unit('A'), fight.unit('A').gear[0])).do('stabilize', 10);
  expect(fight.questions.map(({ options }) => options.map(({ id }) => id))).toEqual([
    ['cool', 'end-crippled'],
  ]);
  expect(fight.unit('A').heat).toBe(2);
});

test('a second option that would spend a repair may be passed up', () => {
  const fight = bench('A . b', { A: { set: { hp: 19, heat: 1 } } }).answer('stabilize', 'cool', 'done');
  expect(fight.do('stabilize', 10).unit('A')).toMatchObject({ heat: 0, repairs: 4 });
});

test('it is not offered with nothing to put right', () => {
  expect(bench('A . b').can('stabilize')).toBe(false);
});
