import { expect, test } from 'vitest';
import { inKit, loadoutFault } from '../../../src/mech/loadout.ts';
import { arena } from '../../support/arena.ts';
import { content, testPilot } from '../../support/sheets.ts';

const everest = (set = {}) => arena('A . . . . . . . . . b', { A: { frame: 'everest', set } });

test('Initiative gives one more short action, once a battle', () => {
  const fight = everest().do('attack.0@b', 12, 1).do('lock-on@b').do('initiative').do('attack.0@b', 12, 1, 5);
  expect(fight.hurt('b')).toBe(6);
  expect(fight.nextRound('A').can('initiative')).toBe(false);
});

test('Initiative makes a restart cost one repair, and repairs heal 2 more', () => {
  const fight = everest({ hp: 0 });
  fight.unit('A').state = 'disabled';
  fight.rest().repair('A.revive');
  expect(fight.unit('A')).toMatchObject({ state: 'active', repairs: 4, hp: 7 });
});

test('Summit Push gives Accuracy and a free Boost, once a mission', () => {
  const fight = everest().do('summit-push').do('boost@5,0');
  expect(fight.reasons('attack.0@b')).toEqual({ 'Summit Push': 1 });
  expect(fight.fight.battle.turn.actions).toBe(2);
  expect(fight.nextRound('A').can('summit-push')).toBe(false);
});

test('the kit is legal for a pilot at level 0', () => {
  expect(loadoutFault(content, testPilot(inKit(content, 'everest')))).toBeUndefined();
});
