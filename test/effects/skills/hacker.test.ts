import { describe, expect, test } from 'vitest';
import { scanUnit } from '../../../src/battle/actions/electronics.ts';
import { arena } from '../../support/arena.ts';

function scanned(rank) {
  const fight = arena('A . . b', {
    A: { skills: { hacker: rank }, figures: { tech: 2 } },
    b: { systems: ['treads'] },
  });
  return fight.act([], (battle) => scanUnit(battle, fight.unit('b')));
}
const invading = (fight, id) => `invade@b/gear-${fight.gear('b', id).slot}`;
const afterInvasion = (rank, id, face) => {
  const fight = scanned(rank);
  return fight.do(invading(fight, id), face).gear('b', id).condition;
};

describe('Snow_Crash', () => {
  test('an Invasion that totals 20 damages the system, and one of 19 disables it', () => {
    expect(afterInvasion(1, 'treads', 18)).toBe('damaged');
    expect(afterInvasion(1, 'treads', 17)).toBe('disabled');
  });

  test('a core component is only disabled', () => {
    expect(afterInvasion(3, 'drive', 18)).toBe('disabled');
  });
});

describe('MINOTAUR Protocol', () => {
  test('an Invasion has +1 Accuracy and costs 1d6 heat, hit or miss', () => {
    const fight = scanned(2).do('minotaur-protocol');
    expect(fight.reasons('invade@b/impair')).toEqual({ 'MINOTAUR Protocol': 1 });
    expect(fight.reasons('attack.0@b')).toEqual({});
    expect(fight.do('invade@b/impair', 1, 1, 4).unit('A').heat).toBe(4);
  });

  test('it is declared first, and lasts until the next turn starts', () => {
    expect(scanned(2).do('move@1,0').can('minotaur-protocol')).toBe(false);
    const fight = scanned(2).do('minotaur-protocol').turn('b');
    expect(fight.statuses('A')).toEqual(['minotaur-protocol']);
    expect(fight.turn('A').reasons('invade@b/impair')).toEqual({});
  });
});

describe('Safe_Cracker', () => {
  test('an Invasion can disable a core component', () => {
    const [novice, expert] = [scanned(2), scanned(3)];
    expect(novice.can(invading(novice, 'sensors'))).toBe(false);
    expect(expert.do(invading(expert, 'sensors'), 12).statuses('b')).toEqual(['jammed']);
  });
});
