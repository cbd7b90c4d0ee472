import { expect, test } from 'vitest';
import { addHeat } from '../../src/battle/heat.ts';
import { addStatus } from '../../src/battle/status.ts';
import { membersOf } from '../../src/battle/unit.ts';
import { bench } from '../support/bench.ts';

const facing = (plan, b = {}, A = {}) => bench('A b . . c', { A, b: { plan, ...b } });
const heated = (fight, heat) => fight.act([], (it) => addHeat(it, it.unit('b'), heat));
const verbs = (fight) =>
  fight
    .commands()
    .filter((command) => /@[Ab]/.test(command))
    .map((command) => command.split('@')[0]);

test('a squad is one unit, and loses a member for every 2 HP', () => {
  const fight = facing({ kind: 'squad', hp: 10 }).do('unarmed@b', 10, 3);
  expect(membersOf(fight.unit('b'))).toBe(4);
  expect(fight.events.at(-1).text).toBe('b loses 1, with 4 left standing.');
});

test('a squad cannot be grappled or Invaded, and leaves no wreck', () => {
  const fight = facing({ kind: 'squad', hp: 1 });
  expect(verbs(fight)).toEqual(['attack.0', 'unarmed', 'ram', 'lock-on', 'scan']);
  expect(fight.do('unarmed@b', 10, 1).fight.board.terrain).toBe('.....');
});

test.each(['squad', 'suit'])('heat hurts a %s, but it has no reactor to fail', (kind) => {
  const fight = heated(facing({ kind }), 8).turn('b');
  expect([fight.hurt('b'), fight.unit('b').heat, fight.statuses('b')]).toEqual([2, 0, []]);
});

test('a vehicle can ram, but has no limbs to punch or hold with', () => {
  expect(verbs(facing({ kind: 'vehicle' }).turn('b'))).toEqual([
    'attack.0',
    'ram',
    'lock-on',
    'invade',
    'scan',
  ]);
});

test('a breach finds a weapon in a unit that has no core components', () => {
  const fight = facing({ kind: 'vehicle' }, { elite: true, set: { hp: 0 } }).do('unarmed@b', 10, 2, 3);
  expect(fight.unit('b').gear[0].condition).toBe('disabled');
});

test('a grunt dies of one point of heat over capacity', () => {
  expect(heated(facing({ hp: 1 }), 7).unit('b').state).toBe('destroyed');
});

test('an object takes no turn, heat, status or shove', () => {
  const fight = heated(facing({ kind: 'object' }, {}, { guns: [{ tags: { knockback: 1, burn: 1 } }] }), 9);
  expect(verbs(fight)).toEqual(['attack.0', 'unarmed', 'lock-on', 'scan']);
  fight.do('attack.0@b', 10, 2).act([], (it) => addStatus(it, it.unit('b'), 'stunned'));
  expect([fight.hurt('b'), fight.unit('b').heat, fight.statuses('b'), fight.where('b')]).toEqual([
    3,
    0,
    [],
    '1,0',
  ]);
  expect(fight.do('end').fight.acting.id).toBe('c');
});

test('one hit destroys a drone, whatever its HP and armor, and even a Ram', () => {
  const drone = { kind: 'drone', armor: 4 };
  expect(facing(drone).do('unarmed@b', 10, 1).unit('b').state).toBe('destroyed');
  expect(facing(drone).do('ram@b', 10).unit('b').state).toBe('destroyed');
});

test('a drone must be rolled against: nothing is sure to hit it, and a Reliable miss does nothing', () => {
  const gun = {
    tags: { reliable: 2 },
    code: { with: { aim: (_, attack) => Object.assign(attack, { sure: 'hit' }) } },
  };
  const fight = facing({ kind: 'drone' }, {}, { guns: [gun] });
  expect(fight.preview('attack.0@b')[0].kill).toBeCloseTo(0.55);
  expect(fight.do('attack.0@b', 9).unit('b').state).toBe('active');
});
