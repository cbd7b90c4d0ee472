import { describe, expect, test } from 'vitest';
import { against, markers } from './against.ts';

describe('Sniper', () => {
  const sighted = (drawing = 'b . . . A') => against('sniper', drawing).do('draw-a-bead.1@A');

  test('a target that ends its turn exposed takes 2d6 more from one shot', () => {
    const fight = sighted().turn('A').nextRound('b').do('attack.0@A', 10, 1, 2, 3, 4);
    expect(fight.hurt('A')).toBe(5 + 3 + 4);
    expect(fight.statuses('A')).toEqual([]);
  });

  test('nothing is gained until the target has had a turn', () => {
    expect(sighted().nextRound('b').do('attack.0@A', 10, 2).hurt('A')).toBe(5);
  });

  test('heavy cover shakes it off', () => {
    expect(sighted('b . . h A').turn('A').nextRound('b').statuses('A')).toEqual([]);
  });
});

describe('Bombard', () => {
  const marked = () => against('bombard', 'b # . c A . . .').do('call-barrage.1@A').nextRound('A');

  test('the barrage falls on friend and foe as the next round ends', () => {
    const fight = marked();
    expect(fight.hurt('A')).toBe(0);
    fight.nextRound('A', 1, 2, 3);
    expect([fight.hurt('A'), fight.hurt('c'), markers(fight)]).toEqual([6, 6, []]);
  });

  test('walking out avoids it', () => {
    expect(marked().do('move@7,0').nextRound('A', 1, 2, 3).hurt('A')).toBe(0);
  });
});

describe('Colossus', () => {
  const MAP = `b . . . . . .
               . . . . . A .
               . . . # . . .`;
  const charging = () =>
    against('colossus', MAP, { A: { figures: { armor: 3 } } }).do('charge-siege-beam.1@A');

  test('it stands still, fires past armor, and then has none of its own for a round', () => {
    const fight = charging();
    expect(fight.commands('move')).toEqual([]);
    fight.nextRound('b').nextRound('b', 1, 2, 3, 4);
    expect(fight.hurt('A')).toBe(10);
    expect(fight.commands('charge')).toEqual([]);
    expect(fight.turn('A').do('attack.0@b', 10, 5).hurt('b')).toBe(5);
    expect(fight.nextRound('A').do('attack.0@b', 10, 5).hurt('b')).toBe(5 + 3);
  });

  test('an Invasion of the beam calls it off', () => {
    expect(markers(charging().turn('A').do('invade@b/gear-1', 15))).toEqual([]);
  });

  test('it walks through walls', () => {
    expect(against('colossus', MAP).do('move@1,0').where('b')).toBe('1,0');
  });
});

test('a missile nest fires over walls, but not within 4', () => {
  expect(against('missile-nest', 'b . # . A B').commands('attack')).toEqual(['attack.0@B']);
});
