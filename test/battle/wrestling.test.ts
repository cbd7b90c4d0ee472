import { expect, test } from 'vitest';
import { shove } from '../../src/battle/placing.ts';
import { addStatus } from '../../src/battle/status.ts';
import { distance } from '../../src/board/cell.ts';
import { bench } from '../support/bench.ts';

const locked = (specs) => bench('. . . A b . .', specs).do('grapple@b', 10);
const free = (fight) => [...fight.statuses('A'), ...fight.statuses('b')].length === 0;

test('a Ram that hits leaves the target Prone and pushed 1', () => {
  const fight = bench('A b . .').do('ram@b', 10);
  expect([fight.statuses('b'), fight.where('b'), fight.hurt('b')]).toEqual([['prone'], '2,0', 0]);
  expect(bench('A b . .').do('ram@b', 9).where('b')).toBe('1,0');
});

test.each(['ram', 'grapple'])('a %s is never critical', (action) => {
  const fight = bench('A b .', { b: { statuses: ['vulnerable'] } }).do(`${action}@b`, 20);
  expect(fight.unit('b').gear[0].condition).toBe('working');
  expect(fight.events.some((event) => event.critical)).toBe(false);
});

test('a Grapple holds both still for as long as it lasts', () => {
  const fight = locked().nextRound('A').nextRound('A');
  expect([fight.commands('move'), fight.turn('b').commands('move')]).toEqual([[], []]);
});

test('the larger drags the smaller, whichever took hold', () => {
  expect(
    locked({ b: { plan: { size: 0.5 } } })
      .do('move@0,0')
      .where('b'),
  ).toBe('1,0');
  const fight = locked({ A: { set: { size: 0.5 } } });
  expect(fight.commands('move')).toEqual([]);
  expect(fight.turn('b').do('move@6,0').where('A')).toBe('5,0');
});

test('a size 2 mech keeps its hold whichever way it drags, even through an ally', () => {
  const map = '. . . . . . . .\n. . . . . . . .\n. . B . A . b .\n. . C . . . . .\n. . . . . . . .';
  const start = () => bench(map, { A: { set: { size: 2 } } }).do('grapple@b', 10);
  for (const command of start().commands('move')) {
    const fight = start().do(command);
    expect([distance(fight.unit('A'), fight.unit('b')), free(fight)], command).toEqual([1, false]);
  }
});

test('escaping is a short action and an opposed Hull check, with ties rolled again', () => {
  const escaping = () => locked({ A: { stats: { hull: 2 } } }).turn('b');
  expect(free(escaping().do('escape', 11, 10))).toBe(false);
  const fight = escaping().do('escape', 12, 10, 4, 1);
  expect([free(fight), fight.fight.battle.turn.actions]).toEqual([true, 1]);
});

test('a grapple ends when the holder lets go or is Stunned, or the two are parted', () => {
  expect(free(locked().do('release'))).toBe(true);
  expect(
    locked()
      .act([], (it) => addStatus(it, it.unit('A'), 'stunned'))
      .statuses('b'),
  ).toEqual([]);
  expect(free(locked().act([], (it) => shove(it, it.unit('b'), it.unit('A'), 1)))).toBe(true);
});

test('a grapple ends when either falls', () => {
  const fight = bench('A b . c', { b: { set: { hp: 1 } } })
    .do('grapple@b', 10)
    .do('unarmed@b', 10, 1);
  expect(free(fight)).toBe(true);
});
