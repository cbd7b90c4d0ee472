import { describe, expect, test } from 'vitest';
import { addStatus } from '../../../src/battle/status.ts';
import { against, wear } from './against.ts';

const as = (template, drawing = 'b . . A', more = {}) =>
  against('dummy', drawing, { b: { templates: [template] }, ...more });

test('a grunt has 1 HP and deals half damage, and a Reliable miss does not kill it', () => {
  const fight = as('grunt').do('attack.0@A', 10, 6);
  expect([fight.unit('b').hp, fight.hurt('A')]).toEqual([1, 3]);
  expect(fight.turn('A').do('attack.0@b', 2).unit('b').state).toBe('active');
});

test('a veteran deals 2 more damage', () => {
  expect(as('veteran').do('attack.0@A', 12, 1, 3).hurt('A')).toBe(
    against('dummy', 'b . . A').do('attack.0@A', 12, 3).hurt('A') + 2,
  );
});

test('a veteran has +1 Accuracy, and shrugs off one status but not a Lock On', () => {
  const fight = as('veteran');
  expect(fight.reasons('attack.0@A')).toEqual({ Veteran: 1 });
  const afflict = (id) =>
    fight.act([], (battle) => addStatus(battle, fight.unit('b'), id, { by: fight.unit('A') }));
  for (const id of ['locked-on', 'jammed', 'impaired']) afflict(id);
  expect(fight.statuses('b')).toEqual(['locked-on', 'impaired']);
});

test('an elite attacks twice, until it is Critical', () => {
  const fight = as('elite').do('attack.0@A', 10, 1);
  expect(fight.can('attack.0@A')).toBe(true);
  expect(wear(fight, 'b', 99).unit('b').state).toBe('active');
  expect(fight.nextRound('b').do('attack.0@A', 10, 1).can('attack.0@A')).toBe(false);
});

describe('Commander', () => {
  test('allies within 5 have +1 Accuracy', () => {
    const reasons = (drawing) => as('commander', drawing, { first: 'c' }).reasons('attack.0@A');
    expect([reasons('b . . . . c . A'), reasons('b . . . . . c . A')]).toEqual([{ Commander: 1 }, {}]);
  });

  test('its fall leaves its side Impaired for two turns', () => {
    const fight = wear(as('commander', 'b c . A', { first: 'A' }), 'b', 99);
    expect(fight.turn('c').nextRound('c').statuses('c')).toEqual(['impaired']);
    expect(fight.nextRound('c').statuses('c')).toEqual([]);
  });
});

describe('Tiers', () => {
  test.each([
    [1, 30, 1, 10, 3],
    [2, 42, 2, 11, 5],
    [3, 54, 3, 12, 7],
  ])(
    'tier %i has %i HP, Aim %i and Evasion %i, and a roll of 3 deals %i',
    (tier, hp, aim, evasion, dealt) => {
      const fight = against('dummy', 'b . . A', { b: { tier } }).do('attack.0@A', 10, 3);
      expect(fight.unit('b').stats).toMatchObject({ hp, aim, evasion });
      expect(fight.hurt('A')).toBe(dealt);
    },
  );

  test('a barrage keeps up too', () => {
    const fight = against('bombard', 'b . . . A', { b: { tier: 3 } }).do('call-barrage.1@A');
    expect(fight.nextRound('A').nextRound('A', 1, 1, 1).hurt('A')).toBe(3 + 4);
  });

  test('templates multiply with each other and with the tier, and a grunt stays at 1 HP', () => {
    const hp = (...templates) => against('dummy', 'b . A', { b: { tier: 2, templates } }).unit('b').hp;
    expect([hp('elite', 'commander'), hp('grunt', 'veteran')]).toEqual([79, 1]);
  });
});
