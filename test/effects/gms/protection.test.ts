import { expect, test } from 'vitest';
import { fitted } from './fitted.ts';

test('the Projected Shield hinders attacks both ways with one enemy, until the next turn', () => {
  const fight = fitted('projected-shield', 'A . . b c').do('projected-shield.1@b');
  const screened = { 'Type-3 Projected Shield': -2 };
  expect([fight.reasons('attack.0@b'), fight.reasons('attack.0@c'), fight.unit('A').heat]).toEqual([
    screened,
    {},
    1,
  ]);
  expect(fight.turn('b').reasons('attack.0@A')).toEqual(screened);
  expect(fight.nextRound('A').reasons('attack.0@b')).toEqual({});
});

test('the Barrier Shield takes 4 off one hit, and must then be raised again', () => {
  const fight = fitted('barrier-shield');
  const shot = (...dice) =>
    fight
      .nextRound('b')
      .do('attack.0@A', ...dice)
      .hurt('A');
  expect([shot(2), shot(12, 5), shot(12, 5)]).toEqual([2, 3, 8]);
  fight.turn('A').do('raise-barrier.1');
  expect([shot(12, 5), fight.unit('A').heat]).toEqual([9, 1]);
});

test('Armor Plating takes 1 off damage and 1 off Evasion', () => {
  expect(fitted('armor-plating').turn('b').do('attack.0@A', 6, 5).hurt('A')).toBe(4);
});

test('the paint job turns a finishing hit on a 4 or more, once a mission', () => {
  const doomed = () => fitted('paint-job', 'A . . . b', { set: { hp: 3 } }).turn('b');
  expect(doomed().do('attack.0@A', 12, 5, 3).unit('A').hp).toBe(0);
  const fight = doomed().do('attack.0@A', 12, 5, 4);
  expect(fight.unit('A').hp).toBe(3);
  expect(fight.nextRound('b').do('attack.0@A', 12, 5).unit('A').hp).toBe(0);
});

test('Personalizations add 2 HP', () => {
  expect(fitted('personalizations').unit('A').hp).toBe(22);
});
