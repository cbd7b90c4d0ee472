import { expect, test } from 'vitest';
import { content } from '#content';
import { weaponsOf } from '../../src/battle/gear.ts';
import { has } from '../../src/battle/unit.ts';
import { codeAt } from '../../src/board/board.ts';
import { distance, xOf, yOf } from '../../src/board/cell.ts';
import { OBJECTIVES } from '../../src/content/vocabulary.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { OPENING_EDGES } from '../../src/gm/edges.ts';
import { buyForce, MOST_UNITS, priceOfForce } from '../../src/gm/forces.ts';
import { expectSoundBattle, playOut, skulk, stage } from '../support/missions.ts';

test.each(OBJECTIVES)('%s can be reached at every size, with and without the bridges', (objective) => {
  for (const turn of [0, 1]) expectSoundBattle(OBJECTIVES.indexOf(objective) + turn * 11, objective);
});

test.each(['escort', 'survive'])('hiding and passing every turn loses a battle to %s', (objective) => {
  expect(playOut(stage(1, objective), skulk).outcome.won).toBe(false);
});

const forces = (doctrine, budget) =>
  Array.from({ length: 40 }, (_, seed) =>
    buyForce(content, seededDice(`${seed}`, 'force'), doctrine, budget),
  );
const planOf = ({ id }) => content.enemies[id];
const helps = (recruit) => !planOf(recruit).speed || planOf(recruit).role === 'support';

test('whatever the doctrine, a force keeps to its budget and is two thirds fighters', () => {
  for (const budget of [4, 12, 30, 60])
    for (const force of [
      ...forces({ support: 99 }, budget),
      ...forces({ artillery: 99, defender: 99 }, budget),
    ]) {
      expect(priceOfForce(content, force)).toBeLessThanOrEqual(budget);
      expect(force.length).toBeLessThanOrEqual(MOST_UNITS);
      expect(planOf(force[0]).role).toBe('line');
      expect(force.filter(helps).length * 3).toBeLessThanOrEqual(force.length);
      expect(force.filter(helps).flatMap(({ templates }) => templates)).toEqual([]);
      expect(force.filter((recruit) => planOf(recruit).size > 2).length).toBeLessThanOrEqual(1);
    }
});

test('a large budget buys better units, not more, and is nearly all spent', () => {
  expect(mean(forces({}, 65).map((force) => priceOfForce(content, force)))).toBeGreaterThan(58);
  for (const force of forces({}, 28))
    expect(force.filter(({ templates }) => !templates.includes('grunt')).length).toBeLessThanOrEqual(4);
});

test('a doctrine buys more of the roles that it favours', () => {
  const strikers = (doctrine) =>
    forces(doctrine, 30)
      .flat()
      .filter((one) => planOf(one).role === 'striker');
  expect(strikers({ striker: 3 }).length).toBeGreaterThan(strikers({ striker: 0.5 }).length * 1.5);
});

const side = ({ battle }, name) => battle.units.filter((unit) => unit.side === name);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test('turrets stand nearer to the squad than the rest of the force', () => {
  const fights = Array.from({ length: 12 }, (_, index) =>
    stage(index, 'rout', { doctrine: { defender: 9 } }),
  );
  const gaps = (fixed) =>
    fights.flatMap((fight) =>
      side(fight, 'enemy')
        .filter((unit) => !unit.stats.speed === fixed)
        .map((unit) => distance(unit, fight.unit('p1'))),
    );
  expect(mean(gaps(true))).toBeLessThan(mean(gaps(false)) - 2);
});

const plain = stage(0, 'rout');
const edged = (edge, objective = 'rout') => {
  const fight = stage(0, objective, { edges: [edge] });
  OPENING_EDGES[edge]?.(fight);
  return fight;
};

test('time and haste move the round limit, the other way about for a squad that has to survive', () => {
  const rounds = (objective) =>
    ['time', 'rushed'].map((edge) => edged(edge, objective).battle.objective.rounds);
  expect([rounds('rout'), rounds('survive')]).toEqual([
    [11, 9],
    [4, 6],
  ]);
});

test('edges add an ally, take an enemy away, or send more in round 3', () => {
  expect(side(edged('ally'), 'squad')).toHaveLength(4);
  expect(side(edged('thinned'), 'enemy')).toHaveLength(side(plain, 'enemy').length - 1);
  expect([plain, edged('reinforced')].map(({ battle }) => battle.reserves[0]?.round)).toEqual([undefined, 3]);
});

test('edges start the squad further on, or split up', () => {
  const along = (fight, axis) => side(fight, 'squad').map(({ at }) => axis(at));
  expect(mean(along(edged('forward'), xOf))).toBeGreaterThan(mean(along(plain, xOf)) + 2);
  const rows = along(edged('scattered'), yOf);
  expect(Math.max(...rows) - Math.min(...rows)).toBeGreaterThan(8);
});

test.each([
  ['surprise', 'impaired', 'enemy'],
  ['ambushed', 'impaired', 'squad'],
  ['marked', 'locked-on', 'enemy'],
])('%s leaves %s on the whole %s and nobody else', (edge, status, name) => {
  const fight = edged(edge);
  expect(fight.battle.units.filter((unit) => has(unit, status))).toEqual(side(fight, name));
});

test('sabotage disables one gun, and digging in puts cover in front of the squad', () => {
  const guns = side(edged('sabotaged'), 'enemy').flatMap(weaponsOf);
  expect(guns.filter(({ condition }) => condition === 'disabled')).toHaveLength(1);
  const wrecks = (fight) =>
    side(fight, 'squad').filter(({ at, size }) => codeAt(fight.board, at + Math.ceil(size)) === 'w');
  expect(wrecks(edged('dug-in')).length).toBeGreaterThan(wrecks(plain).length);
});

test('a budget too large for one force sends the rest in rounds 2 and 3, each under a tag of its own', () => {
  for (let index = 0; index < 12; index++) {
    const { units, reserves } = stage(index, 'survive', { budget: 200 }).battle;
    const tags = [...units, ...reserves.map(({ unit }) => unit)].map(({ tag }) => tag);
    expect(new Set(tags).size).toBe(tags.length);
  }
  const rounds = (budget) => stage(0, 'rout', { budget }).battle.reserves.map(({ round }) => round);
  expect([rounds(40), rounds(200)]).toEqual([[], [2, 2, 3, 3]]);
});
