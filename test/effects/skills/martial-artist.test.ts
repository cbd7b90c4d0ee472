import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const fighter = (rank) =>
  arena('A b', { A: { skills: { 'martial-artist': rank } }, b: { mounts: [['tactical-knife']] } });

test('Iron Hands makes an unarmed attack a 1d6 auxiliary melee weapon', () => {
  const fight = fighter(1);
  expect(fight.preview('unarmed@b')[0].shots[0].attack.profile).toMatchObject({
    weapon: 'melee',
    size: 'auxiliary',
  });
  expect(fight.do('unarmed@b', 12, 6).hurt('b')).toBe(6);
});

test('Iron Hands follows an Unarmed Attack with one free blow at +1 Difficulty', () => {
  const fight = fighter(1);
  expect(fight.can('second-blow@b')).toBe(false);
  expect(fight.do('unarmed@b', 2).do('second-blow@b', 12, 2, 5).hurt('b')).toBe(5);
  expect([fight.can('second-blow@b'), fight.fight.battle.turn.actions]).toEqual([false, 1]);
});

test('Counterblow answers a melee miss, but not a ranged one', () => {
  expect(fighter(2).turn('b').do('attack.0@A', 2, 12, 5).hurt('b')).toBe(5);
  const shot = arena('A b', { A: { skills: { 'martial-artist': 2 } } })
    .turn('b')
    .do('attack.0@A', 2, 1);
  expect(shot.questions).toEqual([]);
});

test('Ring the Bell Stuns on two hits and a failed Hull check, once for each target', () => {
  const fight = fighter(3).do('unarmed@b', 12, 1).do('second-blow@b', 12, 1, 1, 10);
  expect(fight.statuses('b')).toEqual([]);
  fight.nextRound('A').do('unarmed@b', 12, 1).do('second-blow@b', 12, 1, 1, 9);
  expect(fight.statuses('b')).toEqual(['stunned']);
  fight.turn('b').nextRound('A').do('unarmed@b', 12, 1).do('second-blow@b', 12, 1, 1);
  expect(fight.statuses('b')).toEqual([]);
});
