import { expect, test } from 'vitest';
import { OBJECTIVES } from '../../src/content/vocabulary.ts';
import { expectSoundBattle, playOut, skulk, stage } from '../support/missions.ts';

const BATTLES = Number(process.env.BATTLES ?? 20);

test('every objective can be reached on each of 1,100 maps', () => {
  for (let index = 0; index < 1100; index++) expectSoundBattle(index, OBJECTIVES[index % OBJECTIVES.length]);
}, 600_000);

test('the convoy has a route on each of 1,000 maps, with and without their bridges', () => {
  for (let index = 2000; index < 3000; index++) expectSoundBattle(index, 'escort');
}, 600_000);

test.each(['tactician', 'greedy'])(
  'the %s plays every objective to an end',
  (bot) => {
    const rows = OBJECTIVES.map((objective) => {
      const battles = Array.from({ length: BATTLES }, (_, index) => playOut(stage(index, objective), bot));
      const won = battles.filter(({ outcome }) => outcome.won);
      const met = won.filter(({ outcome }) => outcome.how === 'objective');
      const rounds = battles.map(({ round }) => round);
      if (objective !== 'duel')
        expect.soft(met.filter(({ round }) => round < 3).length, `${objective} won early`).toBe(0);
      const mean = (rounds.reduce((a, b) => a + b) / BATTLES).toFixed(1);
      const late = battles.filter(({ outcome }) => outcome.how === 'time').length;
      const optional = won.filter((battle) => battle.objective.optional.met).length;
      return `${objective}: won ${won.length}/${BATTLES} (${met.length} by the objective, ${optional} with the optional goal), ${late} out of time, ${mean} rounds (${Math.min(...rounds)}-${Math.max(...rounds)})`;
    });
    console.log(`${bot} against the tactician\n${rows.join('\n')}`);
  },
  600_000,
);

test('a squad that hides and passes every turn comes to an end of every objective', () => {
  const battles = OBJECTIVES.flatMap((objective) =>
    [0, 1, 2].map((index) => playOut(stage(index, objective), skulk)),
  );
  const won = battles.filter(({ outcome }) => outcome.won).map(({ objective }) => objective.id);
  expect(won.filter((id) => id !== 'survive')).toEqual([]);
  console.log(`hiding and passing won ${won.length} of ${battles.length}`);
}, 600_000);
