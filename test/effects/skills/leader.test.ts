import { expect, test } from 'vitest';
import { passes } from '../../../src/battle/checks.ts';
import { arena } from '../../support/arena.ts';

const squad = (rank, B = {}) => arena('A B . . . c', { A: { skills: { leader: rank } }, B });
const dice = (fight) => fight.unit('A').statuses.find(({ id }) => id === 'command-dice')?.value ?? 0;

test('Word of Command gives an ally +1 Accuracy on one attack', () => {
  const fight = squad(1).do('word-of-command@B').turn('B');
  expect(fight.reasons('attack.0@c')).toEqual({ 'Under Orders': 1 });
  expect(fight.do('attack.0@c', 7, 3, 4).hurt('c')).toBe(4);
  expect(fight.statuses('B')).toEqual([]);
});

test('a command die may go on a check instead, and there are only three', () => {
  const fight = squad(1);
  for (const left of [2, 1, 0]) {
    fight
      .do('word-of-command@B')
      .act([7, 3], (at) => expect(passes(at, at.unit('B'), 'hull', 'save')).toBe(true));
    expect(dice(fight)).toBe(left);
    expect(fight.can('word-of-command@B')).toBe(false);
    fight.nextRound('A');
  }
  expect(fight.can('word-of-command@B')).toBe(false);
});

test('Get Down! spends a die to take 1d6 off serious damage to an ally', () => {
  const fight = squad(2, { set: { hp: 5 } })
    .turn('c')
    .do('attack.0@B', 12, 6, 4);
  expect(fight.unit('B').hp).toBe(3);
  expect(dice(fight)).toBe(2);
});

test('Get Down! is not offered for a scratch', () => {
  expect(squad(2).turn('c').do('attack.0@B', 12, 2).questions).toEqual([]);
});

test('On My Mark spends two dice on one action for an ally, and the turn then resumes', () => {
  const fight = squad(3).do('on-my-mark@B');
  expect(fight.commands('move')).toEqual([]);
  expect(fight.do('attack.0@c', 12, 5).can('lock-on@c')).toBe(false);
  expect(fight.do('end').fight.battle.turn).toMatchObject({ unit: 'A', actions: 2 });
  expect([dice(fight), fight.hurt('c'), fight.unit('B').acted]).toEqual([1, 5, false]);
});

test('a Leader who arrives late brings three command dice', () => {
  const fight = arena('A B . b', { B: { skills: { leader: 1 } } });
  const { battle } = fight.fight;
  battle.reserves.push({ round: 2, unit: { ...battle.units.splice(1, 1)[0], statuses: [] } });
  expect(fight.nextRound('A').unit('B').statuses).toMatchObject([{ id: 'command-dice', value: 3 }]);
});
