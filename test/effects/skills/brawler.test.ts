import { describe, expect, test } from 'vitest';
import { prepareCheck } from '../../../src/battle/checks.ts';
import { arena } from '../../support/arena.ts';

const ring = (rank, b?) => arena('A b . . .', { A: { skills: { brawler: rank } }, b });
const holding = (rank, b?) => ring(rank, b).do('grapple@b', 12, 1);

describe('Hold and Lock', () => {
  test('a Grapple has +1 Accuracy, and a Ram does not', () => {
    expect(ring(1).reasons('grapple@b')).toEqual({ 'Hold and Lock': 1 });
    expect(ring(1).reasons('ram@b')).toEqual({});
  });

  test('escaping has +1 Difficulty', () => {
    const fight = holding(1).turn('b');
    const { reasons } = prepareCheck(fight.fight, fight.unit('b'), 'hull', 'escape', fight.unit('A'));
    expect(reasons).toEqual([{ why: 'Hold and Lock', amount: -1 }]);
    expect(fight.do('escape', 12, 3, 10).statuses('b')).toContain('grappled');
  });
});

describe("Arm's Length", () => {
  test('it needs a grapple', () => {
    expect(ring(2).commands('ram')).toEqual(['ram@b']);
  });

  test('the grapple ends in a Ram that needs no roll and throws twice as far', () => {
    const fight = holding(2).do('ram@b/arms-length');
    expect([fight.where('b'), fight.statuses('b'), fight.statuses('A')]).toEqual([
      '3,0',
      ['prone', 'impaired'],
      [],
    ]);
  });

  test("Impaired lasts until the brawler's next turn starts", () => {
    const fight = holding(2).do('ram@b/arms-length').turn('b').turn('b');
    expect(fight.statuses('b')).toContain('impaired');
    expect(fight.turn('A').statuses('b')).not.toContain('impaired');
  });

  test('a plain Ram still pushes 1', () => {
    expect(ring(2).do('ram@b', 15).where('b')).toBe('2,0');
  });
});

describe('Sledgehammer', () => {
  test.each(['ram@b', 'grapple@b'])('%s can be a critical hit', (command) => {
    expect(ring(2).preview(command)[0].shots[0].critical).toBe(0);
    expect(ring(3).preview(command)[0].shots[0].critical).toBeGreaterThan(0);
  });

  test('a Ram on a natural 20 deals critical damage', () => {
    expect(ring(3).do('ram@b', 20).gear('b', 'assault-rifle').condition).toBe('disabled');
  });

  test('a grappled mech is Vulnerable until the grapple ends', () => {
    const fight = holding(3).turn('b').turn('A');
    expect(fight.statuses('b')).toContain('vulnerable');
    expect(fight.do('release').statuses('b')).toEqual([]);
  });

  test('a vehicle is not', () => {
    expect(holding(3, { class: 'dummy', set: { kind: 'vehicle' } }).statuses('b')).not.toContain(
      'vulnerable',
    );
  });

  test('a mech is no longer Vulnerable as it is thrown', () => {
    expect(holding(3).do('ram@b/arms-length').gear('b', 'assault-rifle').condition).toBe('working');
  });
});
