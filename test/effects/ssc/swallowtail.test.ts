import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const swallowtail = (map = 'A . . . b . c . . d') =>
  arena(map, { A: { frame: 'swallowtail' }, b: { class: 'dummy', figures: { armor: 2 } } });

test('Quiet Observer makes one Lock On a turn free', () => {
  const fight = swallowtail().do('lock-on@b');
  expect(fight.fight.battle.turn.actions).toBe(2);
  expect(fight.do('lock-on@c').fight.battle.turn.actions).toBe(1);
});

test("Quiet Observer strips armor to the end of the Swallowtail's next turn", () => {
  const fight = swallowtail().do('lock-on@b').do('attack.0@b', 12, 1, 4);
  expect(fight.hurt('b')).toBe(4);
  expect(fight.nextRound('A').statuses('b')).toEqual(['laid-bare']);
  expect(fight.turn('b').statuses('b')).toEqual([]);
});

test('Quiet Observer hides it after a turn without moving or firing, until it moves', () => {
  expect(swallowtail().do('move@1,0').turn('b').statuses('A')).toEqual([]);
  expect(swallowtail().do('attack.0@b', 12, 1).turn('b').statuses('A')).toEqual([]);
  const fight = swallowtail().do('lock-on@b').turn('b');
  expect(fight.can('attack.0@A')).toBe(false);
  expect(fight.nextRound('A').do('move@1,0').statuses('A')).toEqual([]);
});

test('Prophetic Scan spreads a Lock On, and hits on the locked deal 3 more', () => {
  const fight = swallowtail().do('prophetic-scan').do('lock-on@b');
  expect([fight.statuses('c'), fight.statuses('d')]).toEqual([['locked-on'], []]);
  expect(fight.do('attack.0@c', 12, 1, 4).hurt('c')).toBe(7);
});

test('Markerlight leaves its target Vulnerable on a failed check', () => {
  const fight = arena('A . b', { A: { systems: ['markerlight'] } }).do('system-markerlight.1@b', 3);
  expect([fight.statuses('b'), fight.unit('A').heat]).toEqual([['vulnerable'], 2]);
});

test('the Lotus Projector finds the hidden and takes away their cover', () => {
  const fight = arena('A . . . . b', {
    A: { systems: ['lotus-projector'] },
  });
  fight.fight.battle.board = { ...fight.fight.board, smoke: [5] };
  fight.turn('b').do('hide', 15).nextRound('A');
  expect(fight.can('attack.0@b')).toBe(false);
  expect(fight.do('lotus-projector.1@4,0').reasons('attack.0@b')).toEqual({});
});

test('ATHENA Locks On to every enemy within sensors', () => {
  const fight = arena('A b c . . . . . . . . d', { A: { systems: ['athena-class-nhp'] } }).do('athena.1');
  expect(['b', 'c', 'd'].map((id) => fight.statuses(id))).toEqual([['locked-on'], ['locked-on'], []]);
});
