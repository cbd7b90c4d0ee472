import { expect, test } from 'vitest';
import { passes, prepareCheck } from '../../../src/battle/checks.ts';
import { moveLeft } from '../../../src/battle/movement.ts';
import { allOffers, optionsFor } from '../../../src/battle/orders.ts';
import { canReact } from '../../../src/battle/reactions.ts';
import { statsOf } from '../../../src/battle/stats.ts';
import { expected, scoreOf, succeeds } from '../../../src/effects/modules/dueling/dice.ts';
import { gmOf } from '../../../src/game/game.ts';
import { hangarMoves } from '../../../src/game/stages/hangar.ts';
import { pointsLeft } from '../../../src/mech/levels.ts';
import { inKit } from '../../../src/mech/loadout.ts';
import { tactician } from '../../../src/tactics/tactician.ts';
import { newGame } from '../../support/games.ts';
import { testPilot } from '../../support/sheets.ts';
import { under } from './under.ts';

const arena = under('dueling');
const duel = (level, map, A = {}, others = {}) =>
  arena(map, { A: { training: { dueling: level }, ...A }, ...others });
const actions = (battle) => battle.fight.battle.turn.actions;
const movement = (battle, boosts) => moveLeft(battle.fight, battle.unit('A'), boosts);
const armored = { class: 'dummy', figures: { armor: 2 } };
/** An unskilled opponent's dice, for a total of 3. */
const THREE = [3, 5];

test.each([
  [1, [2, 5], 1, { total: 6, fumble: false }],
  [3, [6, 6, 6, 1], 0, { total: 8, fumble: false }],
  [1, [2, 1], -3, { total: 0, fumble: false }],
  [2, [1, 1, 1], 3, { total: 0, fumble: true }],
  [0, [6, 6], 0, { total: 6, fumble: false }],
  [0, [6, 1], 2, { total: 0, fumble: true }],
])('at level %i, %j and %i reads %j', (level, faces, bonus, score) => {
  expect(scoreOf({ level, bonus }, faces)).toEqual(score);
});

test('the exact chances match an enumeration of every roll', () => {
  const rolls = (count) =>
    count ? rolls(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest])) : [[]];
  const scores = (hand) => rolls(Math.max(2, hand.level + 1)).map((faces) => scoreOf(hand, faces));
  for (const level of [0, 1, 2, 3])
    for (const against of [5, 7, { level: 0, bonus: 1 }, { level: 1, bonus: -3 }, { level: 2, bonus: 2 }])
      for (const needs of [1, 2]) {
        const hand = { level, bonus: 2 };
        const [mine, theirs] = [
          scores(hand),
          against.level === undefined ? [{ total: against }] : scores(against),
        ];
        let wins = 0;
        for (const { total, fumble } of mine)
          for (const other of theirs) wins += Number(!fumble && total - other.total >= needs);
        const chance = expected(hand, against, (result) => Number(succeeds(result, needs)));
        expect(chance).toBeCloseTo(wins / mine.length / theirs.length, 12);
      }
});

test('a pilot with no Dueling has the same menu and commands as without the module', () => {
  expect(arena('A b').commands()).toEqual(under()('A b').commands());
  expect(arena('A . b').do('attack.0@b', 2).questions).toEqual([]);
});

test('moves come by level, need short range, and are one a turn for 1 heat', () => {
  expect(duel(1, 'A . b').commands('attack')).toEqual(['attack.0@b']);
  expect(
    duel(2, 'A . . . . . b')
      .commands()
      .filter((id) => /combo|called/.test(id)),
  ).toEqual([]);
  expect(duel(2, 'A . b').can('augment-agility')).toBe(false);
  const battle = duel(2, 'A . . . . b').do('combo@b', 2, 2, 2, ...THREE);
  expect([battle.unit('A').heat, battle.can('push-the-envelope'), battle.commands('attack')]).toEqual([
    1,
    false,
    ['attack.0@b'],
  ]);
});

test('an option shows its chance and its risk', () => {
  const { fight } = duel(2, 'A . b');
  const offer = allOffers(fight, fight.acting).find(({ key }) => key === 'attack.0');
  expect(optionsFor(offer, fight.unit('b')).at(-1).label).toMatch(/^Called Shot, 1 heat: 8\d%, fumble \S+%$/);
});

test('Combo: by 2 it closes and gives two actions; win or lose, -1 to later piloting', () => {
  const won = duel(1, 'A . . . b').do('combo@b', 3, 1, ...THREE);
  expect([won.where('A'), actions(won), movement(won)]).toEqual(['3,0', 3, 0]);
  const lost = duel(1, 'A . . . b').do('combo@b', 2, 1, ...THREE);
  expect([lost.where('A'), actions(lost)]).toEqual(['0,0', 1]);
  for (const { fight } of [won, lost])
    expect(prepareCheck(fight, fight.acting, 'agility', 'hide').bonus).toBe(-1);
});

