import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const vanguard = (rank, map) =>
  arena(map, { A: { skills: { vanguard: rank }, mounts: [['shotgun'], ['assault-rifle']] } });

test('Point Blank is for close-quarters weapons within 3', () => {
  const fight = vanguard(1, 'A . . b c');
  expect(['attack.0@b', 'attack.0@c', 'attack.1@b'].map((shot) => fight.reasons(shot))).toEqual([
    { 'Point Blank': 1 },
    {},
    {},
  ]);
});

test('Round the Corner ignores heavy cover within 3', () => {
  expect(vanguard(2, 'A . h b').reasons('attack.0@b')).toEqual({ 'Point Blank': 1 });
  expect(vanguard(2, 'A . . h b').reasons('attack.0@b')).toEqual({ 'heavy cover': -2 });
});

test('Hold the Door fires on an enemy as it comes within 3', () => {
  const approach = (rank) => vanguard(rank, 'A . . . . b').turn('b').answer('overwatch', 'yes');
  expect(approach(3).do('move@2,0', 12, 1, 5).hurt('b')).toBe(5);
  expect(approach(3).do('move@4,0').hurt('b')).toBe(0);
  expect(approach(2).do('move@2,0').hurt('b')).toBe(0);
});
