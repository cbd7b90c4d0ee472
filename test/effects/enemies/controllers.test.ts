import { describe, expect, test } from 'vitest';
import { against } from './against.ts';

describe('Hacker', () => {
  test('its worm makes an Attack cost 3 heat, for one turn', () => {
    const fight = against('hacker', 'b . . A').do('inject-worm.1@A', 10).turn('A').do('attack.0@b', 10, 1);
    expect(fight.unit('A').heat).toBe(3);
    expect(fight.nextRound('A').do('attack.0@b', 10, 1).unit('A').heat).toBe(3);
  });

  test('a Scan and an Invasion take the worm away', () => {
    const fight = against('hacker', 'b . . A', { first: 'A' }).do('scan@b').do('invade@b/gear-1', 15);
    expect(fight.turn('b').commands('inject')).toEqual([]);
  });
});

test('a jammer spoils ranged attacks made within 4 of it', () => {
  const reasons = (drawing) => against('jammer', drawing, { first: 'A' }).reasons('attack.0@b');
  expect([reasons('A . . . b'), reasons('A . . . . b')]).toEqual([{ 'Noise Mast': -1 }, {}]);
});

test('a harpoon drags and pins, but not through heavy cover', () => {
  const fight = against('harpooner', 'b . . . . A').do('attack.0@A', 10, 1);
  expect([fight.where('A'), fight.statuses('A')]).toEqual(['2,0', ['immobilized']]);
  expect(against('harpooner', 'b . . . h A').do('attack.0@A', 15, 1, 1, 1).where('A')).toBe('5,0');
});

test('a mine is harmless until the round ends, and then Cripples', () => {
  const sown = () => against('mine-layer', 'b . . . . . A').do('throw-mine.1@3,0');
  expect(sown().turn('A').do('move@4,0').hurt('A')).toBe(0);
  const fight = sown().nextRound('A').do('move@4,0', 2, 3);
  expect([fight.hurt('A'), fight.statuses('A')]).toEqual([5, ['crippled']]);
});

test('a mine hits harder at a higher tier', () => {
  const hurt = (tier) =>
    against('mine-layer', 'b . . . . . A', { b: { tier } })
      .do('throw-mine.1@3,0')
      .nextRound('A')
      .do('move@4,0', 1, 1)
      .hurt('A');
  expect(hurt(1)).toBe(2);
  expect(hurt(3)).toBeGreaterThan(hurt(2));
  expect(hurt(2)).toBeGreaterThan(2);
});
