import { expect, test } from 'vitest';
import { dealDamage, heal } from '../../src/battle/damage.ts';
import { addStatus } from '../../src/battle/status.ts';
import { isCritical } from '../../src/battle/unit.ts';
import { bench } from '../support/bench.ts';

const HALVES = { effects: [{ on: 'harm', halve: true }] };
const critical = (set = {}) => bench('B A . . c', { A: { set: { hp: 0, ...set } } }, { first: 'c' });
const breached = (fight, ...faces) => fight.do('attack.0@A', 10, 1, ...faces);

test("the attacker's bonuses come first, then armor, then halving", () => {
  const A = { fitted: [{ effects: [{ on: 'aim', damage: '4' }] }] };
  const fight = bench('A . . b', { A, b: { plan: { armor: 2 }, fitted: [HALVES] } });
  expect(fight.do('attack.0@b', 10, 6).hurt('b')).toBe(4);
});

test('damage is never below 0', () => {
  expect(
    bench('A . . b', { b: { plan: { armor: 4 } } })
      .do('attack.0@b', 10, 1)
      .hurt('b'),
  ).toBe(0);
});

test('at 0 HP a pilot or an elite is Critical, and any other enemy destroyed', () => {
  const struck = (id, b) => {
    const fight = bench('A . b c', { b });
    return fight.act([], (it) => dealDamage(it, fight.unit(id), 99, { type: 'energy' })).unit(id);
  };
  expect([struck('A'), struck('b', { elite: true })].map(isCritical)).toEqual([true, true]);
  expect(struck('A')).toMatchObject({ state: 'active', breaches: 0 });
  expect(struck('b').state).toBe('destroyed');
});

test.each([1, 2])('a breach of %i is critical damage', (face) => {
  expect(breached(critical(), face).unit('A').gear[0].condition).toBe('disabled');
});

test.each([3, 4])('a breach of %i hurts a core component', (face) => {
  expect(breached(critical(), face, 2).gear('A', 'drive').condition).toBe('disabled');
});

test.each([5, 6])('a breach of %i Disables the mech', (face) => {
  expect(breached(critical(), face).unit('A').state).toBe('disabled');
});

test('earlier breaches add to the roll, and 7 destroys the mech', () => {
  const fight = breached(critical({ breaches: 2 }), 5, 10);
  expect(fight.unit('A')).toMatchObject({ state: 'destroyed', breaches: 3 });
  expect(fight.fight.pilots.find(({ id }) => id === 'A').fate).toBe('ready');
});

test('a pilot who fails to get clear checks off a trait and is out', () => {
  const pilot = breached(critical({ breaches: 6 }), 1, 9).fight.pilots.find(({ id }) => id === 'A');
  expect([pilot.fate, pilot.traits.filter(({ checked }) => checked).length]).toEqual(['out', 1]);
});

test('with the last trait a pilot may choose to die, and so win the battle', () => {
  const fight = critical({ breaches: 6 }).answer('last-stand', 'yes');
  const pilot = fight.fight.pilots.find(({ id }) => id === 'A');
  for (const trait of pilot.traits.slice(1)) trait.checked = true;
  expect(breached(fight, 1, 9).fight.battle.outcome).toEqual({ won: true, how: 'last-stand' });
  expect(pilot.fate).toBe('dead');
});

test('a hit that does no damage is no breach', () => {
  const fight = bench('A . c', { A: { set: { hp: 0 }, figures: { armor: 1 } } }, { first: 'c' });
  expect(breached(fight).unit('A').breaches).toBe(0);
});

test('healing above 0 ends Critical, and never passes full HP', () => {
  const fight = critical();
  expect(isCritical(fight.act([], (it) => heal(it, fight.unit('A'), 1)).unit('A'))).toBe(false);
  expect(fight.act([], (it) => heal(it, fight.unit('A'), 99)).unit('A').hp).toBe(20);
});

test('a mark hears of the fall of its bearer, and then goes with everything else', () => {
  const heard = [];
  const bounty = { name: 'Bounty', text: '', against: { fell: (_, { unit }) => heard.push(unit.id) } };
  const fight = bench('A . b c', { A: { fitted: [{ code: { marks: { bounty } } }] }, b: { set: { hp: 1 } } });
  fight.act([], (it) => {
    addStatus(it, fight.unit('b'), 'bounty', { ends: 'never' });
    addStatus(it, fight.unit('c'), 'impaired', { clock: fight.unit('b') });
  });
  fight.do('attack.0@b', 10, 1);
  expect([heard, fight.statuses('b'), fight.statuses('c')]).toEqual([['A'], [], []]);
});
