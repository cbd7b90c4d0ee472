import { describe, expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const shooter = (rank, mounts = [['assault-rifle']]) => ({ A: { skills: { 'crack-shot': rank }, mounts } });

describe('Accurate and Precise', () => {
  test('a rifle ignores light cover', () => {
    expect(arena('A . . l b', shooter(1)).reasons('attack.0@b')).toEqual({});
  });

  test('heavy cover still counts in full, and so does light cover against other weapons', () => {
    expect(arena('A . . h b', shooter(1)).reasons('attack.0@b')).toEqual({ 'heavy cover': -2 });
    expect(arena('A . . l b', shooter(1, [['shotgun']])).reasons('attack.0@b')).toEqual({
      'light cover': -1,
    });
  });
});

describe('Stable, Steady', () => {
  test('standing still gives +1 Accuracy, and 1d6 more on a critical hit', () => {
    const fight = arena('A . . . b', shooter(2)).do('attack.0@b', 17, 3, 2, 4, 5);
    expect(fight.hurt('b')).toBe(4 + 5);
  });

  test('moving loses it', () => {
    expect(arena('A . . . b', shooter(2)).do('move@1,0').reasons('attack.0@b')).toEqual({});
  });
});

describe('Watch This', () => {
  test('a called shot has +2 Difficulty, and disables the piece, then damages it', () => {
    const fight = arena('A . . . b', shooter(3));
    expect(fight.reasons('attack.0@b/call-0')).toMatchObject({ 'Watch This': -2 });
    fight.do('attack.0@b/call-0', 15, 1, 3);
    expect(fight.gear('b', 'assault-rifle').condition).toBe('disabled');
    fight.turn('A').do('attack.0@b/call-0', 15, 1, 3);
    expect(fight.gear('b', 'assault-rifle').condition).toBe('damaged');
  });

  test('core components cannot be called', () => {
    expect(arena('A . . . b', shooter(3)).commands('attack.0')).toEqual(['attack.0@b', 'attack.0@b/call-0']);
  });
});
