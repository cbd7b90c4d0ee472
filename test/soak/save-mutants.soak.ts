import { expect, test } from 'vitest';
import { groupBy, times } from '../../src/basics/lists.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { inBattle, recorded, scratch } from '../saves/helpers.ts';
import { exportedPilot, tryMutant, tryPilotMutant } from '../saves/mutants.ts';
import { saveOf } from '../support/games.ts';

const MUTANTS = Number(process.env.MUTANTS ?? 5000);
const { write } = scratch();

function run(name, attempt) {
  const dice = seededDice('soak', name);
  const results = times(MUTANTS, () => {
    try {
      return attempt(dice);
    } catch (error) {
      return `${error.message} ${error.cause?.stack.split('\n').slice(1, 4).join('')}`;
    }
  });
  const counts = Object.fromEntries(
    [...groupBy(results, String)].map(([result, all]) => [result, all.length]),
  );
  console.log(name, counts);
  expect(Object.keys(counts).sort()).toEqual(['played', 'refused']);
}

test('mutated saves are refused or played', () => {
  const stops = ['creation', 'base', 'scene', 'rest'].map((at) =>
    recorded({ quick: at !== 'creation' }, ({ campaign }) => campaign.stage.at === at),
  );
  run('saves', (dice) =>
    tryMutant(dice, dice.chance(0.4) ? inBattle() : saveOf(dice.pick(stops)), write, 12),
  );
});

test('mutated pilots are refused or legal', () =>
  run('pilots', (dice) => tryPilotMutant(dice, exportedPilot(), write)));
