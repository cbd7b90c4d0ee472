import { expect, test } from 'vitest';
import { parseRules } from '../../src/effects/modules/index.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { randomCampaign, twinGames } from '../support/campaigns.ts';

const PRESETS = ['standard', 'book', 'gritty'].map(parseRules);

test('200 short campaigns of random legal choices all reach an ending', () => {
  const played = {};
  for (let index = 0; index < 200; index++)
    randomCampaign(
      { seed: `soak-${index}`, quick: index % 2 === 0, level: (index % 4) * 3, modules: PRESETS[index % 3] },
      played,
    );
  const { commands, outcome, round, attack, scene } = played;
  console.log(
    `200 campaigns: ${commands} commands, ${outcome} battles, ${round} rounds, ${attack} attacks, ${scene} scenes`,
  );
  expect(round).toBeGreaterThan(outcome * 2);
});

test.each([0, 1, 2])('whole campaign %i is the same when reloaded after every command', (index) => {
  const setup = { seed: `twins-${index}`, level: index * 5, modules: PRESETS[index] };
  const questions = twinGames(setup, BOTS.tactician) + twinGames({ ...setup, quick: false }, BOTS.random);
  console.log(`${questions} commands stopped at a question and were resumed`);
  expect(questions).toBeGreaterThan(0);
});
