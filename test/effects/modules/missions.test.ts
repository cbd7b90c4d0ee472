import { expect, test } from 'vitest';
import { moduleSets, playAtRandom } from '../../support/modules.ts';

test.each(moduleSets(1))('under %s, a random mission ends, reloads and verifies', (label, modules) => {
  expect(playAtRandom(modules, label)).toBeGreaterThan(10);
});
