import { expect, test } from 'vitest';
import { dealDamage } from '../../../src/battle/damage.ts';
import { setTerrain, wreck } from '../../../src/battle/terrain.ts';
import { lineAcross } from '../../../src/effects/objectives/cross.ts';
import { bench } from '../../support/bench.ts';

const outcome = ({ fight }) => fight.battle.outcome;
const done = ({ fight }) => fight.battle.objective.done;
const cells = ({ fight }) => fight.battle.objective.cells;
const WON = { won: true, how: 'objective' };
const LOST = { won: false, how: 'objective' };
const THING = { plan: { kind: 'object', speed: 2 }, guns: [] };
const BRITTLE = { plan: { hp: 1 } };

const gate = (map) => bench(map, { g: THING }, { objective: { id: 'breach', units: ['g'], needed: 3 } });

test('a charge burns a step each round once it is set, even with nobody beside it', () => {
  const fight = gate('. . A g . . b').nextRound('A');
  expect(done(fight)).toBe(0);
  expect(done(fight.do('charge').do('move@0,0').nextRound('A').nextRound('A'))).toBe(2);
  expect(outcome(fight.nextRound('A'))).toEqual(WON);
});

test('the enemy has one try a round to smother a charge, and what has burned is kept', () => {
  const fight = gate('A g b\n. c .').do('charge').turn('b').do('smother', 9);
  expect(fight.turn('c').can('smother')).toBe(false);
  fight.nextRound('b').do('smother', 10).nextRound('A');
  expect([done(fight), fight.can('charge')]).toEqual([1, true]);
});

test('a gate can be neither aimed at nor harmed', () => {
  const fight = gate('A . g . b').act([], (f) => dealDamage(f, f.unit('g'), 20, { type: 'explosive' }));
  expect([fight.can('attack.0@g'), fight.hurt('g')]).toEqual([false, 0]);
});

const convoy = (map, specs) =>
  bench(map, { T: THING, ...specs }, { objective: { id: 'escort', units: ['T'], cells: [3, 6], needed: 2 } });
const road = (verge, first = 'T . . . . . . . .') => `${first}\n${verge}`;

test('an escorted convoy makes one stop a round, and its last stop wins', () => {
  const fight = convoy(road('. . A . . . . . b')).nextRound('A');
  expect([fight.where('T'), done(fight), cells(fight)]).toEqual(['3,0', 1, [6]]);
  expect(outcome(fight.nextRound('A'))).toEqual(WON);
});

test('a convoy waits unless its escort outnumbers the enemies beside it', () => {
  const after = (verge) => convoy(road(verge)).nextRound('A').where('T');
  expect(['. . . . A . . . b', 'b . A . . . . . .', 'b . A B . . . . .'].map(after)).toEqual([
    '0,0',
    '0,0',
    '3,0',
  ]);
});

test('a convoy stops short of a hidden enemy on its stop', () => {
  const fight = convoy(road('. . A . . . . . .', 'T . . b . . . . .'), { b: { statuses: ['hidden'] } });
  expect(fight.nextRound('A').where('T')).toBe('2,0');
});

test('a convoy fords the only bridge once it is wrecked', () => {
  const fight = convoy(road('A : : : : : . . b', 'T = = . . . . . .'));
  fight.act([], (f) => [1, 2].map((cell) => wreck(f, cell))).nextRound('A');
  expect([fight.where('T'), done(fight)]).toEqual(['3,0', 1]);
});

test('a convoy that is walled in gains nothing, and the clock ends the battle', () => {
  const objective = { id: 'escort', units: ['T'], cells: [5], needed: 1, rounds: 1 };
  const fight = bench('A T . . . . b', { T: THING }, { objective }).act([], (f) => setTerrain(f, 2, 'X'));
  expect(outcome(fight.nextRound('A'))).toEqual({ won: false, how: 'time' });
});

test('losing the convoy loses the battle', () => {
  const fight = convoy(road('. . A . b . . . .'), { T: { plan: { kind: 'object', hp: 1 } } });
  expect(outcome(fight.turn('b').do('attack.0@T', 15, 1))).toEqual(LOST);
});

const cargo = (map, specs) =>
  bench(map, specs, { objective: { id: 'extract', cells: [4], home: [0], needed: 3 } });

test('a load comes loose when the squad outnumbers the enemy beside it', () => {
  const contested = cargo('. . . A . b').nextRound('A');
  expect([done(contested), contested.can('lift')]).toEqual([0, false]);
  expect(cargo('. . . A . . b').nextRound('A').can('lift')).toBe(true);
});

test('a carrier cannot Boost, and wins by ending a later turn at home', () => {
  const fight = cargo('. . . A . . b').nextRound('A').do('lift');
  expect([cells(fight), fight.commands('boost')]).toEqual([[0], []]);
  expect(outcome(fight.do('move@0,0').nextRound('A'))).toBeUndefined();
  expect(outcome(fight.do('end'))).toEqual(WON);
});

test('a fallen carrier drops the load for another to take up', () => {
  const fight = cargo('. . B A . . b', { A: BRITTLE }).nextRound('A').do('lift');
  fight.turn('b').do('attack.0@A', 15, 1);
  expect([cells(fight), done(fight)]).toEqual([[3], 1]);
  expect(fight.turn('B').do('lift').statuses('B')).toEqual(['laden']);
});

