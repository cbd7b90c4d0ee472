import { describe, expect, test } from 'vitest';
import { against, counter, wear } from './against.ts';

describe('Infantry', () => {
  const MORTAR = { first: 'A', A: { mounts: [['mortar']] } };

  test('a member dies for every 2 HP lost, and the rest hit softer', () => {
    const fight = against('rifle-squad', 'b . . A');
    expect(counter(fight, 'b', 'squad-members')).toBe(4);
    expect(fight.do('attack.0@A', 10, 1).hurt('A')).toBe(1 + 3);
    expect(counter(wear(fight, 'b', 5), 'b', 'squad-members')).toBe(2);
    expect(fight.nextRound('b').do('attack.0@A', 10, 1).hurt('A')).toBe(4 + 1 + 1);
  });

  test('a single shot takes at most half their HP, and a blast has no limit', () => {
    expect(against('rifle-squad', 'b . . A', { first: 'A' }).do('attack.0@b', 15, 6).hurt('b')).toBe(4);
    expect(against('rifle-squad', 'b . . A', MORTAR).do('attack.0@b', 15, 1, 5).hurt('b')).toBe(6);
  });

  test('spread out, they take half from a blast and shoot worse', () => {
    const fight = against('rifle-squad', 'b . . A', { ...MORTAR, first: 'b' }).do('spread-out');
    expect(fight.reasons('attack.0@A')).toEqual({ 'Spread Out': -1 });
    expect(fight.turn('A').do('attack.0@b', 15, 1, 5).hurt('b')).toBe(3);
  });

  test('a rifle squad carries smoke', () => {
    const fight = against('rifle-squad', 'b . . . A').do('system-smoke-pots.1@1,0').turn('A');
    expect(fight.reasons('attack.0@b')).toEqual({ 'light cover': -1 });
  });

  test('a rocket takes the whole turn, and the tube is lost with half the team', () => {
    const fight = against('rocket-team', 'b . . A').do('attack.1@A', 10, 1, 2);
    expect(fight.commands('attack')).toEqual([]);
    expect(wear(fight, 'b', 3).gear('b', 'rocket-tube').condition).toBe('working');
    expect(wear(fight, 'b', 1).gear('b', 'rocket-tube').condition).toBe('destroyed');
  });
});

describe('Vehicles', () => {
  const MAP = `b . . . . A
               . . . . . .`;

  test('a tank fires both guns, until it loses a hand; with one left it is Crippled', () => {
    const fight = against('tank', MAP);
    expect([counter(fight, 'b', 'vehicle-crew'), fight.commands('attack').length]).toEqual([3, 2]);
    expect(wear(fight, 'b', 14).commands('attack')).toEqual(['attack.0@A']);
    expect(fight.statuses('b')).not.toContain('crippled');
    expect(wear(fight, 'b', 14).statuses('b')).toContain('crippled');
    expect([counter(fight, 'b', 'vehicle-crew'), fight.commands('attack')]).toEqual([1, ['attack.0@A']]);
  });

  test('it has no limbs to punch or grapple with', () => {
    const fight = against('gun-truck', 'b A');
    expect([...fight.commands('unarmed'), ...fight.commands('grapple')]).toEqual([]);
  });

  test("a tank's armor is no use within 2", () => {
    const fight = () => against('tank', MAP, { first: 'A' });
    expect(fight().do('attack.0@b', 15, 5).hurt('b')).toBe(3);
    expect(fight().do('move@3,0').do('attack.0@b', 15, 5).hurt('b')).toBe(5);
  });

  test('a tank drives through a wall', () => {
    expect(against('tank', 'b . # . . A\n. . # . . .').do('move@2,0').where('b')).toBe('2,0');
  });

  test('a gun truck deals 3 more after driving 4 cells', () => {
    const after = (x) =>
      against('gun-truck', 'b . . . . . A').do(`move@${x},0`).do('attack.0@A', 10, 1).hurt('A');
    expect([after(3), after(4)]).toEqual([4, 7]);
  });

  test('a troop carrier unloads a squad before moving, unless its ramp has jammed', () => {
    expect(counter(against('troop-carrier', MAP).do('unload-troops.1@2,0'), 'd1', 'squad-members')).toBe(4);
    expect(against('troop-carrier', MAP).do('move@1,0').commands('unload')).toEqual([]);
    expect(wear(against('troop-carrier', MAP), 'b', 10).commands('unload')).toEqual([]);
  });

  test('its passengers are of its own tier', () => {
    const fight = against('troop-carrier', MAP, { b: { tier: 3 } }).do('unload-troops.1@2,0');
    expect(counter(fight, 'd1', 'squad-members')).toBe(7);
  });
});

test("each of a vehicle's crew has an action: a full tank Boosts and fires both guns", () => {
  const fight = against('tank', 'b . . . . . A\n. . . . . . .');
  expect(fight.fight.battle.turn).toMatchObject({ actions: 3, repeats: 0 });
  expect(fight.do('boost@1,0').do('attack.0@A', 2).commands('attack')).toEqual(['attack.1@A']);
  expect(wear(fight, 'b', Math.ceil(fight.unit('b').hp / 2)).nextRound('b').fight.battle.turn.actions).toBe(
    2,
  );
});
