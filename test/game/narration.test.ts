import { expect, test } from 'vitest';
import { blankPicture } from '../../src/game/picture.ts';
import { narrate } from '../../src/words/narrate.ts';

const raider = (tag) => ({ side: 'enemy', tag, name: 'Raider', kind: 'mech', hp: 9 });
const picture = { ...blankPicture(), field: { figures: { a: raider('R1'), b: raider('R2') } } };
const roll = { type: 'roll', d20: 12, bonus: 1, d6: [], total: 13, target: 8, success: true };
const damage = { type: 'damage', unit: 'a', kind: 'kinetic', hp: 5 };

test('a roll names its victim, unless the attack has just done so', () => {
  expect(narrate({ ...roll, victim: 'a' }, picture, 'a')).toEqual({
    text: '12 +1 = 13 vs 8, hit.',
    joins: true,
  });
  expect(narrate({ ...roll, victim: 'b' }, picture, 'a')).toEqual({
    text: 'On R2 Raider: 12 +1 = 13 vs 8, hit.',
    joins: false,
  });
});

test.each([
  [{ dice: [4], rolled: 4, amount: 4 }, 'R1 takes 4 ([4]).'],
  [{ dice: [4, 2], rolled: 9, armor: 1, amount: 8 }, 'R1 takes 8 ([4 2] +3, less 1 armor).'],
  [{ rolled: 7, armor: 1, amount: 3 }, 'R1 takes 3 (7, less 1 armor, partly resisted).'],
])('the log accounts for every point of damage: %j', (harm, text) => {
  expect(narrate({ ...damage, ...harm }, picture).text).toBe(text);
});

test('a status that keeps a count is told with it', () => {
  const figures = { a: { ...raider('R1'), statuses: {} } };
  const told = (status) =>
    narrate({ type: 'status', unit: 'a', on: true, status }, { ...picture, field: { figures } }).text;
  expect([told({ id: 'members', name: 'Members', value: 5 }), told({ id: 'prone', name: 'Prone' })]).toEqual([
    'R1: Members 5.',
    'R1: Prone.',
  ]);
});