const wagon = (map) =>
  bench(map, { v: THING }, { objective: { id: 'rescue', units: ['v'], cells: [5], needed: 2 } });

test('a wagon left alone drives to the exit, and a round later is gone', () => {
  const fight = wagon('A . . v . . . b').nextRound('A');
  expect([fight.where('v'), outcome(fight)]).toEqual(['5,0', undefined]);
  expect(outcome(fight.nextRound('A'))).toEqual(LOST);
});

test('a wagon is halted by ending a round beside it, and then each door takes a Hull check', () => {
  const fight = wagon('A v . . . . . b');
  expect(fight.can('free')).toBe(false);
  expect([done(fight.nextRound('A').do('free', 9)), fight.where('v')]).toEqual([0, '1,0']);
  expect(outcome(fight.nextRound('A').do('free', 10).nextRound('A').do('free', 10))).toEqual(WON);
});

const shelled = (map, specs) => bench(map, specs, { objective: { id: 'survive', needed: 2, rounds: 2 } });

test('shells fall where the squad began the round, on whoever is there', () => {
  const fight = shelled('. . . A . . b');
  expect(cells(fight)).toEqual([2, 3, 4]);
  fight.do('move@0,0').turn('b').do('move@4,0').nextRound('A', 3, 4);
  expect([fight.hurt('A'), fight.hurt('b'), cells(fight)]).toEqual([0, 7, [0, 1]]);
});

test('hiding is no shelter from shells, and lasting every round wins', () => {
  const fight = shelled('A h . . b', { A: { statuses: ['hidden'] } }).nextRound('A', 1, 2);
  expect([fight.hurt('A'), outcome(fight)]).toEqual([3, undefined]);
  expect(outcome(fight.nextRound('A', 1, 1))).toEqual(WON);
});

test('a squad that the last shells finish has not survived', () => {
  const fight = shelled('A . . b', { A: { plan: { hp: 3 } } }).nextRound('A', 1, 1);
  expect(outcome(fight.nextRound('A', 1, 1))).toEqual({ won: false, how: 'wiped-out' });
});

const crossing = (map) => bench(map, {}, { objective: { id: 'cross', cells: [6], needed: 2 } });

test('one line is passed each round, however far the squad has run', () => {
  const fight = crossing('b . C . . . . . . A B').nextRound('A');
  expect([done(fight), cells(fight)]).toEqual([1, lineAcross(fight.fight.board, 2, 2)]);
  expect(outcome(fight.nextRound('A'))).toEqual(WON);
});

test('a line is not passed by a lone runner, or by those with an enemy beside them', () => {
  const after = (map) => done(crossing(map).nextRound('A'));
  expect(['b . C B . . . . . A .', '. . C . . . . . b A B'].map(after)).toEqual([0, 0]);
});

const duel = (specs) =>
  bench('A . c . B\n. . . . .\nd . . . .', specs, { objective: { id: 'duel', units: ['c'], needed: 1 } });

test('the first to attack the champion is the challenger, and others do half damage to both', () => {
  const fight = duel().do('attack.0@c', 15, 6);
  expect([fight.fight.battle.objective.units, fight.hurt('c')]).toEqual([['c', 'A'], 6]);
  fight.turn('B').do('attack.0@c', 15, 6).turn('d').do('attack.0@A', 15, 4);
  expect([fight.hurt('c'), fight.hurt('A')]).toEqual([9, 2]);
});

test('a duel ends when either duellist falls', () => {
  expect(outcome(duel({ c: BRITTLE }).do('attack.0@c', 15, 1))).toEqual(WON);
  expect(outcome(duel({ A: BRITTLE }).do('attack.0@c', 2).turn('c').do('attack.0@A', 15, 1))).toEqual(LOST);
});

test('one cache is opened a round, and none that has an enemy beside it', () => {
  const objective = { id: 'recover', cells: [0, 2], needed: 2 };
  expect(bench('. A . b', {}, { objective }).commands('crack')).toEqual(['crack@0,0']);
  expect(bench('. A . . b', {}, { objective }).do('crack@0,0', 10).commands('force')).toEqual([]);
});

test('a structure loses at most a third of its HP in a round', () => {
  const specs = { A: { guns: [{}, {}] }, g: { plan: { kind: 'object', hp: 12 } } };
  const fight = bench('A . g . b', specs, { objective: { id: 'destroy', units: ['g'], needed: 1 } });
  expect(fight.do('attack.0@g', 15, 3).do('attack.1@g', 15, 6).hurt('g')).toBe(4);
  expect(fight.nextRound('A').do('attack.0@g', 15, 6).hurt('g')).toBe(8);
});

test('a Skill Check opens a door at +2 Accuracy, in place of the interaction', () => {
  const halted = () => wagon('A v . . . . . b').nextRound('A');
  const fight = halted().do('prise', 6, 1, 4);
  expect([done(fight), fight.can('free')]).toEqual([1, false]);
  expect(halted().do('free', 9).can('prise')).toBe(false);
});
