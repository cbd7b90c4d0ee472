import { expect, test } from 'vitest';
import { passes } from '../../../src/battle/checks.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { addStrain } from '../../../src/effects/modules/shared/strain.ts';
import { arena } from '../../support/arena.ts';

const paired = (rank, map = 'A . . b') => arena(map, { A: { skills: { technophile: rank } } });
const checks = (passed) => (at) => expect(passes(at, at.unit('A'), 'hull', 'save')).toBe(passed);

test('Second Opinion re-rolls one failed check each battle', () => {
  const fight = paired(1).act([12], checks(true)).act([2, 15], checks(true)).act([2], checks(false));
  expect(fight.questions).toHaveLength(1);
});

test('Second Opinion makes the first Lock On free', () => {
  const fight = paired(1, 'A . b c').do('lock-on@b').do('lock-on@c');
  expect(fight.fight.battle.turn.actions).toBe(1);
});

test('You Have Control keeps the mech fighting without its pilot, who can climb back in', () => {
  const fight = paired(2).do('dismount@1,0').nextRound('A').do('attack.0@b', 12, 4);
  expect(fight.hurt('b')).toBe(4);
  expect(fight.turn('s1').do('mount@A').unit('A').pilot).toBe('A');
});

test('You Have Control makes one attack for a Stunned pilot', () => {
  const fight = paired(2)
    .turn('b')
    .act([], (at) => addStatus(at, at.unit('A'), 'stunned'));
  expect(fight.nextRound('A', 12, 5).hurt('b')).toBe(5);
});

test('Off the Leash gives an action on each passed check for three rounds, once a mission', () => {
  const fight = paired(3).do('off-the-leash', 10);
  const actions = () => fight.fight.battle.turn.actions;
  expect(actions()).toBe(3);
  fight.nextRound('A', 10).nextRound('A', 10);
  expect(actions()).toBe(3);
  expect([fight.nextRound('A').can('off-the-leash'), actions()]).toEqual([false, 2]);
});

test('Off the Leash attacks the nearest unit on a failed check, even a friend', () => {
  const fight = paired(3, 'A . B . b').answer('second-opinion', 'no').do('off-the-leash', 9, 12, 4);
  expect([fight.hurt('B'), fight.fight.battle.turn.actions]).toEqual([4, 2]);
});

test('You Have Control fights on when strain puts the pilot out, where any other mech is Disabled', () => {
  const out = (rank) => paired(rank).act([], (at) => addStrain(at, at.unit('A'), 18));
  expect(out(1).unit('A').state).toBe('disabled');
  expect(out(2).do('attack.0@b', 12, 4).hurt('b')).toBe(4);
});
