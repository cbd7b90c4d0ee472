import { describe, expect, test } from 'vitest';
import { codeAt } from '../../../src/board/board.ts';
import { against, counter } from './against.ts';

test('a rifleman has +1 Accuracy only against a target in the open', () => {
  expect(against('rifleman', 'b . . A').reasons('attack.0@A')).toEqual({ Crossfire: 1 });
  expect(against('rifleman', 'b . l A').reasons('attack.0@A')).toEqual({ 'light cover': -1 });
});

describe('Gunner', () => {
  const spunUp = () => against('gunner', 'b . . A').do('attack.0@A', 1).nextRound('b');

  test('each turn of fire adds 2 damage, up to 4', () => {
    const fight = spunUp().do('attack.0@A', 10, 1);
    expect(fight.hurt('A')).toBe(5 + 2);
    fight.nextRound('b').do('attack.0@A', 1).nextRound('b').do('attack.0@A', 10, 1);
    expect(fight.hurt('A')).toBe(7 + 5 + 4);
  });

  test('moving or holding fire loses it', () => {
    expect(counter(spunUp(), 'b', 'barrels-spinning')).toBe(2);
    expect(spunUp().do('move@1,0').statuses('b')).toEqual([]);
    expect(spunUp().nextRound('b').statuses('b')).toEqual([]);
  });
});

test("even a grenadier's miss destroys the cover beside its target, and no other", () => {
  const fight = against('grenadier', 'b . l . h A').do('attack.0@A', 1, 1, 1);
  expect([2, 4].map((cell) => codeAt(fight.fight.board, cell))).toEqual(['l', '%']);
});

test('only a class made for tech work has tech actions, and none may Overcharge', () => {
  const has = (id, verb, b) => against(id, 'b . . A', { b }).commands(verb).length > 0;
  expect(['invade', 'lock-on', 'scan'].map((verb) => has('rifleman', verb))).toEqual([false, false, false]);
  expect([has('hacker', 'invade'), has('scout', 'lock-on')]).toEqual([true, true]);
  expect(has('rifleman', 'overcharge', { templates: ['elite'] })).toBe(false);
});
