import { expect, test } from 'vitest';
import { contestChance, passes, winsContest } from '../../../src/battle/checks.ts';
import { opposedChance, rollOpposed } from '../../../src/dice/check.ts';
import { malfunction } from '../../../src/effects/modules/fumbles/malfunction.ts';
import { ForcedDice } from '../../support/dice.ts';
import { onFoot, optionsAsked, sheetOf, under } from './under.ts';

const arena = under('fumbles');
const SHOT = 'attack.0@a';
const FITTED = { A: { systems: ['manipulators', 'personalizations'] }, a: { figures: { evasion: 1 } } };
const fumbled = () => arena('A . . a', FITTED).answer('malfunction', 'gear-1').do(SHOT, 1);
const condition = (battle) => battle.unit('A').gear[1].condition;

test('a natural 1 fails whatever the total, and the chance shown says so', () => {
  expect(arena('A . . a', FITTED).preview(SHOT)[0].shots[0].hit).toBeCloseTo(0.95, 9);
  expect(fumbled().events.find(({ type }) => type === 'roll')).toMatchObject({
    total: 1,
    target: 1,
    success: false,
  });
});

test.each([
  [0, 0],
  [6, 0],
  [0, 6],
  [25, 0],
])('the chance of an opposed check at +%i against +%i is exact', (bonus, other) => {
  const [mine, theirs] = [
    { bonus, reasons: [{ why: '', amount: 1 }] },
    { bonus: other, reasons: [] },
  ];
  const rolls = [];
  for (let d20 = 1; d20 <= 20; d20++)
    for (let d6 = 1; d6 <= 6; d6++)
      for (let answer = 1; answer <= 20; answer++)
        if (d20 === 1 || answer === 1 || d20 + d6 + bonus !== answer + other)
          rolls.push(rollOpposed(new ForcedDice([d20, d6, answer]), mine, theirs, 2)[0]);
  const share = (counts) => rolls.filter(counts).length / rolls.length;
  expect(opposedChance(mine, theirs, 2)).toBeCloseTo(
    share((roll) => roll.success),
    9,
  );
  expect(opposedChance(mine, theirs, 2, 20)).toBeCloseTo(
    share((roll) => roll.success && roll.total >= 20),
    9,
  );
});

test('a natural 1 loses an opposed check with the higher total', () => {
  const battle = arena('A a', { A: { figures: { hull: 30 } } });
  const contest = [battle.unit('A'), battle.unit('a'), { stat: 'hull', against: 'hull', purpose: 'test' }];
  expect(contestChance(battle.fight, ...contest)).toBeCloseTo(0.95, 9);
  battle.act([1, 2], (fight) => expect(winsContest(fight, ...contest)).toBe(false));
  expect(battle.gear('A', 'assault-rifle').condition).toBe('disabled');
});

test('the piece picked malfunctions beyond Stabilize, until it is forced for a hit of strain', () => {
  const battle = fumbled().nextRound('A');
  expect([condition(battle), battle.can('stabilize')]).toEqual(['disabled', false]);
  battle.do('force-malfunction/gear-1', 4);
  expect([condition(battle), sheetOf(battle).strain]).toEqual(['working', 4]);
  battle.act([], (fight) => malfunction(fight, battle.unit('A')));
  expect(optionsAsked(battle, 1)).toContain('gear-1');
});

test('a pilot on foot mends it, and it is not picked again until every other piece has been', () => {
  const battle = onFoot(fumbled().nextRound('A'), '1,0').do('mend-malfunction@A/gear-1');
  expect(condition(battle)).toBe('working');
  const again = () => battle.act([], (fight) => malfunction(fight, battle.unit('A'))).rest();
  const broken = () => again().events.findLast(({ hurt }) => hurt).piece.slot;
  expect([broken(), broken(), broken()]).toEqual([2, 0, 1]);
  expect(optionsAsked(battle, 1)).toEqual(['gear-1', 'gear-2']);
});

test.each([
  [1, 'love'],
  [2, 'hate'],
  [3, 'fear'],
  [4, 'approval'],
])('on foot, acting on a person, a %i is %s', (face, kind) => {
  const battle = onFoot(arena('A . . a', { a: { level: 0, set: { kind: 'suit' } } }), '1,0');
  battle.act([1, face], (fight) => passes(fight, fight.acting, 'hull', 'test', battle.unit('a')));
  expect(sheetOf(battle).feelings).toEqual([{ kind, about: 'a' }]);
});

test('on foot otherwise, a shell lands', () => {
  const battle = onFoot(arena('A . . . . . a'), '1,0');
  battle.act([1, 2, 5], (fight) => passes(fight, fight.acting, 'hull', 'test'));
  expect(battle.events.findLast(({ type }) => type === 'damage')).toMatchObject({
    unit: battle.fight.acting.id,
    rolled: 5,
  });
});

test('hate helps an attack on its object, and love hinders it', () => {
  const feeling = (kind) =>
    arena('A . a', { A: { feelings: [{ kind, about: 'a' }] }, a: { level: 0 } }).reasons(SHOT);
  expect([feeling('hate'), feeling('love')]).toEqual([{ 'hates a': 1 }, { 'loves a': -1 }]);
});
