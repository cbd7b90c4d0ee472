import { expect, test } from 'vitest';
import { setCondition } from '../../src/battle/gear.ts';
import { bench } from '../support/bench.ts';

function worn(set = {}) {
  const A = { guns: [{}, {}, {}], set: { hp: 4, heat: 5, ...set }, statuses: ['prone', 'burning'] };
  const fight = bench('A . b', { A });
  const conditions = ['disabled', 'damaged', 'destroyed'];
  return fight.act([], (it) =>
    conditions.map((worse, slot) => setCondition(it, it.unit('A'), it.unit('A').gear[slot], worse)),
  );
}
const conditions = (fight) =>
  fight
    .unit('A')
    .gear.slice(0, 3)
    .map(({ condition }) => condition);

test('a rest clears heat, statuses and disabled gear, but heals nothing and forgives no breach', () => {
  const fight = worn({ breaches: 1 }).rest();
  expect(fight.unit('A')).toMatchObject({ heat: 0, statuses: [], hp: 4, breaches: 1 });
  expect(conditions(fight)).toEqual(['working', 'damaged', 'destroyed']);
});

test('one repair heals the repair rate or mends damaged gear; destroyed gear waits for base', () => {
  const fight = worn().rest();
  expect(fight.commands('A.')).toEqual(['A.repair', 'A.mend/gear-1']);
  expect(fight.repair('A.repair').repair('A.mend/gear-1').unit('A')).toMatchObject({ hp: 9, repairs: 2 });
  expect(conditions(fight)).toEqual(['working', 'working', 'destroyed']);
});

test('nothing is offered once the repairs are spent', () => {
  expect(worn({ repairs: 1 }).rest().repair('A.repair').commands('A.')).toEqual([]);
});

function fallen(state, repairs) {
  const fight = bench('B A . c', { A: { set: { state, hp: 0, repairs } } }, { first: 'B' });
  return fight.rest();
}

test('two repairs restart a Disabled mech, and nothing restarts a Destroyed one', () => {
  expect(fallen('disabled', 3).repair('A.revive').unit('A')).toMatchObject({
    state: 'active',
    repairs: 1,
    hp: 5,
  });
  expect([fallen('disabled', 1).commands('A.'), fallen('destroyed', 4).commands('A.')]).toEqual([[], []]);
});

test('what is counted by the battle is forgotten as it ends, and what is counted by the mission is kept', () => {
  const fight = bench('A . b').do('overcharge');
  fight.unit('A').memory.battle.spent = 1;
  expect(fight.do('retreat').unit('A').memory).toEqual({
    turn: {},
    round: {},
    battle: {},
    mission: { overcharges: 1 },
  });
});
