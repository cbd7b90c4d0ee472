import { describe, expect, test } from 'vitest';
import { addStatus } from '../../../src/battle/status.ts';
import { statusOf } from '../../../src/battle/unit.ts';
import { arena } from '../../support/arena.ts';

const PAIR = ['pistol', 'pistol'];
const slinger = (rank, ...mounts) => ({ A: { skills: { gunslinger: rank }, mounts } });

describe('Truth and Justice', () => {
  test('two auxiliary ranged weapons each have +1 Accuracy, and other weapons do not', () => {
    const fight = arena('A . . b', slinger(1, ['pistol'], ['pistol'], ['assault-rifle']));
    expect(fight.reasons('attack.0@b')).toEqual({ 'Truth and Justice': 1 });
    expect(fight.reasons('attack.1@b')).toEqual({ 'Truth and Justice': 1 });
    expect(fight.reasons('attack.2@b')).toEqual({});
  });

  test('a knife does not make a pair', () => {
    expect(arena('A . . b', slinger(1, ['pistol', 'tactical-knife'])).reasons('attack.0@b')).toEqual({});
  });

  test.each([{ integrated: true }, { condition: 'disabled' }])('nor does a pistol with %o', (change) => {
    const fight = arena('A . . b', slinger(1, PAIR));
    Object.assign(fight.unit('A').gear[1], change);
    expect(fight.reasons('attack.0@b')).toEqual({});
  });
});

describe('From the Hip', () => {
  const standOff = (map = 'A . . b c', b?) =>
    arena(map, { A: { ...slinger(2, ['pistol']).A, figures: { aim: 1 } }, b }, { first: 'b' });

  test('the pistol fires first, and below 20 the attack goes on as it was', () => {
    const fight = standOff().do('attack.0@A', 18, 2, 7, 4);
    expect([fight.hurt('b'), fight.hurt('A')]).toEqual([2, 4]);
  });

  test('on 20+ the attack takes +1 Difficulty', () => {
    const fight = standOff().do('attack.0@A', 19, 2, 1, 15, 3, 4);
    expect(fight.events.findLast(({ type }) => type === 'roll').total).toBe(15 + 1 - 3);
  });

  test('the attack is lost if the attacker is destroyed', () => {
    const fight = standOff(undefined, { class: 'dummy', set: { hp: 1 } }).do('attack.0@A', 15, 2);
    expect([fight.unit('b').state, fight.hurt('A')]).toEqual(['destroyed', 0]);
  });

  test('the attack is lost if its weapon is disabled', () => {
    const fight = standOff().do('attack.0@A', 20, 2, 1);
    expect([fight.gear('b', 'assault-rifle').condition, fight.hurt('A')]).toEqual(['disabled', 0]);
  });

  test('a shooter out of range, or a melee attack, draws nothing', () => {
    expect(standOff('A . . . . . b').do('attack.0@A', 15, 4).hurt('b')).toBe(0);
    expect(standOff('A b').do('unarmed@A', 15, 2).hurt('b')).toBe(0);
  });
});

describe('I Kill With My Heart', () => {
  const die = (fight) => statusOf(fight.unit('A'), 'gunslinger-die').value;
  const atOne = (map, ...mounts) => {
    const fight = arena(map, slinger(3, ...mounts));
    return fight.act([], (battle) =>
      addStatus(battle, fight.unit('A'), 'gunslinger-die', { ends: 'never', value: 1 }),
    );
  };

  test('the die starts at 6, and only auxiliary hits lower it', () => {
    const fight = arena('A . . b', slinger(3, PAIR, ['assault-rifle']));
    expect([die(fight), fight.can('spend-the-die')]).toEqual([6, false]);
    fight.do('attack.0@b', 12, 1, 1, 2, 1).do('attack.1@b', 12, 1);
    expect(die(fight)).toBe(5);
    expect(die(fight.rest())).toBe(5);
  });

  test('it waits at 1 until it is spent', () => {
    const fight = atOne('A . . b', ['pistol']).do('attack.0@b', 12, 2);
    expect([die(fight), fight.hurt('b')]).toEqual([1, 2]);
  });

  test('once spent, a hit ignores cover and deals +3d6 and critical damage', () => {
    const fight = atOne('A . h b', ['pistol']).do('spend-the-die').do('attack.0@b', 10, 1, 2, 3, 4);
    expect([fight.hurt('b'), fight.gear('b', 'assault-rifle').condition, die(fight)]).toEqual([
      10,
      'disabled',
      6,
    ]);
  });

  test('total cover still stops it', () => {
    expect(atOne('A . # b', ['pistol']).do('spend-the-die').commands('attack')).toEqual([]);
  });

  test('a miss returns the die to 6 too', () => {
    const fight = atOne('A . . b', ['pistol']).do('spend-the-die').do('attack.0@b', 2);
    expect([die(fight), fight.statuses('A')]).toEqual([6, ['gunslinger-die']]);
  });

  test('it goes to the first auxiliary weapon on the mount alone', () => {
    const extras = (mount) =>
      atOne('A . . b', mount)
        .do('spend-the-die')
        .preview('attack.0@b')[0]
        .shots.map(({ attack }) => attack.extra);
    expect(extras(PAIR)).toEqual([['3d6'], []]);
    expect(extras(['assault-rifle', 'pistol'])).toEqual([[], ['3d6']]);
  });
});
