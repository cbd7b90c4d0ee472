import { expect, test } from 'vitest';
import { checkChance } from '../../../src/battle/checks.ts';
import { arena } from '../../support/arena.ts';

const fitted = (core, set = {}) => arena('A . b', { A: { cores: [core], mounts: [['chain-axe']], set } });

test('a Reinforced Frame adds HP, and Sloped Plating armor', () => {
  expect(fitted('reinforced-frame').unit('A').hp).toBe(25);
  expect(fitted('sloped-plating').turn('b').do('attack.0@A', 12, 4).hurt('A')).toBe(3);
});

test('a Critical Briareos Frame shrugs off light hits, and breaches less badly', () => {
  const fight = fitted('briareos-frame', { hp: 0 }).turn('b').do('attack.0@A', 12, 2);
  expect(fight.unit('A').breaches).toBe(0);
  expect(fight.nextRound('b').do('attack.0@A', 12, 6, 5, 1).unit('A').state).toBe('active');
});

test('a Gyges Frame lengthens melee weapons and helps Hull checks', () => {
  const fight = fitted('gyges-frame');
  const chance = (stat) => checkChance(fight.fight, fight.unit('A'), stat, 'save');
  expect(fight.can('attack.0@b')).toBe(true);
  expect(chance('hull')).toBeGreaterThan(chance('agility'));
});
