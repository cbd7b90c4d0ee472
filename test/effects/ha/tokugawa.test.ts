import { expect, test } from 'vitest';
import { hurtGear } from '../../../src/battle/gear.ts';
import { addHeat } from '../../../src/battle/heat.ts';
import { arena } from '../../support/arena.ts';

const tokugawa = (heat, map = 'A . . b') => arena(map, { A: { frame: 'tokugawa', set: { heat } } });

test.each([
  [3, 4],
  [4, 5],
])('Limit Break adds 1 damage from half heat: at %i heat a 4 deals %i', (heat, dealt) => {
  expect(tokugawa(heat).do('attack.0@b', 12, 4).hurt('b')).toBe(dealt);
});

test('Limit Break trades Vulnerable until the next turn for 1d6+1', () => {
  const fight = tokugawa(0).do('limit-break').do('attack.0@b', 12, 4, 3);
  expect(fight.hurt('b')).toBe(8);
  expect(fight.turn('b').statuses('A')).toEqual(['vulnerable']);
  expect(fight.nextRound('A').statuses('A')).toEqual([]);
});

test('hits on a Vulnerable Tokugawa are critical, but hurt no gear', () => {
  const fight = tokugawa(0).do('limit-break').turn('b').do('attack.0@A', 12, 1, 4);
  expect([fight.hurt('A'), fight.gear('A', 'assault-rifle').condition]).toEqual([3, 'working']);
});

test('Radiance lengthens weapons, and sets fires only while Vulnerable', () => {
  const fight = tokugawa(0, `A ${'. '.repeat(12)}b`);
  expect(fight.can('attack.0@b')).toBe(false);
  expect(fight.do('radiance').do('attack.0@b', 12, 4).hurt('b')).toBe(4);
  fight.nextRound('A').do('limit-break').do('attack.0@b', 12, 4, 1);
  expect([fight.hurt('b'), fight.statuses('b')]).toEqual([12, ['burning']]);
});

test("the Annihilator's hit splashes the target's neighbours", () => {
  const fight = arena('A . b c d', { A: { mounts: [['annihilator']] } }).do('attack.0@b', 12, 1);
  expect(['b', 'c', 'd'].map((id) => fight.hurt(id))).toEqual([3, 2, 0]);
});

test('External Batteries lengthen energy weapons alone, and explode when hurt', () => {
  const fight = arena('A . b', {
    A: { mounts: [['torch'], ['tactical-melee-weapon']], systems: ['external-batteries'] },
  });
  expect(fight.commands('attack')).toEqual(['attack.0@b']);
  fight.act([5], (battle) => hurtGear(battle, fight.unit('A'), fight.gear('A', 'external-batteries')));
  expect([fight.hurt('A'), fight.commands('attack')]).toEqual([5, []]);
});

test.each([
  [2, 5],
  [3, 5],
])('the Deep Well Heat Sink halves heat in a turn begun hot: %i + 3 is %i', (heat, after) => {
  const fight = arena('A . b', { A: { systems: ['deep-well-heat-sink'], set: { heat } } });
  expect(fight.act([], (battle) => addHeat(battle, fight.unit('A'), 3)).unit('A').heat).toBe(after);
});

test("LUCIFER adds the mech's heat to one attack", () => {
  const fight = arena('A . b', {
    A: { mounts: [['assault-rifle'], ['assault-rifle']], systems: ['lucifer-class-nhp'], set: { heat: 3 } },
  });
  expect(fight.do('lucifer.2').do('attack.0@b', 12, 1).hurt('b')).toBe(6);
  expect(fight.do('attack.1@b', 12, 1).hurt('b')).toBe(7);
});

test('the Plasma Gauntlet floors an adjacent enemy', () => {
  const fight = arena('A b', { A: { systems: ['plasma-gauntlet'] } }).do(
    'system-plasma-gauntlet.1@b',
    3,
    3,
    3,
    3,
    2,
  );
  expect([fight.hurt('b'), fight.statuses('b'), fight.unit('A').heat]).toEqual([12, ['prone'], 4]);
});
