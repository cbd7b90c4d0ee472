import { expect, test } from 'vitest';
import { codeAt } from '../../../src/board/board.ts';
import { arena } from '../../support/arena.ts';

const gunner = (rank, map, weapon = 'heavy-machine-gun') =>
  arena(map, { A: { skills: { 'siege-specialist': rank }, mounts: [[weapon]], figures: { aim: 4 } } });

test('Bring It Down doubles cannon damage to a wall, which falls on whoever is beside it', () => {
  const fight = gunner(1, 'A . . # b').do('bombard.0@3,0', 1, 1);
  expect([codeAt(fight.fight.board, 3), fight.hurt('b')]).toEqual(['%', 2]);
});

test('Bring It Down turns a miss on the cover, with a cannon only', () => {
  const cannon = gunner(1, 'A . . h b').do('attack.0@b', 2, 1, 1, 1);
  expect([codeAt(cannon.fight.board, 3), cannon.hurt('b')]).toEqual(['%', 2]);
  const rifle = gunner(1, 'A . . h b', 'assault-rifle').do('attack.0@b', 2, 1, 1);
  expect(codeAt(rifle.fight.board, 3)).toBe('h');
});

test('Weight of Shot knocks back 1', () => {
  const fight = gunner(2, 'A . . b .').do('attack.0@b', 15, 1, 1, 1);
  expect(fight.where('b')).toBe('4,0');
});

test('Earthshaker floors everybody in the area on a critical hit, even those missed', () => {
  const lance = () => gunner(3, 'A . . . b . c . d', 'thermal-lance');
  const critical = lance().do('attack.0@b', 1, 16, 1, 1, 1);
  expect(['b', 'c', 'd'].map((id) => critical.statuses(id))).toEqual([['prone'], ['prone'], ['prone']]);
  expect(lance().do('attack.0@b', 1, 10, 1, 1).statuses('c')).toEqual([]);
});
