import { expect, test } from 'vitest';
import { BLADE, bench } from '../support/bench.ts';

test('an attack is d20 + Aim against Evasion, and meeting it hits', () => {
  const veteran = () => bench('A . . b', { A: { level: 5 } });
  expect(veteran().do('attack.0@b', 8, 4).hurt('b')).toBe(4);
  expect(veteran().do('attack.0@b', 7).hurt('b')).toBe(0);
});

test('+3 Accuracy and +1 Difficulty roll one d20 and two d6, and add the higher', () => {
  const specs = { A: { guns: [{ tags: { accurate: true } }], statuses: ['impaired'] } };
  const fight = bench('A . . b', { ...specs, b: { statuses: ['prone', 'locked-on'] } });
  const roll = fight.do('attack.0@b', 5, 2, 5, 1).events.find((event) => event.type === 'roll');
  expect(roll).toMatchObject({ accuracy: 3, difficulty: 1, d6: [2, 5], total: 10, success: true });
});

test('a weapon reaches as far as its range, and 1 in melee unless it says more', () => {
  const targets = (gun) => bench('A b c d', { A: { guns: [gun] } }).commands('attack').length;
  expect([{ range: 2 }, BLADE, { ...BLADE, threat: 3 }].map(targets)).toEqual([2, 1, 3]);
});

test('an adjacent enemy gives ranged attacks +1 Difficulty, unless it is helpless', () => {
  expect(bench('c A . b').reasons('attack.0@b')).toEqual({ 'enemy adjacent': -1 });
  expect(bench('c A . b', { c: { statuses: ['stunned'] } }).reasons('attack.0@b')).toEqual({});
  expect(bench('A b', { A: { guns: [BLADE] } }).reasons('attack.0@b')).toEqual({});
});

test('light cover is +1 Difficulty and heavy +2, and they do not add up', () => {
  expect(bench('A . l b').reasons('attack.0@b')).toEqual({ 'light cover': -1 });
  expect(bench('A . " l h b').reasons('attack.0@b')).toEqual({ 'heavy cover': -2 });
});

test('cover counts only between attacker and target, and total cover bars the attack', () => {
  expect(bench('A . . b h').reasons('attack.0@b')).toEqual({});
  expect(bench('A . # b').commands('attack')).toEqual([]);
});

test('cover never applies to melee or tech attacks', () => {
  const fight = bench('A h b', { A: { guns: [{ ...BLADE, threat: 2 }] } });
  expect([fight.reasons('attack.0@b'), fight.reasons('invade@b/impair')]).toEqual([{}, {}]);
});

test('one Attack fires everything on a mount', () => {
  const fight = bench('A . . b', { A: { guns: [[{}, { damage: '2' }]] } }).do('attack.0@b', 10, 3, 10);
  expect([fight.hurt('b'), fight.fight.battle.turn.actions]).toEqual([5, 1]);
});

test('a superheavy weapon takes a long action', () => {
  const fight = bench('A . . b', { A: { guns: [{ size: 'superheavy' }] } });
  expect(fight.do('attack.0@b', 1).fight.battle.turn.actions).toBe(0);
});

test('an unarmed attack deals 1d3', () => {
  expect(bench('A b').preview('unarmed@b')[0].mean).toBeCloseTo(0.5 * 2 + 0.05 * (22 / 9));
});

test('an area attack rolls to hit each target, allies too, and rolls damage once', () => {
  const fight = bench('A . . B c d', { A: { guns: [{ area: { shape: 'blast', size: 1 } }] } });
  fight.do('attack.0@c', 12, 5, 2, 12);
  expect(['B', 'c', 'd'].map((id) => fight.hurt(id))).toEqual([5, 0, 5]);
});

test('cover is worked out for each target of an area', () => {
  const fight = bench('A . b h c', { A: { guns: [{ range: undefined, area: { shape: 'line', size: 5 } }] } });
  expect(fight.preview('attack.0@b').map(({ shots }) => shots[0].attack.cover)).toEqual([0, 2]);
});

test('cover and walls wear down and are destroyed', () => {
  const fight = bench('A # . b').do('bombard.0@1,0', 6);
  expect(fight.fight.board.terrain).toBe('.#..');
  expect(fight.nextRound('A').do('bombard.0@1,0', 4).can('move@2,0')).toBe(true);
});

test('a destroyed mech leaves a wreck, which is heavy cover', () => {
  const fight = bench('A . b c', { A: { guns: [{}, {}] }, b: { set: { hp: 1 } } }).do('attack.0@b', 10, 1);
  expect(fight.reasons('attack.1@c')).toEqual({ 'heavy cover': -2 });
});

test('a total of 20 or more is critical: damage is rolled twice, and the higher kept', () => {
  const fight = bench('A . . b', { A: { level: 1 } }).do('attack.0@b', 19, 2, 5);
  expect([fight.hurt('b'), fight.unit('b').gear[0].condition]).toEqual([5, 'working']);
});

test('a total of 20 that misses is nothing', () => {
  expect(
    bench('A . . b', { b: { figures: { evasion: 21 } } })
      .do('attack.0@b', 20)
      .hurt('b'),
  ).toBe(0);
});

test('a natural 20 also hurts a random weapon or system, never a core component', () => {
  const fight = bench('A . . b', { b: { fitted: [{ id: 'radio' }] } }).do('attack.0@b', 20, 1, 1, 2);
  expect(fight.gear('b', 'radio').condition).toBe('disabled');
});

test('a natural 20 deals critical damage even when Difficulty keeps the total below 20', () => {
  const fight = bench('A . l b').do('attack.0@b', 20, 3, 1);
  expect(fight.unit('b').gear[0].condition).toBe('disabled');
});

test('enemies aim at +1, +2 and +3 by tier', () => {
  const aimAt = (tier) => bench('A . b', { b: { tier } }, { first: 'b' }).preview('attack.0@A')[0].shots[0];
  expect([1, 2, 3].map((tier) => aimAt(tier).attack.bonus)).toEqual([1, 2, 3]);
});
