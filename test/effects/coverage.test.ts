import { expect, test } from 'vitest';
import { silentEffects } from '../support/coverage.ts';

// Cycles every frame, item, skill and enemy through bot battles, checking invariants after each command.
test('every effect fires in some battle', () => {
  expect(silentEffects(600)).toEqual([]);
}, 300_000);
