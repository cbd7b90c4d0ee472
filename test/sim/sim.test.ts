import { expect, test } from 'vitest';
import { content } from '#content';
import { BOT_NAMES } from '../../src/cli/commands/sim.ts';
import { playGame, seatsFor } from '../../src/sim/play.ts';
import { reportOf } from '../../src/sim/report.ts';
import { runPlan } from '../../src/sim/run.ts';
import { stageGame } from '../../src/sim/staging.ts';
import { rateOf } from '../../src/sim/statistics.ts';
import { tablesOf } from '../../src/sim/tables.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { setupOf } from '../support/games.ts';

const planOf = (changes = {}) => ({
  ...setupOf({ mode: 'skirmish' }),
  games: 2,
  levels: [0],
  squad: 'greedy',
  enemy: 'greedy',
  ...changes,
});

test("the interval is Wilson's", () => {
  expect(rateOf(8, 10)).toMatchObject({ rate: 0.8, low: 0.4902, high: 0.9433 });
  expect(rateOf(0, 10)).toMatchObject({ low: 0, high: 0.2775 });
});

test('the command line names every bot', () => {
  expect([...BOT_NAMES].sort()).toEqual(Object.keys(BOTS).sort());
});

test('a game is the same played alone as in a run, and the tables fit 80 columns', async () => {
  const plan = planOf();
  const results = await runPlan(plan, 1);
  expect(playGame(plan, 1)).toEqual(results[1]);
  const lines = tablesOf(content, plan, reportOf(results), 1);
  expect(lines.filter((line) => line.startsWith('By '))).toHaveLength(7);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test('a mirror pair is one battle of equal forces, with the bots changing sides', () => {
  const plan = planOf({ mirror: true, enemy: 'random' });
  const [first, second] = [0, 1].map((index) => stageGame(plan, index).game);
  const force = (side) =>
    first.campaign.field.units
      .filter((unit) => unit.side === side)
      .map(({ stats, gear }) => [stats, gear.map(({ id }) => id)]);
  expect(second).toEqual(first);
  expect(force('enemy')).toEqual(force('squad'));
  expect([seatsFor(plan, 0).squad, seatsFor(plan, 1).enemy]).toEqual([BOTS.greedy, BOTS.greedy]);
});

test('a bot against itself wins one game of each mirror pair', () => {
  const plan = planOf({ mirror: true });
  expect([0, 1].map((index) => playGame(plan, index).result).sort()).toEqual(['lost', 'won']);
});

test('a frame on trial is issued to two of the squad', () => {
  const { units } = stageGame(planOf({ frame: 'goblin', levels: [2] }), 0).game.campaign.field;
  expect(units.filter(({ model }) => model === 'goblin')).toHaveLength(2);
});
