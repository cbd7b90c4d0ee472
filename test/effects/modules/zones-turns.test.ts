import { expect, test } from 'vitest';
import { groupBy } from '../../../src/basics/lists.ts';
import { passes } from '../../../src/battle/checks.ts';
import { grantMove } from '../../../src/battle/turn.ts';
import { drawBoard } from '../../../src/board/board.ts';
import { BIOMES } from '../../../src/content/vocabulary.ts';
import { seededDice } from '../../../src/dice/dice.ts';
import { PRESETS, parseRules } from '../../../src/effects/modules/index.ts';
import { addStrain } from '../../../src/effects/modules/shared/strain.ts';
import { lastProfile } from '../../../src/effects/modules/zones/conversion.ts';
import { zones } from '../../../src/effects/modules/zones/index.ts';
import { cutZones } from '../../../src/effects/modules/zones/map.ts';
import { createRules } from '../../../src/effects/rulebook.ts';
import { gmOf } from '../../../src/game/game.ts';
import { hangarMoves } from '../../../src/game/stages/hangar.ts';
import { surveySite } from '../../../src/gm/maps/site.ts';
import { findArticles } from '../../../src/reference/index.ts';
import { newGame } from '../../support/games.ts';
import { content, testPilot } from '../../support/sheets.ts';
import { onFoot, sheetOf, under } from './under.ts';

const arena = under('zones');

/** Four zones in a row, six cells each. */
const ROAD = `A ${'. '.repeat(23)}\n${'. '.repeat(8)}a ${'. '.repeat(15)}`;

const furthest = (battle, key) =>
  Math.max(...battle.commands(`${key}@`).map((command) => Number.parseInt(command.split('@')[1], 10)));

test('zones are of about equal size', () => {
  for (const biome of BIOMES) {
    const { board } = surveySite(seededDice(biome, 'map'), biome);
    const sizes = [...groupBy([...cutZones(board)], (letter) => letter).values()].map(({ length }) => length);
    expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(2);
  }
});

test('a border moves to follow a ledge', () => {
  const rows = Array(5).fill('.'.repeat(12));
  expect(cutZones(drawBoard(rows)).slice(24, 36)).toMatch(/^0{6}3{6}$/);
  expect(cutZones(drawBoard(rows, Array(5).fill('000001111111'))).slice(24, 36)).toMatch(/^0{5}3{7}$/);
});

test('half speed reaches an adjacent zone, for no strain', () => {
  const battle = arena(ROAD);
  expect(furthest(battle, 'move')).toBe(11);
  expect(sheetOf(battle.do('move@11,0').turn('a')).strain).toBe(0);
});

test('full speed reaches two zones for 1 strain a turn, and enemies must roll', () => {
  const battle = arena(ROAD);
  expect(furthest(battle, 'boost')).toBe(17);
  battle.do('boost@17,0').do('boost@12,0').turn('a');
  expect(sheetOf(battle).strain).toBe(1);
  expect(battle.do('attack.0@A/sure', 10, 10, 5).hurt('A')).toBe(5);
});

test('flanking speed keeps to the zone for 1 strain, or none on four legs, and enemies must roll', () => {
  const battle = arena(ROAD).do('flanking-speed');
  expect([furthest(battle, 'move'), battle.commands('boost')]).toEqual([5, []]);
  expect(battle.turn('a').preview('attack.0@A/sure')[0].shots[0].hit).toBeLessThan(1);
  expect(sheetOf(battle).strain).toBe(1);
  expect(
    sheetOf(
      arena(ROAD, { A: { set: { model: 'lancaster' } } })
        .do('flanking-speed')
        .turn('a'),
    ).strain,
  ).toBe(0);
});

test('what cannot roll cannot hit at flanking speed, and has to roll at full speed', () => {
  const unerring = { text: '', hooks: { aim: (_, attack) => Object.assign(attack, { sure: 'hit' }) } };
  const rules = createRules(content, [zones, unerring]);
  const chanceAfter = (command) =>
    arena(ROAD, {}, { rules }).do(command).turn('a').preview('attack.0@A')[0].shots[0].hit;
  expect([chanceAfter('move@4,0'), chanceAfter('flanking-speed')]).toEqual([1, 0]);
  expect(chanceAfter('boost@4,0')).toBeCloseTo(229 / 400);
});

test('at flanking speed a system that makes no roll misses, and one with a check to resist does not', () => {
  const duel = (...systems) =>
    arena('A . a', { a: { systems }, A: { figures: { armor: 0 } } })
      .do('flanking-speed')
      .turn('a');
  const use = (battle, id, ...faces) => battle.do(battle.commands(`system-${id}`).at(-1), ...faces);
  expect(use(duel('lightning-generator'), 'lightning-generator').hurt('A')).toBe(0);
  const lashed = use(duel('ferrous-lash'), 'ferrous-lash', 4, 20, 1);
  expect(lashed.hurt('A')).toBe(2);
});

test("an effect's own Boost is at full speed, and is barred at any other", () => {
  const lancer = () => arena(ROAD, { A: { skills: { lancer: 3 } } });
  expect(lancer().do('unstoppable-force@4,0', 1).statuses('A')).toContain('full-speed');
  expect(lancer().do('flanking-speed').commands('unstoppable')).toEqual([]);
  expect(lancer().do('move@1,0').commands('unstoppable')).toEqual([]);
});

test('flight at twice the Speed goes one zone further', () => {
  const flier = (ace) => arena(ROAD, { A: { skills: { ace }, systems: ['flight-module'] } }).do('take-off');
  expect([furthest(flier(1), 'move'), furthest(flier(3), 'move')]).toEqual([11, 17]);
});

