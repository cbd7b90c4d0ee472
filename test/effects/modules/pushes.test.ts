import { expect, test } from 'vitest';
import { weaponProfile } from '../../../src/battle/attack/profile.ts';
import { shoot } from '../../../src/battle/attack/shoot.ts';
import { passes, winsContest } from '../../../src/battle/checks.ts';
import { onFoot, optionsAsked, sheetOf, under } from './under.ts';

const arena = under('pushes');
const SHOT = 'attack.0@a';
const HULL = { stat: 'hull', against: 'hull', purpose: 'test' };

test('1 strain buys a miss by 1', () => {
  const battle = arena('A . a').answer('push', 'strain').do(SHOT, 9, 5);
  expect([battle.hurt('a'), sheetOf(battle).strain]).toEqual([5, 1]);
  expect(battle.questions[0].options[0].label).toBe('Take 1 strain (1 of 6)');
});

test('a push can be declined, at no cost', () => {
  const battle = arena('A . a').answer('push', 'no').do(SHOT, 9);
  expect(sheetOf(battle).strain).toBe(0);
  expect(battle.events.find(({ type }) => type === 'roll').success).toBe(false);
});

test('nothing is asked when no push would change the result', () => {
  expect(arena('A . a').do(SHOT, 7).questions).toEqual([]);
  expect(arena('A . a').do(SHOT, 10, 1).questions).toEqual([]);
  expect(
    under('fumbles', 'pushes')('A . a', { a: { figures: { evasion: 2 } } }).do(SHOT, 1).questions,
  ).toEqual([]);
});

test('a miss by 2 takes both strain and collateral, and a destroyed system costs a hit', () => {
  const battle = arena('A . a', { A: { systems: ['manipulators'] } });
  battle.answer('push', 'equipment').answer('push-equipment', 'gear-1').do(SHOT, 8, 3, 5);
  expect(optionsAsked(battle)).toEqual(['equipment', 'no']);
  expect(battle.gear('A', 'manipulators').condition).toBe('destroyed');
  expect([battle.hurt('A'), battle.hurt('a')]).toEqual([3, 5]);
  expect(sheetOf(battle)).toMatchObject({ strain: 1, collateral: ['the Manipulators'] });
});

test('a stored item is lost with no hit', () => {
  const battle = arena('A . a', { A: { items: [{ id: '', name: 'Flute', fields: [] }] } });
  battle.answer('push', 'equipment').answer('push-equipment', 'item-0').do(SHOT, 9, 5);
  expect(sheetOf(battle)).toMatchObject({ strain: 0, items: [], collateral: ['Flute'] });
  expect(battle.hurt('A')).toBe(0);
});

test('on foot, collateral is only on offer against a hostile mech, and strain only for the body', () => {
  const battle = onFoot(arena('A . . a', { A: { items: [{ id: '', name: 'Flute', fields: [] }] } }), '1,0');
  const suit = battle.fight.acting;
  const check = (stat, by) =>
    battle.answer('push', 'no').act([9 - suit.stats[stat]], (fight) => passes(fight, suit, stat, 'test', by));
  check('systems');
  expect(battle.questions).toEqual([]);
  check('hull');
  check('systems', battle.unit('a'));
  expect([optionsAsked(battle, 0), optionsAsked(battle, 1)]).toEqual([
    ['strain', 'no'],
    ['equipment', 'no'],
  ]);
});

test('the side that resists an opposed check can push too', () => {
  const battle = arena('A a', { A: { items: [{ id: '', name: 'Flute', fields: [] }] } });
  battle.answer('push', 'equipment').answer('push-equipment', 'item-0');
  const theirs = 11 - battle.unit('a').stats.hull;
  battle.act([theirs, 10], (fight) =>
    expect(winsContest(fight, battle.unit('a'), battle.unit('A'), HULL)).toBe(false),
  );
});

test('an enemy ace pushes, and the rank and file do not', () => {
  const ace = arena('A . a', { a: { level: 0 } }, { first: 'a' }).do('attack.0@A', 7, 4);
  expect([ace.hurt('A'), sheetOf(ace, 'a').strain]).toEqual([4, 1]);
  expect(arena('A . a', {}, { first: 'a' }).do('attack.0@A', 6).questions).toEqual([]);
});

test('a bot does not push its last trait away', () => {
  const battle = arena('A . a', { A: { strain: 5 } });
  for (const trait of sheetOf(battle).traits.slice(1)) trait.checked = true;
  expect(battle.do(SHOT, 9).questions[0].advice).toBe('no');
});

test('nobody is asked to pay for hitting a friend', () => {
  const battle = arena('A . B a');
  const [unit, friend] = [battle.unit('A'), battle.unit('B')];
  battle.act([7], (fight) => shoot(fight, weaponProfile(fight, unit, unit.gear[0]), friend));
  expect(battle.questions).toEqual([]);
});
