import { describe, expect, test } from 'vitest';
import { destroy } from '../../../src/battle/breach.ts';
import { dealDamage } from '../../../src/battle/damage.ts';
import { statsOf } from '../../../src/battle/stats.ts';
import { intactTraits } from '../../../src/pilot/pilot.ts';
import { sheetOf, under } from './under.ts';

const FITTED = { A: { systems: ['manipulators'] } };
const struck = (battle, faces, type = 'kinetic') =>
  battle.act(faces, (fight) => dealDamage(fight, battle.unit('A'), 2, { type }));
const rifle = (battle) => battle.gear('A', 'assault-rifle').condition;

describe('disabling', () => {
  const arena = under('disabling');
  const knockedOut = () => struck(arena('A . a', { A: { set: { repairs: 0 } } }), [5, 1]);

  test.each([
    [1, 'disabled'],
    [2, 'disabled'],
    [3, 'working'],
  ])('on a %i the item on the part is %s', (face, condition) => {
    expect(rifle(struck(arena('A . a'), [5, face]))).toBe(condition);
  });

  test('damage that armor stops, and fire, roll nothing', () => {
    expect(struck(arena('A . a', { A: { figures: { armor: 2 } } }), []).hurt('A')).toBe(0);
    expect(struck(arena('A . a'), [], 'burn').hurt('A')).toBe(2);
  });

  test('two rounds and a repair test restore it, and Stabilize does not', () => {
    const battle = knockedOut();
    expect(battle.can('stabilize')).toBe(false);
    expect(rifle(battle.do('rebuild@A/gear-0'))).toBe('disabled');
    expect(rifle(battle.nextRound('A').do('rebuild@A/gear-0', 9))).toBe('disabled');
    expect(rifle(battle.nextRound('A').do('rebuild@A/gear-0', 10))).toBe('working');
  });

  test('a patch takes an Engineering check and lasts 1d3 rounds', () => {
    expect(rifle(knockedOut().do('patch/gear-0', 9))).toBe('disabled');
    const battle = knockedOut().do('patch/gear-0', 10, 2);
    expect([1, 2, 3].map(() => rifle(battle.nextRound('A')))).toEqual(['working', 'working', 'disabled']);
    expect(battle.can('patch/gear-0')).toBe(true);
  });
});

describe('cockpit', () => {
  test.each([
    [['cockpit'], [1, 1], 2, 'working'],
    [['cockpit'], [1, 2], 0, 'working'],
    [['cockpit'], [6], 0, 'working'],
    [['cockpit', 'disabling'], [3, 1], 2, 'working'],
    [['cockpit', 'disabling'], [3, 2], 0, 'disabled'],
    [['cockpit', 'disabling'], [3, 3], 0, 'working'],
    [['disabling'], [3, 1], 0, 'disabled'],
  ])(
    'under %j, dice of %j give %i strain and leave the torso system %s',
    (names, faces, strain, condition) => {
      const battle = struck(under(...names)('A . a', FITTED), faces);
      expect([sheetOf(battle).strain, battle.gear('A', 'manipulators').condition]).toEqual([
        strain,
        condition,
      ]);
    },
  );

  test('losing the mech is Heavy strain', () => {
    const battle = under('cockpit')('A B . a');
    battle.act([15], (fight) => destroy(fight, battle.unit('A')));
    expect(intactTraits(sheetOf(battle))).toHaveLength(2);
  });
});

describe('Tune', () => {
  const arena = under('boosting');
  const targets = (background) => {
    const battle = arena('A . a', { A: { background } });
    for (let tries = 0; tries < 3; tries++) battle.do('tune/hull', 1, 1).nextRound('A');
    return battle.events.filter(({ type }) => type === 'die').map(({ what, total }) => `${total}: ${what}`);
  };

  test('2d6 against 8 less the score gives +1 through the next turn, once a turn', () => {
    const battle = arena('A . a', { A: { background: 'soldier', stats: { agility: 2 } } }).do(
      'tune/agility',
      3,
      3,
    );
    const figures = () => statsOf(battle.fight, battle.unit('A'));
    expect(figures()).toMatchObject({ agility: 3, evasion: 11 });
    expect(battle.commands('tune')).toEqual([]);
    battle.nextRound('A');
    expect(figures().agility).toBe(3);
    battle.turn('a');
    expect(figures().agility).toBe(2);
  });

  test('a failure costs 1 heat', () => {
    expect(
      arena('A . a', { A: { background: 'soldier' } })
        .do('tune/hull', 3, 4)
        .unit('A').heat,
    ).toBe(1);
  });

  test('each try is harder; a technician adds 1 and counts every second try', () => {
    expect(targets('soldier')).toEqual(['2: 2d6 vs 8', '2: 2d6 vs 9', '2: 2d6 vs 10']);
    expect(targets('mechanic')).toEqual(['3: 2d6 vs 8', '3: 2d6 vs 8', '3: 2d6 vs 9']);
  });
});
