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

  test('a shot that takes it gives up moving for the rest of that turn', () => {
    const fight = arena('A . . . b', shooter(2)).do('attack.0@b', 12, 1, 3);
    expect([...fight.commands('move'), ...fight.commands('boost')]).toEqual([]);
    expect(fight.turn('A').can('move@1,0')).toBe(true);
  });

  test('it can be done without, to move after firing', () => {
    const fight = arena('A . . . b', shooter(2)).do('stay-mobile');
    expect(fight.reasons('attack.0@b')).toEqual({});
    expect(fight.do('attack.0@b', 12, 3).can('move@1,0')).toBe(true);
  });

  test('other weapons gain nothing and give up nothing', () => {
    expect(
      arena('A . . . b', shooter(2, [['pistol']]))
        .do('attack.0@b', 12, 3)
        .can('move@1,0'),
    ).toBe(true);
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

  test('a shot along a line is called on its own target alone', () => {
    const shots = arena('A . b c', shooter(3, [['rail-rifle']])).preview('attack.0@c/call-c-0');
    const called = ({ shots: [{ attack }] }) => attack.reasons.some(({ why }) => why === 'Watch This');
    expect(shots.map(called)).toEqual([false, true]);
  });

  test('a system that is not yet known cannot be called', () => {
    const fight = arena('A . . . b', { ...shooter(3), b: { systems: ['treads'] } });
    expect(fight.can('attack.0@b/call-1')).toBe(false);
    expect(fight.do('scan@b').can('attack.0@b/call-1')).toBe(true);
  });

  test('core components cannot be called', () => {
    expect(arena('A . . . b', shooter(3)).commands('attack.0')).toEqual(['attack.0@b', 'attack.0@b/call-0']);
  });
});
