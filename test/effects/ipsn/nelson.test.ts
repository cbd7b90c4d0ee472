import { expect, test } from 'vitest';
import { passes } from '../../../src/battle/checks.ts';
import { moveLeft } from '../../../src/battle/movement.ts';
import { arena } from '../../support/arena.ts';

const nelson = (map, more = {}) =>
  arena(map, { A: { frame: 'nelson', mounts: [['war-pike'], ['war-pike']], ...more } });
const left = (fight) => moveLeft(fight.fight, fight.unit('A'));

test('a Boost adds 1d6 to melee attacks until one hits', () => {
  const fight = nelson('A . . . . . . . b . .').do('boost@6,0');
  expect(fight.do('attack.0@b', 10, 3, 4).hurt('b')).toBe(7);
  expect(fight.statuses('A')).not.toContain('full-tilt');
});

test('the first melee attack of a turn gives 2 movement that provokes nothing', () => {
  const fight = nelson('. . . A b').do('attack.0@b', 2).do('attack.1@b', 2);
  expect(left(fight)).toBe(7);
  expect(fight.do('move@0,0').questions).toEqual([]);
});

test('Perpetual Motion makes a Boost free and the getaway longer', () => {
  const fight = nelson('A . . . . . . . b').do('perpetual-motion').do('boost@6,0');
  expect(fight.fight.battle.turn.actions).toBe(2);
  expect(left(fight.do('attack.0@b', 2))).toBe(8);
});

test('a thrown War Pike is back by the next turn', () => {
  const fight = nelson('A . . . . b').do('attack.0@b', 2);
  expect(fight.gear('A', 'war-pike').loaded).toBe(false);
  expect(fight.nextRound('A').gear('A', 'war-pike').loaded).toBe(true);
});

test('Power Knuckles floor whoever fails a Hull check', () => {
  const fight = nelson('A b', { mounts: [['power-knuckles']] });
  expect(fight.do('attack.0@b', 12, 1, 3).statuses('b')).toEqual(['prone']);
});

test('Bulwark Mods cross rubble freely, and steady Hull checks', () => {
  const fight = nelson('A % % % . . . b', { systems: ['bulwark-mods'] });
  expect(left(fight.do('move@4,0'))).toBe(1);
  fight.act([9, 1], (at) => expect(passes(at, at.unit('A'), 'hull', 'save')).toBe(true));
});

test('Armor-Lock Plating hardens a Braced mech', () => {
  const specs = { A: { systems: ['armor-lock-plating'], statuses: ['braced'] } };
  const fight = arena('A . . b', specs, { first: 'b' });
  expect(fight.do('attack.0@A', 15, 1, 5).hurt('A')).toBe(3);
});

test('a Thermal Charge waits for a hit, and adds 1d6 to that one', () => {
  const fight = nelson('A b', { systems: ['thermal-charge'] })
    .do('arm-thermal-charge.2')
    .do('attack.0@b', 2);
  expect(fight.do('attack.1@b', 12, 2, 5).hurt('b')).toBe(7);
  expect(fight.statuses('A')).not.toContain('charge-armed');
});

test('the Ramjet trades heat for Speed and Knockback', () => {
  const fight = nelson('A b . . . .', { systems: ['ramjet'] }).do('light-ramjet.2');
  expect([left(fight), fight.unit('A').heat]).toEqual([7, 2]);
  expect(fight.do('attack.0@b', 12, 1).where('b')).toBe('4,0');
});
