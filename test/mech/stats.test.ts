import { expect, test } from 'vitest';
import { buildClass, buildMech, tierOf } from '../../src/mech/build.ts';
import { workshop } from '../support/bench.ts';
import { content, testPilot } from '../support/sheets.ts';

const statsAt = (sheet, from = content) => buildMech(from, testPilot(sheet)).stats;

test('a level 0 mech with no points has the figures of its frame, and twice its HP', () => {
  expect(statsAt({})).toMatchObject({
    hp: 20,
    armor: 0,
    evasion: 8,
    speed: 4,
    eDefense: 8,
    tech: 0,
    heatCap: 6,
    cooling: 3,
    repairRate: 5,
    repairCap: 4,
    aim: 0,
    hardPoints: 6,
    sensors: 10,
    storage: 3,
  });
});

test.each([
  ['hull', { hp: 29, repairRate: 8, repairCap: 5 }],
  ['agility', { evasion: 11, speed: 5 }],
  ['systems', { eDefense: 11, tech: 3, hardPoints: 7 }],
  ['engineering', { heatCap: 9, cooling: 5 }],
])('3 points of %s change %j and nothing else', (stat, changes) => {
  expect(statsAt({ stats: { [stat]: 3 } })).toEqual({ ...statsAt({}), [stat]: 3, ...changes });
});

test('each level adds 1 HP and half a hard point, and Aim is a quarter of it, rounded up', () => {
  expect(statsAt({ level: 5 })).toMatchObject({ hp: 25, hardPoints: 8 });
  expect([0, 1, 4, 5, 15].map((level) => statsAt({ level }).aim)).toEqual([0, 1, 1, 2, 4]);
});

test('gear adds armor, to 4 at most', () => {
  const shop = workshop();
  const systems = [3, 3].map((armor) => shop.system({ bonuses: { armor } }));
  expect(statsAt({ systems: systems.slice(1) }, shop.content).armor).toBe(3);
  expect(statsAt({ systems }, shop.content).armor).toBe(4);
});

test('an integrated weapon takes no mount, and fires by itself', () => {
  const shop = workshop();
  const { blank } = content.frames;
  const trait = { ...blank.trait, weapons: [shop.gun()] };
  shop.content.frames = { blank: { ...blank, trait } };
  const weapons = buildMech(shop.content, testPilot()).gear.filter(({ kind }) => kind === 'weapon');
  expect(weapons.map(({ mount, integrated }) => [mount, integrated])).toEqual([
    [0, undefined],
    [1, true],
  ]);
});

test('the three tiers are for levels 0-4, 5-9 and 10-15', () => {
  expect([0, 4, 5, 9, 10, 15].map(tierOf)).toEqual([1, 1, 2, 2, 3, 3]);
});

test('templates stack on a class, and a grunt has 1 HP at any tier', () => {
  const shop = workshop();
  const [grunt, elite] = [shop.template({ hpTimes: 0 }), shop.template({ hpTimes: 2, tough: true })];
  expect(buildClass(shop.content, 'dummy', 3, [grunt]).stats.hp).toBe(1);
  const sturdy = shop.template({ bonuses: { armor: 1 } });
  expect(buildClass(shop.content, 'dummy', 1, [elite, sturdy])).toMatchObject({
    tough: true,
    stats: { hp: 60, armor: 1 },
  });
});
