import { expect, test } from 'vitest';
import { offersOf, optionsFor } from '../../../src/battle/orders.ts';
import { under } from './under.ts';

const arena = under('stunts');
const [WIN, LOSE] = [
  [15, 5],
  [5, 15],
];
const ground = (battle) => battle.events.filter(({ type }) => type === 'terrain').map(({ code }) => code);

test('with nothing nearby there is no stunt, and the rank and file try none', () => {
  expect(arena('A . . a').commands('stunt')).toEqual([]);
  expect(arena('A a h', {}, { first: 'a' }).commands('stunt')).toEqual([]);
});

test('the ruling, its chance and the price of failure are shown first', () => {
  const battle = arena('A a', { a: { figures: { agility: 0 } } });
  const offer = offersOf(battle.fight, battle.unit('A')).find(({ key }) => key === 'stunt');
  expect(optionsFor(offer, battle.unit('a')).map(({ label }) => label)).toEqual([
    'Leap on its right arm: 1d6, may break gear. Agility vs Agility 50%; else you fall Prone',
  ]);
});

test('a leap hits the chosen part, and a failed one leaves the mech Prone', () => {
  const battle = arena('A a').do('stunt@a/leap-right-arm', ...WIN, 4, 3);
  expect([battle.hurt('a'), battle.gear('a', 'assault-rifle').condition]).toEqual([4, 'disabled']);
  expect(
    arena('A a')
      .do('stunt@a/leap-right-arm', ...LOSE)
      .statuses('A'),
  ).toEqual(['prone']);
});

test('a dive is strong and precarious: an extra hit, or a hit on the diver', () => {
  const dive = (...faces) => arena('A . . a', {}, { levels: '1 0 0 0' }).do('stunt@a/dive', ...faces);
  const [won, lost] = [dive(...WIN, 4, 3), dive(...LOSE, 2)];
  expect([won.hurt('a'), won.where('A')]).toEqual([7, '2,0']);
  expect([lost.hurt('A'), lost.statuses('A')]).toEqual([2, ['prone']]);
});

test('a wall pulled down is rubble, and leaves its victim Prone', () => {
  const battle = arena('A . a\n. . #').do('stunt@a/topple', ...WIN, 4);
  expect([battle.hurt('a'), battle.statuses('a'), ground(battle)]).toEqual([4, ['prone'], ['%']]);
});

test('a hurled wreck is gone, hit or miss', () => {
  expect(
    arena('w A . . a')
      .do('stunt@a/hurl', ...WIN, 4)
      .hurt('a'),
  ).toBe(4);
  const missed = arena('w A . . a').do('stunt@a/hurl', ...LOSE);
  expect([missed.statuses('A'), ground(missed)]).toEqual([[], ['.']]);
});

test('a kick needs water or a hazard behind the target', () => {
  expect(arena('~ A a .').commands('stunt@a/kick')).toEqual([]);
  const battle = arena('A a ~').do('stunt@a/kick', ...WIN, 4);
  expect([battle.where('a'), battle.hurt('a'), battle.statuses('a')]).toEqual(['2,0', 4, ['prone']]);
});

test('a bridge can be torn from under an enemy', () => {
  const battle = arena('A . = a', { a: { set: { at: 2 } } }).do('stunt@a/undermine', ...WIN, 4);
  expect([battle.hurt('a'), ground(battle)]).toEqual([4, ['~']]);
});
