import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const patton = (row) => arena(`${row}\n${row.replace(/\S/g, '.')}`, { A: { frame: 'patton' } });
const using = (system, map) => arena(map, { A: { systems: [system] } });

test('the Assault Launcher sows one free mine a turn, which an enemy trips in the next round', () => {
  const fight = patton('A . . . . . . . . b').do('sow-mine@7,0');
  expect([fight.commands('sow-mine'), fight.fight.battle.turn.actions, fight.unit('A').heat]).toEqual([
    [],
    2,
    0,
  ]);
  expect(fight.nextRound('b').do('move@8,0', 4, 1, 2).hurt('b')).toBe(7);
});

test('a grenade is lobbed over walls', () => {
  const fight = arena('A . . X . b c\n. . . X . . .', { A: { frame: 'patton' } }).do(
    'lob-grenade@5,0',
    5,
    1,
    2,
    15,
  );
  expect([fight.hurt('b'), fight.hurt('c')]).toEqual([8, 4]);
});

test('Death Cloud mines each enemy, and the mines can then be set off', () => {
  const fight = patton('A . . . . b . . . c');
  expect(fight.can('detonate-mines')).toBe(false);
  fight.do('death-cloud').do('detonate-mines', 3, 1, 2, 15);
  expect([fight.hurt('b'), fight.hurt('c'), fight.fight.battle.markers]).toEqual([6, 3, []]);
});

test('the Gravity Gun draws in even those that it misses', () => {
  const fight = arena('A . . . b . . c', { A: { mounts: [['gravity-gun']] } }).do('attack.0@b', 2, 2);
  expect(fight.where('c')).toBe('5,0');
});

test('Grounding Charges floor those who fail a Hull check', () => {
  const fight = using('grounding-charges', 'A . . b c').do('system-grounding-charges.1@3,0', 2, 15);
  expect([fight.statuses('b'), fight.statuses('c')]).toEqual([['prone'], []]);
});

test('the Repulser Field throws back a close enemy', () => {
  expect(using('repulser-field', 'A . b . . . .').do('system-repulser-field.1', 2).where('b')).toBe('5,0');
});

test("a Clamp Bomb goes off once, as its bearer's turn ends", () => {
  const fight = using('clamp-bombs', 'A . . b c d').do('clamp-bomb.1@b').turn('b').turn('c', 2);
  expect([fight.hurt('b'), fight.hurt('c'), fight.hurt('d'), fight.statuses('b')]).toEqual([5, 5, 0, []]);
});
