import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const minotaur = (statuses) => arena('A . . . b . . . .', { A: { frame: 'minotaur', statuses } });
const fitted = (system, drawing) => arena(drawing, { A: { systems: [system] } });

test('the Labyrinth makes near cells cost enemies 1 more, unless the Minotaur is Stunned', () => {
  const fight = minotaur().turn('b');
  expect([fight.can('move@2,0'), fight.can('move@1,0'), fight.can('move@8,0')]).toEqual([true, false, true]);
  expect(minotaur(['stunned']).turn('b').can('move@1,0')).toBe(true);
});

test('the Labyrinth hurts and sends back one enemy a round that fails its check', () => {
  const fight = minotaur().turn('b').do('move@3,0', 2, 1, 4);
  expect([fight.where('b'), fight.hurt('b')]).toEqual(['4,0', 5]);
  expect(fight.do('move@3,0').where('b')).toBe('3,0');
  expect(minotaur().turn('b').do('move@3,0', 18).where('b')).toBe('3,0');
});

test('the Maze Stuns until its victim passes a check', () => {
  const fight = minotaur().do('the-maze@b').turn('b').nextRound('b', 2);
  expect(fight.statuses('b')).toContain('stunned');
  expect(fight.nextRound('A', 18).statuses('b')).toEqual([]);
});

test('Mesmer Charges Immobilize those who fail a check', () => {
  const fight = fitted('mesmer-charges', 'A . . b . c').do('system-mesmer-charges.1@4,0', 2, 18);
  expect([fight.statuses('b'), fight.statuses('c')]).toEqual([['immobilized'], []]);
});

test('the Viral Logic Suite Cripples all within 2 of its target', () => {
  const fight = fitted('viral-logic-suite', 'A . b . c d').do('invade@b/logic-bomb', 12);
  expect(['A', 'b', 'c', 'd'].map((id) => fight.statuses(id))).toEqual([[], ['crippled'], ['crippled'], []]);
});

test('Aggressive System Sync deals 1 for each cell moved', () => {
  const fight = fitted('aggressive-system-sync', 'A . b . . .').do('invade@b/desync', 12);
  expect(fight.turn('b').do('move@5,0').hurt('b')).toBe(3);
});

test('the Metafold Carver fetches an ally through a wall', () => {
  expect(fitted('metafold-carver', 'A . # . B . c').do('metafold-carver.1@B').where('B')).toBe('1,0');
});

test('an Interdiction Field halts an enemy at its edge, for that turn', () => {
  const fight = fitted('interdiction-field', 'A . . . . . . b').do('interdiction-field.1@3,0');
  fight.turn('b').do('move@3,0');
  expect([fight.where('b'), fight.commands('move')]).toEqual(['5,0', []]);
  expect(fight.turn('A').statuses('b')).toEqual([]);
});

test('the Law of Blades turns an enemy on its nearest friend, if it has one', () => {
  const fight = fitted('law-of-blades', 'A . b . c . d').do('invade@b/law-of-blades', 12, 12, 5);
  expect([fight.hurt('c'), fight.hurt('d')]).toEqual([5, 0]);
  expect(fitted('law-of-blades', 'A . b').can('invade@b/law-of-blades')).toBe(false);
});
