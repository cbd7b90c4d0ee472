import { expect, test } from 'vitest';
import { stakesIn } from '../../../src/effects/modules/pushes/index.ts';
import { stakePrices } from '../../../src/effects/modules/pushes/prices.ts';
import { gmOf } from '../../../src/game/game.ts';
import { storyRules } from '../../../src/gm/modules/index.ts';
import { attemptsAt } from '../../../src/gm/scenes/attempts.ts';
import { oddsOf } from '../../../src/gm/scenes/odds.ts';
import { autoplay } from '../../../src/tactics/autoplay.ts';
import { BOTS } from '../../../src/tactics/bots.ts';
import { ForcedDice } from '../../support/dice.ts';
import { newGame } from '../../support/games.ts';

const BOND = { kind: 'bond', id: 'ferry', name: 'the ferryman', fields: [], spent: false };

/** A mission at its first scene, whose leader has nothing that helps or hinders. */
function scene(modules, faces = [], answers = []) {
  const game = newGame({ mode: 'mission', modules });
  for (const _ of autoplay(game, { squad: BOTS.tactician, enemy: BOTS.tactician }))
    if (game.campaign.stage.at === 'scene') break;
  const [dice, asked] = [new ForcedDice(faces), []];
  const ask = (question) => asked.push(question.options.map(({ id }) => id)) && answers.shift();
  const gm = gmOf(game, { emit() {}, ask, dice: () => dice });
  const pilot = Object.assign(gm.leader, { background: 'doctor', items: [], expertise: [] });
  for (const trait of pilot.traits) trait.approaches = [];
  game.campaign.favours = [{ ...BOND }];
  const odds = (check) => oddsOf(gm, { way: { check: { hard: true, ...check } }, pilot, spent: [] });
  return { gm, pilot, asked, odds, dice };
}

test('on foot, strain pushes work of the body and nothing else', () => {
  const { odds, pilot, asked } = scene(['pushes'], [9, 9, 8], ['strain']);
  expect(odds({ field: 'athletics' }).roll().success).toBe(true);
  expect(odds({ field: 'history' }).roll().success).toBe(false);
  expect(odds({ field: 'athletics' }).roll().success).toBe(false);
  expect([pilot.strain, asked]).toEqual([1, [['strain', 'no']]]);
});

test('a mech check in a scene can cost a Bond', () => {
  const { gm, odds, pilot, dice } = scene(['pushes'], [], ['bond-ferry']);
  const check = odds({ mech: 'hull' });
  check.terms.reasons.length = 0;
  dice.faces = [9 - check.terms.bonus];
  expect(check.roll().success).toBe(true);
  expect([gm.campaign.favours, pilot.collateral]).toEqual([[], ['the ferryman']]);
});

test('stakes go into a battle, and the story remembers those that were lost', () => {
  const { gm, pilot } = scene(['pushes']);
  const { goodwill } = gm.campaign;
  const offered = () => {
    for (const rule of storyRules(gm)) rule.battleOpens?.(gm);
    return stakePrices(gm.table, pilot, stakesIn(gm.fight.battle));
  };
  expect(offered().map(({ id }) => id)).toEqual(['bond-ferry', 'building-0']);
  offered()[1].pay();
  for (const rule of storyRules(gm)) rule.battleCloses?.(gm);
  expect(gm.campaign.goodwill).toBe(goodwill - 1);
  expect(gm.campaign.memories.at(-1).text).toContain(pilot.collateral[0]);
  expect(offered().map(({ id }) => id)).toEqual(['bond-ferry']);
});

test('a fumble on a person leaves a feeling, which sways later rolls while they are there', () => {
  const { gm, odds, pilot } = scene(['fumbles'], [1, 2]);
  gm.campaign.stage.scene.mate = gm.campaign.crew[1].id;
  odds({ field: 'history', approach: 'empathy' }).roll();
  const [{ kind, about }] = pilot.feelings;
  expect(kind).toBe('hate');
  expect(odds({ field: 'history', approach: 'charm' }).terms.reasons).toEqual([
    { why: `hates ${about}`, amount: -1 },
  ]);
  pilot.feelings[0].about = 'Somebody Else';
  expect(odds({ field: 'history', approach: 'charm' }).terms.reasons).toEqual([]);
});

