import { expect, test } from 'vitest';
import { dealDamage } from '../../../src/battle/damage.ts';
import { shove } from '../../../src/battle/placing.ts';
import { codeAt } from '../../../src/board/board.ts';
import { arena } from '../../support/arena.ts';

const MAP = `A . . . . . . b . .
             . . B . . . . . . .
             . . . C . . . . . .`;
const drake = (more = {}) => arena(MAP, { A: { frame: 'drake', ...more } });
const blast = (id, amount) => (fight) => dealDamage(fight, fight.unit(id), amount, { type: 'explosive' });

test('Walking Wall halves explosive damage after armor', () => {
  expect(drake().act([], blast('A', 11)).hurt('A')).toBe(4);
});

test('an ally beside the Drake has light cover, and heavy cover once it is Dug In', () => {
  expect(drake().do('move@0,1').turn('b').reasons('attack.0@B')).toEqual({ 'light cover': -1 });
  const still = drake().turn('b');
  expect(still.reasons('attack.0@B')).toEqual({ 'heavy cover': -2 });
  expect(still.reasons('attack.0@C')).toEqual({});
});

test('digging in sheds 1 heat and stops pushes, until the Drake moves', () => {
  const fight = drake({ set: { heat: 3 } }).turn('b');
  fight.act([], (f) => shove(f, f.unit('A'), f.unit('b'), -2));
  expect(fight.unit('A')).toMatchObject({ heat: 2, at: 0 });
  expect(fight.nextRound('A').do('move@0,1').statuses('A')).toEqual([]);
});

test('Fortress covers the Drake and allies within 2, and halves their blasts', () => {
  const fight = drake().do('fortress').act([], blast('C', 8)).turn('b');
  expect(fight.hurt('C')).toBe(4);
  for (const id of 'AC') expect(fight.reasons(`attack.0@${id}`)).toEqual({ 'heavy cover': -2 });
});

test('the Assault Cannon is Reliable 3 only before moving', () => {
  const kit = { mounts: [['assault-cannon']] };
  expect(drake(kit).do('attack.0@b', 2, 1).hurt('b')).toBe(3);
  expect(drake(kit).do('move@0,1').do('attack.0@b', 2, 1).hurt('b')).toBe(0);
});

test('Concussion Missiles Impair on a failed Hull check', () => {
  const fight = arena('A . b . . .', { A: { mounts: [['concussion-missiles']] } });
  expect(fight.do('attack.0@b', 12, 2, 3).statuses('b')).toEqual(['impaired']);
});

test('firing the Leviathan spins it up for the next turn', () => {
  const fight = drake({ mounts: [['leviathan-heavy-assault-cannon']] }).do('attack.0@b', 12, 1, 1);
  expect(fight.nextRound('A').statuses('A')).toContain('crippled');
  expect(fight.do('attack.0@b', 12, 1, 2, 2, 2, 2).hurt('b')).toBe(13);
  expect(fight.unit('A').heat).toBe(2);
});

test("the Argonaut Shield takes half of a neighbour's heavy hit", () => {
  const specs = { A: { systems: ['argonaut-shield'], figures: { armor: 1 } }, B: { set: { hp: 6 } } };
  const fight = arena('A B . . b', specs, { first: 'b' }).do('attack.0@B', 12, 6);
  expect([fight.unit('B').hp, fight.hurt('A')]).toEqual([3, 2]);
});

test('an Aegis field takes 2 off attacks on friends in it', () => {
  const fight = drake({ systems: ['aegis-shield-generator'] }).do('raise-aegis.1@3,2');
  expect(fight.turn('b').do('attack.0@C', 12, 5).hurt('C')).toBe(3);
});

test('the Portable Bunker unfolds across the way, around whoever stands there', () => {
  const { board } = drake({ systems: ['portable-bunker'] }).do('unfold-bunker.1@3,1').fight;
  expect([3, 103, 203].map((cell) => codeAt(board, cell))).toEqual(['r', 'r', '.']);
});
