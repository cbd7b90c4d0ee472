import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const facing = (frame, map = 'A . . b\n. . . .') => arena(map, { A: { frame } });

test.each([
  ['balor', { armor: 1, speed: 4 }],
  ['barbarossa', { hp: 28 }],
  ['genghis', { speed: 4 }],
  ['goblin', { evasion: 12, hp: 16 }],
  ['medusa', { armor: 1 }],
  ['minotaur', { armor: 1 }],
  ['patton', { armor: 3 }],
])("the %s's trait brings its figures to %j", (frame, figures) => {
  expect(facing(frame, 'A . . . b\n. . . . .\n. . . . .').unit('A').stats).toMatchObject(figures);
});

test.each(['lancaster', 'medusa', 'minotaur'])("the %s's shot from close by deals 2 more", (frame) => {
  expect(facing(frame).do('attack.0@b', 12, 4).hurt('b')).toBe(6);
});

test("the Medusa's does not from beyond 3", () => {
  expect(facing('medusa', 'A . . . . b\n. . . . . .').do('attack.0@b', 12, 4).hurt('b')).toBe(4);
});

test("the Minotaur's shot bends round cover", () => {
  const covered = (frame) => Object.keys(facing(frame, 'A . . . l b').reasons('attack.0@b')).length;
  expect([covered('everest'), covered('minotaur')]).toEqual([1, 0]);
});
