import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const cavalier = (rank, heat, map = 'A . . b') =>
  arena(map, {
    A: {
      skills: { 'nuclear-cavalier': rank },
      mounts: [['assault-rifle'], ['assault-rifle']],
      set: { heat },
    },
  });

test('Running Hot adds 2 damage and 2 heat to the first hit of the turn alone', () => {
  const fight = cavalier(1, 3).do('attack.0@b', 12, 3).do('attack.1@b', 12, 3);
  expect([fight.hurt('b'), fight.unit('b').heat]).toEqual([8, 2]);
});

test('Running Hot outlasts a miss, and needs half the heat capacity', () => {
  expect(cavalier(1, 3).do('attack.0@b', 2).do('attack.1@b', 12, 3).hurt('b')).toBe(2 + 5);
  expect(cavalier(1, 2).do('attack.0@b', 12, 3).hurt('b')).toBe(3);
});

test('White Heat adds 1d6 to that hit', () => {
  expect(cavalier(2, 3).do('attack.0@b', 12, 3, 6).do('attack.1@b', 12, 3).hurt('b')).toBe(14);
});

test('Open the Vents turns up to 4 heat into d3s in a cone, twice a mission', () => {
  const fight = cavalier(3, 6, 'A b . c d').do('open-the-vents@1,0', 1, 2, 3, 3);
  expect([fight.hurt('b'), fight.hurt('c'), fight.hurt('d'), fight.unit('A').heat]).toEqual([9, 9, 0, 2]);
  fight.nextRound('A').do('open-the-vents@1,0', 1, 1).nextRound('A').do('overcharge');
  expect(fight.commands('open-the-vents')).toEqual([]);
});
