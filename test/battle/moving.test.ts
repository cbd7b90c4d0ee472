import { expect, test } from 'vitest';
import { shove, teleport } from '../../src/battle/placing.ts';
import { bench } from '../support/bench.ts';

const gait = (changes) => ({ fitted: [{ code: { own: { gait: (_, it) => Object.assign(it, changes) } } }] });

test('a unit moves up to its Speed, split as it likes', () => {
  const fight = bench('A . . . . . . b').do('move@1,0').do('lock-on@b');
  expect(fight.commands('move')).toEqual(['move@2,0', 'move@0,0', 'move@3,0', 'move@4,0']);
  expect(fight.do('move@4,0').commands('move')).toEqual([]);
});

test('a diagonal step costs 1', () => {
  expect(bench('A . .\n. . .\n. . .\nb . .', { A: { figures: { speed: 2 } } }).can('move@2,2')).toBe(true);
});

test('Boost is a short action that moves Speed again', () => {
  const fight = bench('A . . . . . . . . . . b').do('move@4,0');
  expect(fight.can('boost@9,0')).toBe(false);
  expect(fight.do('boost@8,0').fight.battle.turn.actions).toBe(1);
  expect(fight.commands('boost')).toEqual([]);
});

test('difficult ground costs 2', () => {
  expect(bench('A ~ % . . b').commands('move')).toEqual(['move@1,0', 'move@2,0']);
});

test('a level up costs 2, and two levels at once need flight', () => {
  const steps = bench('A . . . . b', {}, { levels: '0 1 2 2 2 2' });
  expect(steps.commands('move')).toEqual(['move@1,0', 'move@2,0']);
  expect(bench('A . . b', {}, { levels: '0 2 2 2' }).commands('move')).toEqual([]);
});

test('dangerous ground takes an Engineering check once a turn, or deals 1d6', () => {
  expect(bench('A ^ ^ . . . b').do('move@1,0', 9, 4).do('move@3,0').hurt('A')).toBe(4);
  expect(bench('A ^ ^ . . . b').do('move@3,0', 10).hurt('A')).toBe(0);
});

test('units pass through allies and smaller enemies, but never stop on them', () => {
  const past = ['move@2,0', 'move@3,0', 'move@4,0'];
  expect(bench('A B . . . c').commands('move')).toEqual(past);
  expect(bench('A b . . . c', { b: { plan: { size: 0.5 } } }).commands('move')).toEqual(past);
  expect(bench('A b . . . c').commands('move')).toEqual([]);
});

test('a Disabled enemy does not bar the way', () => {
  expect(bench('A b . c', { b: { set: { state: 'disabled' } } }).commands('move')).toEqual(['move@2,0']);
});

test('the whole footprint of a size 2 mech must fit, at the edge and in a door', () => {
  const big = { A: { set: { size: 2 } } };
  const narrow = bench('A . # . .\n. . / . .\n. . # . b', big);
  expect(narrow.commands('move')).toEqual(['move@0,1']);
  expect(bench('A . / . . .\n. . / . . .\n. . # . . b', big).can('move@3,0')).toBe(true);
});

test('distance is measured from the nearest edge', () => {
  const fight = bench('A . . b\n. . . .\n. . . .', { A: { set: { size: 3 } } });
  expect(fight.can('ram@b')).toBe(true);
});

test('opening a door is the one interaction of a turn', () => {
  const fight = bench('+ A + . b');
  expect(fight.can('move@3,0')).toBe(false);
  fight.do('open@2,0');
  expect([fight.can('move@3,0'), fight.can('open@0,0')]).toEqual([true, false]);
  expect(fight.fight.battle.turn.actions).toBe(2);
});

test('a smashing gait flattens walls and cover, but not rock', () => {
  const fight = bench('A # l . X . b', { A: gait({ smashes: true }) });
  expect(fight.can('move@4,0')).toBe(false);
  expect(fight.do('move@3,0').fight.board.terrain).toBe('.%..X..');
});

test('a faster flight pace covers more cells for the same movement', () => {
  const fight = bench('A . . . . . . . . . . b', { A: gait({ flying: true, flightPace: 2 }) }).do('move@4,0');
  expect([fight.can('move@8,0'), fight.can('move@9,0')]).toEqual([true, false]);
});

test('a shove stops at a wall, a unit, a rise or the edge', () => {
  const shoved = (map, levels) => {
    const fight = bench(map, {}, { levels });
    return fight.act([], (it) => shove(it, fight.unit('b'), fight.unit('A'), 3)).where('b');
  };
  expect(shoved('A b . . . .')).toBe('4,0');
  for (const map of ['A b . # .', 'A b . c .', 'A b .']) expect(shoved(map)).toBe('2,0');
  expect(shoved('A b . . .', '0 0 0 1 1')).toBe('2,0');
});

test('a unit put down on dangerous ground risks it, unless it is proof against it', () => {
  const drop = (fight, faces) => fight.act(faces, (it) => teleport(it, fight.unit('A'), 1)).hurt('A');
  expect(drop(bench('A ^ . b'), [2, 5])).toBe(5);
  expect(drop(bench('A ^ . b', { A: gait({ safe: true }) }), [])).toBe(0);
});
