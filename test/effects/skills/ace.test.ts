import { describe, expect, test } from 'vitest';
import { checkChance } from '../../../src/battle/checks.ts';
import { moveLeft } from '../../../src/battle/movement.ts';
import { canReact } from '../../../src/battle/reactions.ts';
import { arena } from '../../support/arena.ts';

const SKY = 'A . . . . . . . . . . . . . . . . . b';
const flier = (rank, systems = ['flight-module']) => ({ A: { skills: { ace: rank }, systems } });
const left = (fight) => moveLeft(fight.fight, fight.unit('A'));

describe('Strafing Run', () => {
  test('an attack in flight has no Difficulty', () => {
    expect(arena('A . . b', flier(0)).do('take-off').reasons('attack.0@b')).toEqual({ 'in flight': -1 });
    expect(arena('A . . b', flier(1)).do('take-off').reasons('attack.0@b')).toEqual({});
  });

  test('Agility checks cannot fail, but only in flight', () => {
    const fight = arena(SKY, flier(1));
    const chance = (stat) => checkChance(fight.fight, fight.unit('A'), stat, 'save');
    expect(chance('agility')).toBeCloseTo(0.55);
    fight.do('take-off');
    expect(chance('agility')).toBe(1);
    expect(chance('hull')).toBeCloseTo(0.55);
  });
});

describe('Hit the Afterburners!', () => {
  test('it is free, and only for the start of the turn', () => {
    expect(arena(SKY, flier(2)).do('afterburners').fight.battle.turn.actions).toBe(2);
    expect(arena(SKY, flier(2)).do('move@1,0').can('afterburners')).toBe(false);
  });

  test('base Speed is added in flight and not on the ground', () => {
    const fight = arena(SKY, flier(2)).do('afterburners');
    expect(left(fight)).toBe(4);
    expect(left(fight.do('take-off'))).toBe(8);
  });

  test('the mech is heavily obscured and cannot react until its next turn starts', () => {
    const fight = arena('A . . b', flier(2)).do('afterburners').turn('b');
    expect(fight.reasons('attack.0@A')).toEqual({ 'heavy cover': -2 });
    expect(canReact(fight.fight, fight.unit('A'), 'brace')).toBe(false);
    fight.turn('A').turn('b');
    expect(fight.reasons('attack.0@A')).toEqual({});
    expect(canReact(fight.fight, fight.unit('A'), 'brace')).toBe(true);
  });
});

describe('Supersonic', () => {
  test('flight is twice as fast, afterburners included', () => {
    expect(left(arena(SKY, flier(3)))).toBe(4);
    expect(left(arena(SKY, flier(3)).do('take-off'))).toBe(8);
    expect(left(arena(SKY, flier(3)).do('afterburners').do('take-off'))).toBe(16);
  });

  test('a jump-jet Boost goes twice as far', () => {
    const fight = arena(SKY, flier(3, ['jump-jets'])).do('move@4,0');
    expect([fight.can('boost@12,0'), fight.can('boost@13,0')]).toEqual([true, false]);
  });

  test('taking off or landing keeps the share of the move that is left', () => {
    expect(left(arena(SKY, flier(3)).do('move@3,0').do('take-off'))).toBe(2);
    expect(left(arena(SKY, flier(3)).do('take-off').do('move@4,0').do('land'))).toBe(2);
  });
});
