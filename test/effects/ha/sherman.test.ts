import { expect, test } from 'vitest';
import { addStatus } from '../../../src/battle/status.ts';
import { arena } from '../../support/arena.ts';

const sherman = (systems = []) =>
  arena(`A ${'. '.repeat(9)}b`, { A: { frame: 'sherman', systems, set: { heat: 7 } } });

test('Stabilizing adds two dice and their length to the SOLIDCORE, until it fires', () => {
  const fight = sherman();
  expect(fight.can('attack.1@b')).toBe(false);
  expect(fight.do('stabilize', 12).unit('A').heat).toBe(1);
  expect(fight.nextRound('A').do('attack.1@b', 12, 1, 2, 3).hurt('b')).toBe(6);
  expect(fight.nextRound('A').can('attack.1@b')).toBe(false);
});

test('Coreburn lets the Sherman Stabilize and fire in one turn', () => {
  expect(sherman().do('coreburn').do('stabilize', 12).do('attack.1@b', 12, 1, 2, 3, 4).hurt('b')).toBe(10);
});

test('the Redundant Systems Upgrade is a short Stabilize, which also charges the SOLIDCORE', () => {
  const fight = sherman(['redundant-systems-upgrade']).do('redundant-systems.2', 12);
  expect([fight.unit('A').heat, fight.can('attack.1@b')]).toEqual([1, true]);
});

test("the Tachyon Lance ignores cover, and scorches its owner's neighbours", () => {
  const fight = arena('B A . h b', { A: { mounts: [['tachyon-lance']] } });
  expect(fight.reasons('attack.0@b')).toEqual({});
  expect(fight.do('attack.0@b', 2).hurt('B')).toBe(3);
});

test('the Reactor Stabilizer helps Engineering checks and prevents Volatile', () => {
  const fight = arena('A . b', { A: { systems: ['reactor-stabilizer'], set: { heat: 3 } } }).do(
    'stabilize',
    6,
    4,
  );
  expect(fight.events.find((event) => event.type === 'roll').success).toBe(true);
  expect(fight.act([], (battle) => addStatus(battle, fight.unit('A'), 'volatile')).statuses('A')).toEqual([]);
});

test('ASURA buys two actions with 4 heat', () => {
  const fight = arena('A . b', { A: { systems: ['asura-class-nhp'] } }).do('asura.1');
  expect([fight.fight.battle.turn.actions, fight.unit('A').heat]).toEqual([4, 4]);
});