const YARD = 'a . . . . A\n. . . . . .\n. . . . . .';
const tankTurn = (set = {}) => arena(YARD, { a: { class: 'tank', set } }).turn('a');

test("each of a vehicle's crew has a turn of two things at their own station", () => {
  const battle = tankTurn().do('move@0,1').do('move@1,1');
  expect([battle.commands('move'), battle.commands('lock-on')]).toEqual([[], []]);
  battle.do('attack.1@A', 2, 19).do('attack.1@A', 2, 19);
  expect(battle.commands('attack.1')).toEqual([]);
  battle.do('attack.0@A/sure', 1, 1).do('attack.0@A/sure', 1, 1);
  expect(battle.fight.battle.turn.actions).toBe(0);
});

test('the last of a crew has two things to share between driving and shooting', () => {
  const battle = tankTurn({ hp: 5 }).do('attack.0@A/sure', 1, 1).do('move@0,1');
  expect([battle.commands('attack'), battle.commands('move')]).toEqual([[], []]);
});

test('a crew divide strain among them, and stop only when all are spent', () => {
  const battle = tankTurn();
  const strained = (amount) =>
    battle.act([], (fight) => addStrain(fight, battle.unit('a'), amount)).unit('a');
  expect([strained(17).state, strained(1).state]).toEqual(['active', 'disabled']);
});

test('a turn has one speed, picked at its start', () => {
  expect(
    arena(ROAD)
      .do('move@1,0')
      .commands()
      .filter((id) => /^(boost|flanking)/.test(id)),
  ).toEqual([]);
  expect(arena(ROAD).do('boost@1,0').commands('move')).toEqual([]);
});

test('a turn is any two things, the same one twice included', () => {
  expect(arena(ROAD).do('attack.0@a/sure', 1).do('attack.0@a/sure', 1).commands('move')).toEqual([]);
  expect(arena(ROAD).do('move@1,0').do('move@2,0').commands('attack')).toEqual([]);
});

test('movement that an effect grants is one move for no action', () => {
  const battle = arena(ROAD);
  battle.act([], (fight) => grantMove(fight, battle.unit('A'), 2)).do('move@1,0');
  expect(battle.fight.battle.turn.actions).toBe(2);
  expect(battle.do('move@2,0').fight.battle.turn.actions).toBe(1);
});

test('a mech with no legs has flanking speed only', () => {
  const battle = arena(ROAD, { a: { figures: { hp: 8 } } })
    .do('attack.0@a/at-legs', 9, 2, 6)
    .turn('a');
  expect([furthest(battle, 'move'), battle.commands('boost')]).toEqual([11, []]);
});

test('on foot a move crosses half a zone', () => {
  expect(furthest(onFoot(arena(ROAD), '1,0'), 'move')).toBe(4);
});

test('standing up is one of the two things', () => {
  const battle = arena(ROAD, { A: { statuses: ['prone'] } }).do('stand');
  expect([battle.statuses('A'), battle.fight.battle.turn.actions]).toEqual([[], 1]);
});

test('a Stunned pilot acts only by taking a hit of strain', () => {
  const battle = arena(ROAD, { A: { statuses: ['stunned'] } });
  expect(battle.commands()).toEqual(['fight-on']);
  expect(battle.do('fight-on', 4).can('attack.0@a')).toBe(true);
  expect(sheetOf(battle).strain).toBe(4);
});

test('a check against nobody is a d20 and one stat, and needs 10', () => {
  const battle = arena(ROAD, { A: { stats: { hull: 2 } } });
  for (const face of [7, 8])
    battle.act([face], (fight) => expect(passes(fight, battle.unit('A'), 'hull', 'test')).toBe(face === 8));
});

test.each([
  ['cone', 4],
  ['burst', 1],
])('a %s of any size reaches %i', (shape, size) => {
  const { fight } = arena(ROAD);
  const profile = { unit: fight.acting, kind: 'ranged', damage: '3', range: 7, area: { shape, size: 7 } };
  lastProfile(fight, profile);
  expect(profile).toMatchObject({ area: { shape, size }, range: size, damage: '1d6' });
});

test.each(['dueling', 'boosting', 'disabling', 'cockpit'])(
  'zones refuses %s, and says what it can go with',
  (name) => {
    expect(() => parseRules(`zones,+${name}`)).toThrow(new RegExp(`zones cannot go with ${name}.*intents`));
  },
);

test('the reference has the conversion table and its results, only under zones', () => {
  const read = (modules, name) => findArticles(createRules(content, modules), name)[0]?.paragraphs.join(' ');
  expect(read([zones], 'conversion')).toMatch(/Armor: /);
  expect(read([zones], 'heavy machine gun')).toMatch(/In zones: 3 hits/);
  expect(read([], 'heavy machine gun')).not.toMatch(/zones/);
});

test('the hangar greys a system that would do nothing, with the reason', () => {
  const waders = {
    ...content.systems.treads,
    id: 'waders',
    name: 'Waders',
    effects: [{ on: 'move', sureFooted: true }],
  };
  const stocked = { ...content, systems: { ...content.systems, waders } };
  const blocked = (modules) => {
    const gm = Object.create(gmOf(newGame({ modules: PRESETS.zones })), {
      content: { value: stocked },
      rules: { value: createRules(stocked, modules) },
    });
    return hangarMoves(gm, testPilot(), testPilot()).find(({ id }) => id === 'install.waders').blocked;
  };
  expect(blocked([zones])).toMatch(/does nothing: terrain slows no machine/);
  expect(blocked([])).toBeUndefined();
});
