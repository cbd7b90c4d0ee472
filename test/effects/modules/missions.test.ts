import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/effects/modules/index.ts';
import { moduleSets, playAtRandom, questionsPerRound } from '../../support/modules.ts';

test.each(moduleSets(1))('under %s, a random mission ends, reloads and verifies', (label, modules) => {
  expect(playAtRandom(modules, label)).toBeGreaterThan(10);
});

test('a standard round asks at most two questions', () => {
  const { rounds, total } = questionsPerRound(PRESETS.standard, 2, 0);
  expect(rounds).toBeGreaterThan(3);
  expect(total).toBeLessThanOrEqual(2);
});