test('Combo: a fumble loses the round, reactions too', () => {
  const battle = duel(1, 'A . b').do('combo@b', 1, 1, ...THREE);
  expect([actions(battle), battle.can('overcharge')]).toEqual([0, false]);
  expect(canReact(battle.turn('b').fight, battle.unit('A'), 'brace')).toBe(false);
});

test('an elite has Combo Break +1, and enemies roll Dueling by tier', () => {
  const after = (b, ...faces) =>
    actions(
      duel(1, 'A b', {}, { b: { class: 'dummy', ...b, figures: { agility: 0 } } }).do(
        'combo@b',
        3,
        1,
        ...faces,
      ),
    );
  expect(after({ templates: ['elite'] }, ...THREE)).toBe(1);
  expect([after({ tier: 2 }, 3, 1), after({ tier: 2 }, 3, 4), after({ tier: 3 }, 1, 2, 3)]).toEqual([
    3, 1, 3,
  ]);
});

test("Duelist's Luck rolls a miss again with Creativity, once a round", () => {
  const battle = duel(1, 'A . b').do('attack.0@b', 2, 8, 5);
  expect([battle.hurt('b'), battle.unit('A').heat]).toEqual([5, 1]);
  expect(battle.turn('b').do('attack.0@A', 15, 3).hurt('A')).toBe(3);
  expect(duel(1, 'A . . . . . b').do('attack.0@b', 2).questions).toEqual([]);
});

test("Duelist's Luck serves in defence and piloting, and whatever comes is kept", () => {
  const shot = (...faces) =>
    duel(1, 'A . b')
      .answer('duelists-luck', 'yes')
      .turn('b')
      .do('attack.0@A', 15, ...faces)
      .hurt('A');
  expect([shot(8), shot(19, 3, 4)]).toEqual([2, 4]);
  duel(1, 'A . b').act([3, 8], (fight) => expect(passes(fight, fight.acting, 'agility', 'hide')).toBe(true));
});

test.each([
  ['by 1, blast 1 at half damage', 3, [15, 6, 15], [3, 3, 0]],
  ['by 2, blast 1', 4, [15, 6, 15], [6, 6, 0]],
  ['by 3, blast 2', 5, [15, 6, 15, 15], [6, 6, 6]],
  ['a tie, an ordinary attack', 2, [15, 6], [6, 0, 0]],
  ['a fumble, a miss', 1, [], [2, 0, 0]],
])('Area Effect: %s', (_, face, faces, hurts) => {
  const battle = duel(2, 'A . . . b c d').do('attack.0@b/area-effect', face, 1, 1, ...THREE, ...faces);
  expect(['b', 'c', 'd'].map((id) => battle.hurt(id))).toEqual(hurts);
});

test('Area Effect needs a rate of fire', () => {
  expect(duel(2, 'A . b', { mounts: [['pistol']] }).can('attack.0@b/area-effect')).toBe(false);
});

test.each([
  [3, [15, 5], 5],
  [2, [15, 5], 3],
  [1, [], 0],
])('Armor Piercing on a %i', (face, faces, hurt) => {
  const battle = duel(2, 'A . b', {}, { b: armored }).do(
    'attack.0@b/armor-piercing',
    face,
    1,
    1,
    ...THREE,
    ...faces,
  );
  expect(battle.hurt('b')).toBe(hurt);
});

test('Armor Piercing with an AP weapon halves what a Brace takes off', () => {
  const b = { class: 'dummy', set: { tough: true } };
  const battle = duel(2, 'A . b', { mounts: [['anti-materiel-rifle']] }, { b }).answer('brace', 'yes');
  expect(battle.do('attack.0@b/armor-piercing', 6, 1, 1, ...THREE, 12, 1, 6, 6).hurt('b')).toBe(9);
});

test('Called Shot: each of the five, and nothing on a failure or a fumble', () => {
  const b = { mounts: [['pistol']], systems: ['manipulators'] };
  const call = (id, ...faces) =>
    duel(2, 'A . b', {}, { b })
      .answer('called-shot', id)
      .do('attack.0@b/called-shot', ...faces);
  const hit = [4, 1, 1, ...THREE, 15, 2];
  expect(call('crew', ...hit, 4).fight.pilots[1].strain).toBe(4);
  expect(call('maneuver', ...hit, 2).unit('b').statuses).toMatchObject([{ id: 'crippled', lasts: 1 }]);
  expect(call('structure', ...hit, 5).hurt('b')).toBe(7);
  expect(call('fire-control', ...hit).gear('b', 'pistol').condition).toBe('disabled');
  expect(call('auxiliaries', ...hit).gear('b', 'manipulators').condition).toBe('disabled');
  expect(call('crew', 3, 1, 1, ...THREE, 15, 4).questions).toEqual([]);
  expect(call('crew', 1, 1, 1, ...THREE).events).toContainEqual({ type: 'note', text: 'It cannot hit.' });
});

