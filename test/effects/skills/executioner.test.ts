import { describe, expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const MAUL = ['heavy-melee-weapon'];
const SWORD = ['tactical-melee-weapon'];
const wielding = (rank, ...mounts) => ({ A: { skills: { executioner: rank }, mounts } });
const hurts = (fight, ids) => [...ids].map((id) => fight.hurt(id));

describe('Backswing Cut', () => {
  test('a heavy hit gives one attack on another target, at +1 Difficulty', () => {
    const swing = (...faces) => arena('b A c', wielding(1, MAUL)).do('attack.0@b', 12, 1, 1, ...faces);
    expect(hurts(swing(12, 2, 2, 2), 'bc')).toEqual([3, 5]);
    expect(hurts(swing(12, 3), 'bc')).toEqual([3, 0]);
  });

  test('a miss, a lighter weapon or nobody else in reach gives none', () => {
    expect(arena('b A c', wielding(1, MAUL)).do('attack.0@b', 2).hurt('c')).toBe(0);
    expect(arena('b A c', wielding(1, SWORD)).do('attack.0@b', 12, 1).hurt('c')).toBe(0);
    expect(arena('b A . c', wielding(1, MAUL)).do('attack.0@b', 12, 1, 1).hurt('c')).toBe(0);
  });
});

describe('Wide Arc Cleave', () => {
  test('any melee attack of 20+ deals 1d6 to every enemy in reach, its own target included', () => {
    const fight = arena('b A c d\n. B . .', wielding(2, MAUL)).do('unarmed@b', 20, 1, 1, 4);
    expect(hurts(fight, 'bcdB')).toEqual([5, 4, 0, 0]);
  });

  test('it needs a total of 20, and a heavy weapon that is wielded', () => {
    expect(
      arena('b A c', wielding(2, SWORD, MAUL))
        .do('attack.0@b', 19, 1)
        .hurt('c'),
    ).toBe(0);
    const fight = arena('b A c', wielding(2, SWORD, MAUL));
    fight.gear('A', MAUL[0]).integrated = true;
    expect(fight.do('attack.0@b', 20, 1, 1).hurt('c')).toBe(0);
  });
});

describe('No Escape', () => {
  test('heavy melee weapons alone have +1 reach', () => {
    expect(arena('A . b c', wielding(3, MAUL, SWORD)).commands('attack')).toEqual(['attack.0@b']);
  });

  test("the turn's first melee hit deals 1d6 to every enemy in reach, and its second does not", () => {
    const fight = arena('b A . c d', wielding(3, SWORD, MAUL)).do('attack.0@b', 12, 1, 4);
    expect(hurts(fight, 'bcd')).toEqual([7, 4, 0]);
    expect(hurts(fight.do('unarmed@b', 12, 1), 'bc')).toEqual([8, 4]);
  });

  test('a miss does not use it up', () => {
    const fight = arena('b A c', wielding(3, SWORD)).do('attack.0@b', 2).do('unarmed@b', 12, 1, 4);
    expect(hurts(fight, 'bc')).toEqual([5, 4]);
  });
});

test('the odds shown count each cleave on the target, less its armor', () => {
  const mean = (rank) =>
    arena('A b', { ...wielding(rank, MAUL), b: { figures: { armor: 1 } } }).preview('attack.0@b')[0].mean;
  expect(mean(2) - mean(1)).toBeCloseTo(0.05 * 2.5);
  expect(mean(3) - mean(2)).toBeCloseTo(0.55 * 2.5);
});
