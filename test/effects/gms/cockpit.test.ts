import { expect, test } from 'vitest';
import { checkChance } from '../../../src/battle/checks.ts';
import { fitted } from './fitted.ts';

const chance = (fight, purpose) => checkChance(fight.fight, fight.unit('A'), 'systems', purpose);

test('manipulators give a second interaction, but no third', () => {
  const fight = fitted('manipulators', '+ A + b\n. + . .').do('open@0,0').do('open@2,0');
  expect(fight.can('open@1,1')).toBe(false);
  expect(fight.nextRound('A').can('open@1,1')).toBe(true);
});

test('manipulators help with objectives alone', () => {
  expect(chance(fitted('manipulators'), 'objective')).toBeCloseTo(0.725);
  expect(chance(fitted('manipulators'), 'save')).toBeCloseTo(0.55);
});

test('the cockpit assistant makes one Scan a round free, and helps to Stabilize', () => {
  const fight = fitted('cockpit-assistant', 'A . b c').do('scan@b').do('scan@c');
  expect(fight.fight.battle.turn.actions).toBe(1);
  expect(chance(fight, 'stabilize')).toBeCloseTo(0.725);
});

test('the Expanded Compartment doubles storage', () => {
  expect(fitted('extra-storage').unit('A').stats.storage).toBe(6);
});