test('Push the Envelope: +1 movement a point up to twice Speed, and never with a Boost', () => {
  const push = (engineering, ...faces) =>
    duel(2, 'A . . b', { stats: { engineering } }).do('push-the-envelope', ...faces);
  expect([push(1, 6, 2, 2), push(6, 6, 6, 6), push(0, 5, 2, 2)].map((battle) => movement(battle))).toEqual([
    6, 8, 4,
  ]);
  expect(push(1, 6, 2, 2).commands('boost')).toEqual([]);
  expect(duel(2, 'A . . b').do('boost@1,0').can('push-the-envelope')).toBe(false);
  const fumbled = push(0, 1, 1, 1, 3);
  expect([actions(fumbled), fumbled.gear('A', 'drive').condition]).toEqual([1, 'damaged']);
  expect(movement(push(0, 1, 1, 1, 4))).toBe(8);
});

test('Augment Agility: +1 Evasion and no attacks or Brace; failure loses the actions; a fumble is -1', () => {
  const augment = (...faces) => duel(3, 'A . b', { stats: { hull: 2 } }).do('augment-agility', ...faces);
  const evasion = (battle) => statsOf(battle.fight, battle.unit('A')).evasion;
  const won = augment(6, 2, 2, 2);
  expect([evasion(won), won.commands('attack'), won.commands('invade')]).toEqual([9, [], []]);
  expect(canReact(won.turn('b').fight, won.unit('A'), 'brace')).toBe(false);
  expect(evasion(won.nextRound('A'))).toBe(8);
  expect([actions(augment(5, 2, 2, 2)), evasion(augment(1, 1, 1, 1))]).toEqual([0, 7]);
});

test('Redline: after a Boost, +1 movement a point; failure shortens Boosts; a fumble destroys the drive', () => {
  expect(duel(3, 'A . . b').can('redline')).toBe(false);
  const redline = (...faces) =>
    duel(3, 'A . . b')
      .do('boost@1,0')
      .do('redline', ...faces);
  expect(movement(redline(6, 6, 2, 2))).toBe(9);
  const failed = redline(3, 2, 2, 2).nextRound('A');
  expect([movement(failed), movement(failed, 1)]).toEqual([4, 6]);
  expect(redline(1, 1, 1, 1).gear('A', 'drive').condition).toBe('destroyed');
});

test('an enemy ace uses the moves', () => {
  const battle = arena('A . . b', { b: { training: { dueling: 2 } } }, { first: 'b' });
  battle.fight.battle.turn.extraMove = -4;
  expect(tactician(battle.fight)).toMatch(/^combo|called-shot$/);
});

test('Dueling is sold for a skill point, to a pilot who qualifies, only when the module is on', () => {
  const [on, off] = [['dueling'], []].map((modules) => gmOf(newGame({ mode: 'mission', modules })));
  const course = (gm, pilot) => hangarMoves(gm, pilot).find(({ id }) => id === 'course.dueling');
  const sheet = (rank, agility) =>
    testPilot({
      ...inKit(on.content, 'everest'),
      level: 1,
      skills: { 'crack-shot': rank, ace: 1 },
      stats: { agility },
    });
  expect(course(off, sheet(2, 2))).toBeUndefined();
  expect([course(on, sheet(1, 2)).blocked, course(on, sheet(2, 1)).blocked]).toEqual([
    'needs rank II in a weapon skill',
    'needs Agility 2',
  ]);
  const pilot = sheet(2, 2);
  course(on, pilot).take('');
  expect([pilot.training, pointsLeft(pilot).skill, course(on, pilot).blocked]).toEqual([
    { dueling: 1 },
    0,
    'no skill point to spend',
  ]);
});

test('the suggested level-up takes a level of Dueling for each three ranks of skills past the third', () => {
  const trainingAt = (level, modules) => {
    const gm = gmOf(newGame({ mode: 'mission', modules }));
    const pilot = testPilot({
      ...inKit(gm.content, 'everest'),
      level,
      skills: { 'crack-shot': 2 },
      stats: { agility: 2 },
    });
    hangarMoves(gm, pilot)
      .find(({ id }) => id === 'suggest')
      .take('');
    return pilot.training?.dueling ?? 0;
  };
  expect([3, 4, 8, 12].map((level) => trainingAt(level, ['dueling']))).toEqual([0, 1, 2, 3]);
  expect(trainingAt(12, [])).toBe(0);
});

test('the tactician takes Armor Piercing against heavy armor', () => {
  const plated = { class: 'dummy', figures: { armor: 4 } };
  const battle = duel(3, 'A . b', { figures: { speed: 0 } }, { b: plated });

  battle.fight.battle.turn.actions = 1;
  expect(tactician(battle.fight)).toBe('attack.0@b/armor-piercing');
});

test('the tactician augments its agility when it has nothing to fire', () => {
  const battle = duel(3, 'A . . b', { mounts: [], stats: { hull: 3 } });
  expect(tactician(battle.fight)).toBe('augment-agility');
});

test('the tactician redlines when a Boost has left it short of a shot', () => {
  const battle = duel(3, `A ${'. '.repeat(28)}b`).do('boost@8,0');
  expect(tactician(battle.fight)).toBe('redline');
});
