import { expect, test } from 'vitest';
import { moveLeft } from '../../../src/battle/movement.ts';
import { arena } from '../../support/arena.ts';

const MAP = `A . B . . b
             . . . . . .`;
const lancaster = (set, systems = []) => arena(MAP, { A: { frame: 'lancaster', systems }, B: { set } });
const DISABLED = { state: 'disabled', hp: 0 };

test("an ally with no repairs spends the Lancaster's", () => {
  const fight = lancaster({ hp: 5, repairs: 0 }).rest().repair('B.repair');
  expect([fight.unit('B').hp, fight.unit('A').repairs]).toEqual([10, 9]);
});

test('Jump Start brings a Disabled ally back for 2 repairs', () => {
  const fight = lancaster(DISABLED).do('jump-start@B');
  expect(fight.unit('B')).toMatchObject({ state: 'active', hp: 5 });
  expect(fight.unit('A').repairs).toBe(8);
});

test('the Supercharger restarts, heals and cools for no repairs', () => {
  const fight = lancaster({ ...DISABLED, heat: 4 }).do('supercharger');
  expect(fight.unit('B')).toMatchObject({ state: 'active', hp: 5, heat: 1 });
  expect(fight.unit('A').repairs).toBe(10);
});

test('the Latch Drone heals allies and Impairs enemies', () => {
  const fight = lancaster({ hp: 5 }).do('latch-repair.1@B').do('attack.1@b', 12);
  expect([fight.unit('B').hp, fight.unit('A').repairs, fight.statuses('b')]).toEqual([12, 9, ['impaired']]);
});

test('the Plasma Torch heats mechs, and cuts walls and installations', () => {
  const A = { mounts: [['cutter-mkii-plasma-torch']] };
  expect(arena('A b', { A }).do('attack.0@b', 12).unit('b').heat).toBe(1);
  expect(arena('A # b', { A }).do('bombard.0@1,0').fight.battle.wrecked).toBe(1);
  const site = arena('A b .\n. . .', { A, b: { class: 'installation' } });
  expect(site.do('attack.0@b', 12).hurt('b')).toBe(11);
});

test('the Cable Winch drags down an enemy that fails a Hull check', () => {
  const fight = arena('A . . . . b', { A: { systems: ['cable-winch-system'] } });
  fight.do('system-cable-winch-system.1@b', 3);
  expect([fight.where('b'), fight.statuses('b')]).toEqual(['1,0', ['prone']]);
});

test('a Restock Drone reloads, cools and restores', () => {
  const fight = lancaster({ heat: 5 }, ['restock-drone']);
  Object.assign(fight.gear('B', 'assault-rifle'), { loaded: false, condition: 'disabled' });
  expect(fight.do('restock.2@B').unit('B').heat).toBe(1);
  expect(fight.gear('B', 'assault-rifle')).toMatchObject({ loaded: true, condition: 'working' });
});

test('the MULE Harness speeds an ally that starts beside it', () => {
  const { fight } = lancaster({}, ['mule-harness']).turn('B');
  expect(moveLeft(fight, fight.unit('B'))).toBe(7);
});

test('Whitewash glues an enemy down, or puts out an ally', () => {
  const specs = { A: { systems: ['whitewash-sealant-spray'] }, B: { statuses: ['burning'] } };
  const fight = arena(MAP, specs).do('system-whitewash-sealant-spray.1@b', 3);
  fight.do('system-whitewash-sealant-spray-2.1@B');
  expect([fight.statuses('b'), fight.statuses('B')]).toEqual([['immobilized'], []]);
});

test('the Aceso Stabilizer heals and cures', () => {
  const specs = { A: { systems: ['aceso-stabilizer'] }, B: { set: { hp: 5 }, statuses: ['jammed'] } };
  const fight = arena(MAP, specs).do('system-aceso-stabilizer.1@B', 4);
  expect([fight.unit('B').hp, fight.statuses('B')]).toEqual([11, []]);
});

test('nothing restarts a mech whose pilot is out', () => {
  const fight = lancaster(DISABLED);
  fight.fight.pilotOf(fight.unit('B')).fate = 'out';
  expect([fight.can('jump-start@B'), fight.do('supercharger').unit('B').state]).toEqual([false, 'disabled']);
});

test('as its turn ends the Lancaster mends the mechs near it, but not one at 0 HP', () => {
  const mended = (hp) => lancaster({ hp }).turn('b').unit('B').hp;
  expect([mended(5), mended(0)]).toEqual([8, 0]);
  const far = arena('A . . . . . B . b\n. . . . . . . . .', {
    A: { frame: 'lancaster', set: { hp: 2 } },
    B: { set: { hp: 5 } },
  }).turn('b');
  expect([far.unit('A').hp, far.unit('B').hp]).toEqual([5, 5]);
});
