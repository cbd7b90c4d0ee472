import { expect, test } from 'vitest';
import { checkChance, prepareCheck } from '../../../src/battle/checks.ts';
import { dealDamage } from '../../../src/battle/damage.ts';
import { arena } from '../../support/arena.ts';

const taught = (lesson) => arena('A . . b', { A: { cores: [`lesson-of-${lesson}`] } });

test('the Lesson of Disbelief raises E-Defense and Systems checks', () => {
  const fight = taught('disbelief');
  const chance = (stat) => checkChance(fight.fight, fight.unit('A'), stat, 'save');
  expect(fight.unit('A').stats.eDefense).toBe(10);
  expect(chance('systems')).toBeGreaterThan(chance('hull'));
});

test('the Lesson of the Open Door hinders the checks that you force', () => {
  const fight = taught('the-open-door');
  const reasons = (by) => prepareCheck(fight.fight, fight.unit('b'), 'hull', 'save', by).reasons;
  expect(reasons(fight.unit('A'))).toEqual([{ why: 'Lesson of the Open Door', amount: -1 }]);
  expect(reasons()).toEqual([]);
});

test('the Lesson of the Held Image Locks On with a tech hit', () => {
  expect(taught('the-held-image').do('invade@b/impair', 12).statuses('b')).toEqual(['impaired', 'locked-on']);
});

test('the Lesson of Transubstantiation leaves 1 HP, once a battle', () => {
  const fight = taught('transubstantiation');
  const after = (amount) =>
    fight.act([], (it) => dealDamage(it, fight.unit('A'), amount, { type: 'kinetic' })).unit('A').hp;
  expect([after(5), after(30)]).toEqual([15, 1]);
  fight.unit('A').hp = 10;
  expect(after(30)).toBe(0);
});
