import { expect, test } from 'vitest';
import { checkChance } from '../../../src/battle/checks.ts';
import { dealDamage } from '../../../src/battle/damage.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { arena } from '../../support/arena.ts';

const veteran = (rank, set = {}) => arena('A . . b', { A: { skills: { veteran: rank }, set } });

test('Old Habits re-rolls one miss each battle, and keeps if declined', () => {
  const fight = veteran(1).answer('old-habits', 'no').do('attack.0@b', 2);
  fight.nextRound('A').do('attack.0@b', 2, 12, 6).nextRound('A').do('attack.0@b', 2);
  expect(fight.hurt('b')).toBe(2 + 6 + 2);
});

test('Had Worse stops the first Impaired or Stunned, but not one with a lasting cause', () => {
  const fight = veteran(2);
  const after = (id, terms) => fight.act([], (at) => addStatus(at, at.unit('A'), id, terms)).statuses('A');
  expect(after('impaired', { cause: 'computer' })).toEqual(['impaired']);
  expect(after('stunned')).toEqual(['impaired']);
  expect(after('stunned')).toEqual(['impaired', 'stunned']);
});

test('Not Today gives Accuracy on attacks and checks only while Critical', () => {
  const fight = veteran(3, { hp: 0 });
  expect(fight.reasons('attack.0@b')).toEqual({ 'Not Today': 1 });
  expect(checkChance(fight.fight, fight.unit('A'), 'hull', 'save')).toBeCloseTo(0.725);
  expect(veteran(3).reasons('attack.0@b')).toEqual({});
});

test('Not Today takes 1 off a breach roll', () => {
  const fight = veteran(3, { hp: 0, breaches: 1 });
  fight.act([6], (at) => dealDamage(at, at.unit('A'), 1, { type: 'kinetic' }));
  expect(fight.unit('A').state).toBe('disabled');
});
