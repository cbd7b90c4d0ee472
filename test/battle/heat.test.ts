import { expect, test } from 'vitest';
import { addHeat } from '../../src/battle/heat.ts';
import { isOverheating } from '../../src/battle/unit.ts';
import { bench } from '../support/bench.ts';

const hot = (face, statuses) => bench('A B . . . c', { A: { set: { heat: 7 }, statuses } }, { dice: [face] });

test('heat exactly at capacity is not Overheating, and Overcharge takes it over', () => {
  const fight = bench('A . . b', { A: { guns: [{ tags: { heat: 6 } }] } })
    .do('attack.0@b', 1)
    .nextRound('A');
  expect([isOverheating(fight.unit('A')), fight.hurt('A')]).toEqual([false, 0]);
  expect([isOverheating(fight.do('overcharge').unit('A')), fight.hurt('A')]).toEqual([true, 1]);
});

test('each point over capacity is 1 damage past armor, once, as it is gained', () => {
  const fight = bench('A . b', { A: { set: { heat: 5 }, figures: { armor: 4 } } });
  expect(fight.act([], (it) => addHeat(it, fight.unit('A'), 3)).hurt('A')).toBe(2);
  expect(fight.act([], (it) => addHeat(it, fight.unit('A'), 1)).hurt('A')).toBe(3);
});

test.each([
  [6, 'impaired'],
  [5, 'impaired'],
  [4, 'jammed'],
  [3, 'jammed'],
])('an Overheating roll of %i leaves it %s for that turn', (face, status) => {
  const fight = hot(face);
  expect(fight.statuses('A')).toEqual([status]);
  expect(fight.turn('c').statuses('A')).toEqual([]);
});

test('a 1 shuts it down', () => {
  const fight = hot(1);
  expect([fight.statuses('A'), fight.unit('A').heat]).toEqual([['shut-down'], 0]);
});

test('a 2 makes it Volatile, and a 1 next turn then overloads the reactor', () => {
  expect(hot(2).nextRound('A', 1).statuses('A')).toEqual(['volatile', 'overloading']);
});

test('Overcharge is free, once a turn, for 1, 1d3, 1d6 and then always 1d6+4 heat', () => {
  const fight = bench('A . b', { A: { figures: { heatCap: 40 } } }).do('overcharge');
  expect([fight.fight.battle.turn.actions, fight.can('overcharge')]).toEqual([3, false]);
  const heats = [3, 6, 1, 1].map((face) => fight.nextRound('A').do('overcharge', face).unit('A').heat);
  expect(heats).toEqual([4, 10, 15, 20]);
});

test('Shut Down ends all heat and tech effects, until a long action restarts it', () => {
  const fight = bench('A . . b', {}, { first: 'b' }).do('invade@A/impair', 15).do('lock-on@A').turn('A');
  fight.do('shut-down');
  expect([fight.unit('A').heat, fight.statuses('A'), fight.fight.battle.round]).toEqual([
    0,
    ['shut-down'],
    2,
  ]);
  expect(fight.commands()).toEqual(['restart']);
  expect([fight.do('restart').statuses('A'), fight.fight.battle.turn.actions]).toEqual([[], 0]);
});

test('an overloaded reactor deals 4d6 within 2 at the end of the next round, with time to Eject', () => {
  const fight = bench('A . b c . . .').do('overload').nextRound('A').do('eject@6,0');
  expect(fight.hurt('b')).toBe(0);
  fight.nextRound('s1', 1, 2, 3, 4);
  expect([fight.hurt('b'), fight.hurt('c'), fight.unit('A').state]).toEqual([10, 0, 'destroyed']);
  expect(fight.fight.pilots[0].fate).toBe('ready');
});
