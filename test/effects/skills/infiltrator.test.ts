import { describe, expect, test } from 'vitest';
import { checkChance } from '../../../src/battle/checks.ts';
import { shutDown } from '../../../src/battle/heat.ts';
import { statsOf } from '../../../src/battle/stats.ts';
import { arena } from '../../support/arena.ts';

const spy = (rank, more = {}) => ({ A: { skills: { infiltrator: rank }, ...more } });
const COVERT = 'h A . . b';

describe('Defilade Navigator', () => {
  test('Hide has +1 Accuracy', () => {
    expect(arena(COVERT, spy(1)).do('hide', 7, 3).statuses('A')).toEqual(['hidden']);
  });

  test('so has the first attack from hiding, and not the second', () => {
    const fight = arena(COVERT, spy(1, { mounts: [['pistol', 'pistol']], statuses: ['hidden'] }));
    expect(fight.preview('attack.0@b')[0].shots.map(({ attack }) => attack.reasons.length)).toEqual([1, 0]);
    expect(fight.do('attack.0@b', 7, 3, 3, 10, 3).hurt('b')).toBe(6);
  });
});

describe('Dummy Switch', () => {
  const onReserve = (map = 'A . . . b', more?) => arena(map, spy(2, more)).do('shut-down');

  test('a willing Shut Down may become reserve power: Evasion 10 and Crippled', () => {
    const fight = onReserve();
    expect(fight.statuses('A')).toEqual(['reserve-power', 'crippled']);
    expect(statsOf(fight.fight, fight.unit('A'))).toMatchObject({ evasion: 10, speed: 2 });
    expect(fight.can('attack.0@b')).toBe(true);
  });

  test('so may a forced one, and either may be taken as it comes', () => {
    const forced = (answer) => {
      const fight = arena('A . b', spy(2)).answer('dummy-switch', answer);
      return fight.act([], (battle) => shutDown(battle, fight.unit('A'), fight.unit('b'))).statuses('A');
    };
    expect(forced('yes')).toContain('reserve-power');
    expect(forced('no')).toEqual(['shut-down']);
  });

  test('a system that makes heat cannot be used, and others can', () => {
    const fight = onReserve('A b', { systems: ['emp-pulse', 'smoke-charges'] });
    const usable = (id) => fight.commands(`system-${id}`).length > 0;
    expect([usable('emp-pulse'), usable('smoke-charges')]).toEqual([false, true]);
    fight.do('full-power');
    expect(usable('emp-pulse')).toBe(true);
  });

  test('Lock On and Invasion cannot target it, and a Scan must come from within 3', () => {
    const tech = (map) =>
      onReserve(map)
        .turn('b')
        .commands()
        .filter((command) => /^(lock-on|invade|scan)@/.test(command));
    expect(tech('A . . . b')).toEqual([]);
    expect(tech('A . . b')).toEqual(['scan@A']);
  });

  test('a Scan for hidden units must see it too', () => {
    const found = (map) =>
      !arena(map, spy(2, { statuses: ['hidden'] }))
        .do('shut-down')
        .turn('b')
        .do('search')
        .statuses('A')
        .includes('hidden');
    expect([found('h A . . . b'), found('h A . . b')]).toEqual([false, true]);
  });

  test('tech conditions end', () => {
    const fight = arena('A . . b', spy(2), { first: 'b' }).do('invade@A/impair', 15).do('lock-on@A');
    expect(fight.turn('A').do('shut-down').statuses('A')).toEqual(['reserve-power', 'crippled']);
  });

  test('it lasts until it is left, which is free', () => {
    const fight = onReserve().nextRound('A').nextRound('A');
    expect(fight.statuses('A')).toContain('reserve-power');
    expect([fight.do('full-power').statuses('A'), fight.fight.battle.turn.actions]).toEqual([[], 2]);
  });
});

describe('Steel Assassin', () => {
  const chance = (more?) => {
    const fight = arena('h A . . b\n. . . . .', spy(3, more));
    return checkChance(fight.fight, fight.unit('A'), 'agility', 'hide');
  };

  test('Hide cannot fail at size 1 or less, unless it has Difficulty', () => {
    expect(chance()).toBe(1);
    expect(chance({ set: { size: 2 } })).toBeLessThan(1);
    expect(chance({ statuses: ['impaired'] })).toBeLessThan(1);
  });

  test('cover is still needed', () => {
    expect(arena('A . . b', spy(3)).can('hide')).toBe(false);
  });

  test('the first attack from hiding has +2 Accuracy and deals critical damage', () => {
    const fight = arena(COVERT, spy(3)).do('hide');
    expect(fight.reasons('attack.0@b')).toEqual({ 'Defilade Navigator': 1, 'Steel Assassin': 2 });
    expect(fight.do('attack.0@b', 10, 1, 1, 1, 3).gear('b', 'assault-rifle').condition).toBe('disabled');
    expect(fight.turn('A').reasons('attack.0@b')).toEqual({});
  });
});

describe('Reserve power silences', () => {
  const onReserve = (system, mounts) =>
    arena('A . . b', { A: { skills: { infiltrator: 2 }, systems: [system], mounts } }).do('shut-down');

  test.each([
    ['beckoner', 'beckon'],
    ['smite', 'smite'],
  ])('the %s, until it is left', (system, option) => {
    const fight = onReserve(system);
    expect([fight.can(`invade@b/${option}`), fight.can('invade@b/impair')]).toEqual([false, true]);
    expect(fight.do('full-power').can(`invade@b/${option}`)).toBe(true);
  });

  test('Active Camouflage, and gives away whoever relied on it', () => {
    const fight = arena('A . . b', { A: { skills: { infiltrator: 2 }, systems: ['active-camouflage'] } });
    expect(fight.do('hide').do('shut-down').statuses('A')).not.toContain('hidden');
    expect(fight.nextRound('A').can('hide')).toBe(false);
  });

  test('the Shock Wreath', () => {
    const fight = onReserve('shock-wreath', [['tactical-melee-weapon']])
      .do('move@2,0')
      .do('attack.0@b', 12, 1);
    expect([fight.unit('A').heat, fight.statuses('b')]).toEqual([0, []]);
  });
});
