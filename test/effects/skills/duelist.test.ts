import { describe, expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const SWORD = ['tactical-melee-weapon'];
const duelist = (rank, mounts = [SWORD], more = {}) => ({
  A: { skills: { duelist: rank }, mounts, ...more },
});
const BONUS = { 'Man-At-Arms': 1 };

describe('Man-At-Arms', () => {
  const reasons = (mounts, more?) => arena('A b', duelist(1, mounts, more)).reasons('attack.0@b');

  test('one main or auxiliary melee weapon gives +1 Accuracy, with or without guns and shields', () => {
    expect(reasons([SWORD, ['assault-rifle']], { systems: ['barrier-shield'] })).toEqual(BONUS);
    expect(reasons([['tactical-knife']])).toEqual(BONUS);
  });

  test('a heavy weapon, or a second melee weapon, loses it', () => {
    expect(reasons([['heavy-melee-weapon']])).toEqual({});
    expect(reasons([SWORD, ['tactical-knife']])).toEqual({});
  });

  test.each([{ integrated: true }, { condition: 'disabled' }])(
    'a weapon with %o is not wielded',
    (change) => {
      const fight = arena('A b', duelist(1, [SWORD, ['tactical-knife']]));
      Object.assign(fight.gear('A', 'tactical-knife'), change);
      expect(fight.reasons('attack.0@b')).toEqual(BONUS);
    },
  );

  test('it serves any melee attack, and no throw', () => {
    expect(arena('A b', duelist(1)).reasons('ram@b')).toEqual(BONUS);
    expect(arena('A . b', duelist(1, [['tactical-knife']])).reasons('attack.0@b')).toEqual({});
  });
});

describe('Blademaster', () => {
  test('each costs the Accuracy, so none is offered without it', () => {
    expect(arena('A b', duelist(2)).reasons('attack.0@b/guard')).toEqual({});
    expect(arena('A b', duelist(2, [SWORD, SWORD])).commands('attack.0')).toEqual(['attack.0@b']);
  });

  test('Guard hinders the next melee attack alone', () => {
    const fight = arena('A b', duelist(2)).do('attack.0@b/guard', 2).turn('b');
    expect(fight.reasons('attack.0@A')).not.toHaveProperty('On Guard');
    expect(fight.reasons('unarmed@A')).toEqual({ 'On Guard': -1 });
    expect(fight.do('unarmed@A', 2, 1).reasons('ram@A')).toEqual({});
  });

  test('Guard lapses at the next turn', () => {
    expect(arena('A b', duelist(2)).do('attack.0@b/guard', 2).turn('A').statuses('A')).toEqual([]);
  });

  test('after a Feint only others may Overwatch, until the next turn', () => {
    const fight = arena('. A b\n. . c', duelist(2)).do('attack.0@b/feint', 2).do('move@1,1');
    expect(fight.questions.map(({ text }) => text)).toEqual([expect.stringContaining("c's")]);
    expect(fight.turn('A').do('move@1,0').questions).toHaveLength(3);
  });

  test('Lunge adds 2 to reach', () => {
    const fight = arena('A . . b c', duelist(2));
    expect(fight.commands('attack.0')).toEqual(['attack.0@b/lunge']);
    expect(fight.do('attack.0@b/lunge', 12, 3).hurt('b')).toBe(5);
  });

  test('Trip fells a target that fails an Agility check', () => {
    expect(arena('A b', duelist(2)).do('attack.0@b/trip', 12, 3, 9).statuses('b')).toEqual(['prone']);
    expect(arena('A b', duelist(2)).do('attack.0@b/trip', 12, 3, 10).statuses('b')).toEqual([]);
  });
});

describe('Flurry', () => {
  const duel = (evasion, options?) =>
    arena('A b . .', { ...duelist(3), b: { class: 'dummy', figures: { evasion } } }, options);
  const actions = (fight) => fight.fight.battle.turn.actions;

  test('20+ and 5 over Evasion gives another action, once a round', () => {
    const fight = duel(15).do('attack.0@b', 17, 3, 1, 1);
    expect(actions(fight)).toBe(2);
    expect(actions(fight.do('attack.0@b', 17, 3, 1, 1))).toBe(1);
  });

  test('19 is not enough, and nor is 4 over Evasion', () => {
    expect(actions(duel(10).do('attack.0@b', 16, 3, 1))).toBe(1);
    expect(actions(duel(16).do('attack.0@b', 17, 3, 1, 1))).toBe(1);
  });

  test("on Overwatch the action comes in the enemy's turn", () => {
    const fight = duel(10, { first: 'b' }).answer('overwatch', 'yes').do('move@2,0', 17, 3, 1, 1);
    expect([fight.fight.acting.id, actions(fight)]).toEqual(['A', 1]);
    expect(fight.do('end').fight.acting.id).toBe('b');
  });
});
