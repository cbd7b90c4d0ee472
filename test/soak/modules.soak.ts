import { expect, test } from 'vitest';
import { PRESETS } from '../../src/effects/modules/index.ts';
import { moduleSets, playAtRandom, questionsPerRound } from '../support/modules.ts';

const MISSIONS = Number(process.env.MISSIONS ?? 50);
const LEVELS = [0, 3, 6, 12];

test.each(moduleSets(20))('under %s, random missions end, reload and verify', (label, modules) => {
  let commands = 0;
  for (let index = 0; index < MISSIONS; index++)
    commands += playAtRandom(modules, `${label}-${index}`, LEVELS[index % LEVELS.length]);
  console.log(`${label}: ${MISSIONS} missions, ${commands} commands`);
});

test.each(LEVELS)('at level %i, a standard round asks at most two questions', (level) => {
  const { rounds, kinds, total } = questionsPerRound(PRESETS.standard, MISSIONS, level);
  const shares = kinds.map(([kind, rate]) => `${kind} ${rate.toFixed(2)}`).join(', ');
  console.log(`level ${level}: ${total.toFixed(2)} questions a round over ${rounds} rounds (${shares})`);
  expect(total).toBeLessThanOrEqual(2);
});
