import { expect, test } from 'vitest';
import { findCommand } from '../../../src/battle/commands.ts';
import { bench } from '../../support/bench.ts';

const FRAIL = { set: { hp: 1 } };
const outcome = ({ fight }) => fight.battle.outcome;
const done = ({ fight }) => fight.battle.objective.done;
const WON = { won: true, how: 'objective' };

test('a battle is won when no enemy is left, and then takes no more commands', () => {
  const fight = bench('A . b', { b: FRAIL }).do('attack.0@b', 10, 1);
  expect(outcome(fight)).toEqual({ won: true, how: 'wiped-out' });
  for (const command of ['end', 'retreat', 'move@1,0'])
    expect(findCommand(fight.fight, command)).toBeUndefined();
});

test('the squad may retreat, and loses if only its turret is left', () => {
  expect(outcome(bench('A . b').do('retreat'))).toEqual({ won: false, how: 'retreat' });
  const specs = { A: { set: { hp: 0 } }, T: { plan: { kind: 'turret' }, set: { owner: 'A' } } };
  const fight = bench('T A . b', specs, { first: 'b' }).do('attack.0@A', 10, 1, 5);
  expect(outcome(fight)).toEqual({ won: false, how: 'wiped-out' });
});

test('hiding and passing every turn runs out the clock', () => {
  const fight = bench('A h . b', {}, { objective: { rounds: 2 } })
    .do('hide', 10)
    .do('end')
    .do('end')
    .do('end');
  expect(outcome(fight)).toBeUndefined();
  expect(outcome(fight.do('end'))).toEqual({ won: false, how: 'time' });
});

const holding = (map, specs) =>
  bench(map, specs, { objective: { id: 'hold', cells: [0, 1, 2], needed: 2, rounds: 2 } });

test('ground is held for a round by outnumbering the enemy on it, and the last round counts', () => {
  const fight = holding('A B c').nextRound('A');
  expect([done(fight), outcome(fight)]).toEqual([1, undefined]);
  expect(outcome(fight.nextRound('A'))).toEqual(WON);
  expect([done(holding('A . c').nextRound('A')), done(holding('. . . A c').nextRound('A'))]).toEqual([0, 0]);
});

test('a hidden enemy that contests the ground shows itself', () => {
  expect(
    holding('A . c h', { c: { statuses: ['hidden'] } })
      .nextRound('A')
      .statuses('c'),
  ).toEqual([]);
});

test('destroying every named unit wins, and others do not count', () => {
  const specs = { A: { guns: [{}, {}] }, b: FRAIL, c: FRAIL, d: { plan: { kind: 'object', hp: 1 } } };
  const objective = { id: 'destroy', units: ['c', 'd'], needed: 2 };
  const fight = bench('b . A . c\n. . . . .\ne . d . .', specs, { objective });
  expect(done(fight.do('attack.0@b', 10, 1).do('attack.1@c', 10, 1))).toBe(1);
  expect(outcome(fight.nextRound('A').do('attack.0@d', 10, 1))).toEqual(WON);
});

const caches = () =>
  bench('. A . . . b .', {}, { objective: { id: 'recover', cells: [0, 2, 6], needed: 2 } });

test('a cache is recovered from beside it, by an interaction or by a long Skill Check', () => {
  const fight = caches();
  expect(fight.commands('crack')).toEqual(['crack@0,0', 'crack@2,0']);
  expect([done(fight.do('crack@0,0', 10)), fight.commands('crack')]).toEqual([1, []]);
  expect(outcome(fight.nextRound('A').do('force@2,0', 5, 1, 5))).toEqual(WON);
});

test('a failed check recovers nothing, and the enemy cannot try', () => {
  expect(done(caches().do('crack@0,0', 9).do('force@0,0', 3, 6, 6))).toBe(0);
  expect(caches().turn('b').commands('crack')).toEqual([]);
});
