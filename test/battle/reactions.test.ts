import { expect, test } from 'vitest';
import { BLADE, bench } from '../support/bench.ts';

const kinds = (fight) => fight.questions.map(({ kind }) => kind);
const underFire = (damage, A = {}) => {
  const gunner = { guns: [{ damage }, { damage }] };
  return bench('A . . b c', { A, b: gunner, c: gunner }, { first: 'b' }).answer('brace', 'yes', 'yes');
};

test('Brace halves a hit after armor, and leaves one short action on the next turn only', () => {
  const fight = underFire('10', { figures: { armor: 2 } }).do('attack.0@A', 10);
  expect([fight.hurt('A'), fight.turn('A').fight.battle.turn.actions]).toEqual([4, 1]);
  expect(fight.nextRound('A').fight.battle.turn.actions).toBe(2);
});

test('Brace is offered only for a hit that takes a third of HP, or would leave none', () => {
  expect(kinds(underFire('6').do('attack.0@A', 10))).toEqual([]);
  expect(kinds(underFire('7').do('attack.0@A', 10))).toEqual(['brace']);
  expect(kinds(underFire('2', { set: { hp: 2 } }).do('attack.0@A', 10))).toEqual(['brace']);
});

test('each kind of reaction comes once a round', () => {
  const fight = underFire('8').do('attack.0@A', 10).turn('c').do('attack.0@A', 10);
  expect(fight.hurt('A')).toBe(12);
  expect(fight.nextRound('b').do('attack.0@A', 10).hurt('A')).toBe(16);
});

test("a unit has one reaction in each other unit's turn", () => {
  const fight = bench('A b . .', { b: { guns: [{ damage: '8' }] } }, { first: 'b' }).answer(
    'overwatch',
    'yes',
  );
  expect(kinds(fight.do('move@3,0', 1, 1).do('attack.0@A', 10))).toEqual(['overwatch']);
});

test('Overwatch strikes an enemy that starts to move within threat, before it steps', () => {
  const specs = { A: { guns: [{ ...BLADE, threat: 2 }] }, b: { set: { hp: 3 } } };
  const fight = bench('A . b . . c', specs, { first: 'b' }).answer('overwatch', 'yes').do('move@4,0', 10, 3);
  expect([fight.unit('b').state, fight.where('b')]).toEqual(['destroyed', '2,0']);
});

test('entering threat provokes nothing, and a declined Overwatch is not spent', () => {
  const fight = bench('A . . b', {}, { first: 'b' }).do('move@1,0');
  expect(kinds(fight)).toEqual([]);
  expect(kinds(fight.do('move@2,0').do('move@1,0').do('boost@2,0'))).toHaveLength(2);
});

test.each([
  ['a superheavy weapon', { guns: [{ size: 'superheavy' }] }, {}],
  ['Ordnance', { guns: [{ tags: { ordnance: true } }] }, {}],
  [
    'a target that cannot be picked',
    {},
    { fitted: [{ code: { against: { targeting: (_, it) => Object.assign(it, { barred: true }) } } }] },
  ],
])('there is no Overwatch with %s', (_, A, b) => {
  expect(kinds(bench('A b .', { A, b }, { first: 'b' }).do('move@2,0'))).toEqual([]);
});