test.each([
  [3, 2, 0],
  [4, 0, 1],
])('any other fumble on foot, on a %i, is %i strain and %i Alarm', (face, strain, alarm) => {
  const { gm, odds, pilot } = scene(['fumbles'], [1, face]);
  odds({ field: 'athletics' }).roll();
  expect([pilot.strain, gm.mission.alarm]).toEqual([strain, alarm]);
});

test('the chance of an opposed check in a scene allows for natural 1s', () => {
  const chance = (modules) => scene(modules).odds({ field: 'history', opposed: 0 }).chance;
  expect(chance([])).toBeCloseTo(190 / 380, 9);
  expect(chance(['fumbles'])).toBeCloseTo(190 / 381, 9);
});

test('a rest clears 2 strain, and base all', () => {
  const { gm, pilot } = scene([]);
  pilot.strain = 5;
  for (const rule of storyRules(gm)) rule.rest?.(gm);
  expect(pilot.strain).toBe(3);
  for (const rule of storyRules(gm)) rule.missionEnds?.(gm);
  expect(pilot.strain).toBe(0);
});

test('in zones a field is +2 on one d20, and the roll needs 10', () => {
  const { odds, dice } = scene(['zones'], [7, 8, 9, 10]);
  const [trained, untrained] = [odds({ field: 'medicine' }), odds({ field: 'history' })];
  expect([trained.chance, trained.critical, untrained.chance]).toEqual([13 / 20, 3 / 20, 11 / 20]);
  expect(trained.heading).toContain('+2 for the field');
  const results = [trained, trained, untrained, untrained].map((one) => one.roll().success);
  expect([results, dice.faces]).toEqual([[false, true, false, true], []]);
});

test('in zones an exceptionally hard check keeps the lower of two d20, and a speciality the higher', () => {
  const { odds, pilot } = scene(['zones'], [19, 7, 2, 8]);
  const hard = odds({ field: 'medicine', difficulty: 2 });
  expect([hard.chance, hard.roll().total]).toEqual([(13 / 20) ** 2, 9]);
  pilot.expertise = [{ name: 'Old wars', field: 'history', speciality: 'wars' }];
  const expert = odds({ field: 'history', speciality: 'wars' });
  expect([expert.chance, expert.roll().total]).toEqual([1 - (7 / 20) ** 2, 10]);
});

test('in zones a tie in a scene is a standstill: a feeling is gained, and both roll again', () => {
  const { gm, odds, pilot, dice } = scene(['zones'], [9, 7, 2, 10, 7]);
  gm.campaign.stage.scene.mate = gm.campaign.crew[1].id;
  expect(odds({ field: 'history', opposed: 1 }).roll()).toMatchObject({ answer: 9, success: true });
  expect([pilot.feelings.map(({ kind }) => kind), dice.faces]).toEqual([['hate'], []]);
});

test('in zones a push breaks a tie in a scene', () => {
  const { odds, pilot } = scene(['zones', 'pushes'], [9, 9], ['strain']);
  expect([odds({ field: 'athletics', opposed: 0 }).roll().success, pilot.feelings]).toEqual([true, []]);
});

test('in zones the odds shown for an opposed check are those of every pair of faces', () => {
  const { odds } = scene(['zones', 'fumbles']);
  const faces = Array.from({ length: 20 }, (_, index) => index + 1);
  const pairs = faces.flatMap((face) => faces.map((theirs) => ({ face, total: face + 2, theirs })));
  const settled = pairs.filter(({ face, total, theirs }) => face === 1 || total !== theirs);
  const won = settled.filter(({ face, total, theirs }) => face > 1 && total > theirs);
  const { chance, critical } = odds({ field: 'medicine', opposed: 0 });
  expect(chance).toBeCloseTo(won.length / settled.length, 10);
  expect(critical).toBeCloseTo(won.filter(({ total }) => total >= 20).length / settled.length, 10);
});

test('in zones no favour is offered that would leave the chance as it is', () => {
  const { gm, pilot } = scene(['zones']);
  gm.campaign.favours = ['one', 'two'].map((id) => ({ ...BOND, id, fields: ['history'] }));
  const spendings = (difficulty) =>
    attemptsAt(gm, { party: [pilot.id] }, { check: { field: 'history', difficulty } }).map(
      ({ spent }) => spent.length,
    );
  expect([spendings(0), spendings(1)]).toEqual([
    [0, 1, 1],
    [0, 1, 1, 2],
  ]);
});
