import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const FIELD = `A . b . . . . .
               . . . c . . . .`;
const balor = (set) => arena(FIELD, { A: { frame: 'balor', set } });

test('Living Swarm gnaws adjacent enemies, and regrows 4 and 1 for each', () => {
  const fight = balor({ hp: 10 }).turn('b');
  expect([fight.hurt('b'), fight.hurt('c'), fight.unit('A').hp]).toEqual([3, 0, 15]);
});

test('a Critical Balor does not regrow', () => {
  expect(balor({ hp: 0 }).turn('b').unit('A').hp).toBe(0);
});

test('Hive Frenzy reaches 2, deals 4, and regrows from Critical', () => {
  const fight = balor({ hp: 0 }).do('hive-frenzy').turn('b');
  expect([fight.hurt('b'), fight.hurt('c'), fight.unit('A').hp]).toEqual([4, 4, 6]);
});

test('the hive cloud stings once a turn, and there is only ever one', () => {
  const fight = arena('A . . . b . . . .', { A: { systems: ['hive-drone'] } });
  fight.do('hive-drone.1@4,0').turn('b').do('move@5,0');
  expect(fight.hurt('b')).toBe(2);
  fight.nextRound('A').do('hive-drone.1@1,0').turn('b');
  expect(fight.hurt('b')).toBe(2);
  expect(fight.do('move@2,0').hurt('b')).toBe(4);
});

test('Scanner Swarm helps tech attacks within 2 only', () => {
  const fight = arena(FIELD, { A: { systems: ['scanner-swarm'] } });
  expect(fight.reasons('invade@b/impair')).toEqual({ 'Scanner Swarm': 2 });
  expect(fight.reasons('invade@c/impair')).toEqual({});
});

test('Swarm Body flows through an enemy unprovoked, and is never Prone', () => {
  const fight = arena('A b . .', { A: { systems: ['swarm-body'], statuses: ['prone'] } }).do('move@3,0');
  expect([fight.where('A'), fight.questions, fight.statuses('A')]).toEqual(['3,0', [], []]);
});

test('Nanocomposite Adaptation shoots round a wall for one turn', () => {
  const fight = arena('A . # . b', { A: { systems: ['nanocomposite-adaptation'] } });
  expect(fight.can('attack.0@b')).toBe(false);
  expect(fight.do('nanocomposite.1').preview('attack.0@b')[0].shots[0].attack.defense).toBe('eDefense');
  expect(fight.nextRound('A').can('attack.0@b')).toBe(false);
});

test('the Nanobot Whip drags its target in', () => {
  const fight = arena('A . . b', { A: { mounts: [['nanobot-whip']] } }).do('attack.0@b', 12, 1, 1);
  expect(fight.where('b')).toBe('1,0');
});
