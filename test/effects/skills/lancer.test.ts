import { describe, expect, test } from 'vitest';
import { codeAt } from '../../../src/board/board.ts';
import { arena } from '../../support/arena.ts';

const lancer = (rank, more = {}) => ({
  A: { skills: { lancer: rank }, mounts: [['tactical-melee-weapon'], ['assault-rifle']], ...more },
});
const actions = (fight) => fight.fight.battle.turn.actions;

describe('Momentum', () => {
  test('a Boost earns one free melee attack at +1 Accuracy', () => {
    const fight = arena('A . . b c', lancer(1)).do('boost@2,0');
    expect(fight.commands('momentum')).toEqual(['momentum@b/gear-0', 'momentum@b/unarmed']);
    expect(fight.reasons('momentum@b/gear-0')).toEqual({ Momentum: 1 });
    fight.do('momentum@b/gear-0', 8, 2, 3);
    expect([fight.hurt('b'), actions(fight), fight.commands('momentum')]).toEqual([5, 1, []]);
    expect(fight.can('attack.0@b')).toBe(true);
  });

  test('a plain move earns none, and moving on loses it', () => {
    expect(arena('A . . b', lancer(1)).do('move@2,0').commands('momentum')).toEqual([]);
    expect(arena('A . . b', lancer(1)).do('boost@1,0').do('move@2,0').commands('momentum')).toEqual([]);
  });
});

describe('Afterburner Charge', () => {
  const CHARGE = { 'Afterburner Charge': 2 };
  const ramAfter = (map, cell, speed) =>
    arena(map, lancer(2, { figures: { speed } }))
      .do(`boost@${cell}`)
      .reasons('ram@b');

  test('a straight Boost earns one free Ram at +2 Accuracy', () => {
    const fight = arena('A . . b', lancer(2)).do('boost@2,0');
    expect(fight.reasons('ram@b')).toEqual(CHARGE);
    expect(actions(fight.do('ram@b', 1, 1, 1))).toBe(1);
    expect(actions(fight.do('ram@b', 1))).toBe(0);
  });

  test('it takes half of Speed, rounded up', () => {
    expect(ramAfter('A . . b', '2,0', 5)).toEqual({});
    expect(ramAfter('A . . . b', '3,0', 5)).toEqual(CHARGE);
  });

  test('a bend in the Boost loses it', () => {
    expect(ramAfter('A . . . .\n. . . . b', '3,1', 4)).toEqual({});
  });
});

describe('Unstoppable Force', () => {
  test('for 1d6 heat it passes through enemies and obstacles, and ignores difficult terrain', () => {
    const fight = arena('A ~ b h % ~ ~ ~ . .', lancer(3));
    expect(fight.can('unstoppable-force@9,0')).toBe(false);
    fight.do('unstoppable-force@8,0', 3);
    expect([fight.where('A'), fight.unit('A').heat, codeAt(fight.fight.board, 3)]).toEqual(['8,0', 3, '%']);
  });

  test('it goes only in a straight line, and not through solid rock', () => {
    const cells = arena('A X .\n. . .\n. b .', lancer(3)).commands('unstoppable-force');
    expect(cells.map((command) => command.split('@')[1]).sort()).toEqual(['0,1', '0,2', '1,1', '2,2']);
  });

  test('an obstacle larger than the mech is dangerous terrain', () => {
    const through = (code, size, ...faces) =>
      arena(`A ${code} . . b`, lancer(3, { set: { size } }))
        .do('unstoppable-force@2,0', 1, ...faces)
        .hurt('A');
    expect(through('#', 1, 9, 5)).toBe(5);
    expect(through('#', 1, 10)).toBe(0);
    expect(through('h', 0.5, 9, 5)).toBe(5);
    expect(through('h', 1)).toBe(0);
  });

  test("it is the turn's Boost, and earns what a Boost earns", () => {
    const fight = arena('A h . b', lancer(3)).do('unstoppable-force@2,0', 1);
    expect([actions(fight), fight.commands('boost'), fight.commands('unstoppable')]).toEqual([1, [], []]);
    expect(fight.can('momentum@b/gear-0')).toBe(true);
    expect(fight.reasons('ram@b')).toEqual({ 'Afterburner Charge': 2 });
    expect(arena('A h . b', lancer(3, { statuses: ['crippled'] })).commands('unstoppable')).toEqual([]);
  });
});
