import { expect, test } from 'vitest';
import { dealDamage } from '../../../src/battle/damage.ts';
import { addHeat } from '../../../src/battle/heat.ts';
import { arena } from '../../support/arena.ts';

const genghis = (heat) => arena('A . b c', { A: { frame: 'genghis', set: { heat } } });
const using = (system, map, heat = 0) => arena(map, { A: { systems: [system], set: { heat } } });

test('Burn does nothing to the Genghis', () => {
  const fight = genghis(0);
  fight.act([], (battle) => dealDamage(battle, fight.unit('A'), 4, { type: 'energy', burn: 5 }));
  expect([fight.hurt('A'), fight.statuses('A')]).toEqual([1, []]);
});

test('the Genghis walks through dangerous terrain with no check', () => {
  expect(
    arena('A ^ . . b', { A: { frame: 'genghis' } })
      .do('move@2,0')
      .hurt('A'),
  ).toBe(0);
});

test('venting turns heat into Burn on all within 2', () => {
  expect(genghis(1).can('vent-fire')).toBe(false);
  const fight = genghis(7).do('vent-fire');
  expect([fight.unit('A').heat, fight.hurt('b'), fight.statuses('b'), fight.hurt('c')]).toEqual([
    0,
    5,
    ['burning'],
    0,
  ]);
});

test('the cloud obscures, and burns whoever ends a turn in it', () => {
  const fight = genghis(2).do('vent-fire').turn('b');
  expect(fight.reasons('attack.0@A')).toEqual({ 'light cover': -1 });
  expect(fight.turn('c', 15).hurt('b')).toBe(5);
});

test('Furnace Heart stokes the reactor up to its capacity, and makes venting free', () => {
  const fight = genghis(3).do('furnace-heart').nextRound('A');
  expect([fight.unit('A').heat, fight.hurt('A')]).toEqual([10, 0]);
  expect(fight.do('vent-fire').fight.battle.turn.actions).toBe(2);
});

test("the Plasma Thrower's jet outreaches its cone", () => {
  const fight = arena(`A ${'. '.repeat(9)}b`, { A: { mounts: [['plasma-thrower']] } });
  expect(fight.commands('attack')).toEqual(['attack.0@b/jet']);
  expect(fight.do('attack.0@b/jet', 12, 1).hurt('b')).toBe(9);
});

test('Explosive Vents blast adjacent enemies on an Overcharge', () => {
  const fight = using('explosive-vents', 'B A b .').do('overcharge');
  expect([fight.hurt('b'), fight.where('b'), fight.hurt('B')]).toEqual([3, '3,0', 0]);
});

test('HAVOK Charges set fire to those who fail to dodge', () => {
  const fight = using('havok-charges', 'A . . b c').do('system-havok-charges.1@3,0', 2, 2, 15);
  expect([fight.hurt('b'), fight.statuses('b'), fight.hurt('c'), fight.statuses('c')]).toEqual([
    5,
    ['burning'],
    1,
    [],
  ]);
});

test('the Auto-Cooler works only on a hot mech', () => {
  expect([5, 2].map((heat) => using('auto-cooler', 'A . b', heat).unit('A').heat)).toEqual([3, 2]);
});

test('AGNI turns one overheating into fire', () => {
  const fight = using('agni-class-nhp', 'A . . b', 5);
  const warm = (heat) => fight.act([], (battle) => addHeat(battle, fight.unit('A'), heat)).unit('A').heat;
  expect([warm(1), warm(1), fight.hurt('b'), warm(7)]).toEqual([6, 0, 4, 7]);
});
