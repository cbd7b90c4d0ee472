import { describe, expect, test } from 'vitest';
import { deploy } from '../../../src/battle/roster.ts';
import { arena } from '../../support/arena.ts';

const KILLER = ['nexus-hunter-killer'];
const commander = (rank, mounts = [KILLER], systems = []) => ({
  A: { skills: { 'drone-commander': rank }, mounts, systems },
});
const ARMORED = { b: { class: 'dummy', figures: { armor: 2 } } };
const apart = (cells, beyond = '') => `A ${'. '.repeat(cells - 1)}b ${beyond}`;
const launch = (fight, cell, id = 'turret-drone') =>
  fight.act([], (battle) => deploy(battle, fight.unit('A'), id, cell));
const lastDamage = (fight) => fight.events.findLast(({ type }) => type === 'damage');

describe('Hivemaster', () => {
  test("a nexus's range is doubled, and no other weapon's", () => {
    const fight = arena(apart(20, 'c'), commander(1, [KILLER, ['assault-rifle']]));
    expect(fight.commands('attack')).toEqual(['attack.0@b']);
  });

  test.each(['kinetic', 'energy', 'explosive'])('a nexus can deal %s damage', (type) => {
    const fight = arena(apart(3), commander(1)).do(`hivemaster/${type}`).do('attack.0@b', 15, 3);
    expect(lastDamage(fight).kind).toBe(type);
  });

  test('so can a deployed drone', () => {
    const fight = launch(arena(apart(3), commander(1, [])), 1).do('hivemaster/explosive');
    expect(lastDamage(fight.nextRound('A', 18, 1)).kind).toBe('explosive');
  });
});

describe('Memories of Egregoria', () => {
  test('two nexuses on a mount both deal +1 and are AP', () => {
    const fight = arena(apart(3), { ...commander(2, [['nexus-light', 'nexus-light']]), ...ARMORED });
    expect(fight.do('attack.0@b', 15, 2, 15, 1).hurt('b')).toBe(3 + 2);
  });

  test('a lone attack gains nothing; a second on that target in the round does', () => {
    const fight = arena(apart(3, 'c'), { ...commander(2, [KILLER, KILLER]), ...ARMORED });
    expect(fight.do('attack.0@b', 15, 4).hurt('b')).toBe(2);
    expect(fight.preview('attack.1@c')[0].shots[0].attack.ap).toBe(false);
    expect(fight.do('attack.1@b', 15, 4).hurt('b')).toBe(2 + 5);
    expect(fight.nextRound('A').do('attack.0@b', 15, 4).hurt('b')).toBe(2 + 5 + 2);
  });

  test('two deployed drones on one target both gain it', () => {
    const fight = launch(launch(arena(apart(4), { ...commander(2, []), ...ARMORED }), 1), 2);
    fight.nextRound('A', 18, 1, 18, 1);
    const hits = fight.events.filter(({ type }) => type === 'damage');
    expect(hits.map(({ armor, amount }) => [armor, amount])).toEqual([
      [undefined, 3 + 1],
      [undefined, 3 + 1],
    ]);
  });

  test("a nexus gains it on a deployed drone's target, and a rifle does not", () => {
    const fight = launch(arena(apart(3), commander(2, [KILLER, ['assault-rifle']])), 1);
    const isAp = (command) => fight.preview(command)[0].shots[0].attack.ap;
    expect([isAp('attack.0@b'), isAp('attack.1@b')]).toEqual([true, false]);
  });
});

describe('Martyr Host', () => {
  const marked = (map, mounts?) => arena(map, commander(3, mounts)).do('martyr-host@b/gear-0');

  test('as the round ends, all within 5 of the mech pass an Agility check or take 3d6 explosive', () => {
    const fight = marked(apart(7, 'c . . . d e'));
    expect([fight.hurt('b'), fight.fight.battle.turn.actions]).toEqual([0, 2]);
    fight.nextRound('A', 9, 10, 9, 1, 2, 3);
    expect(['b', 'c', 'd', 'e'].map((id) => fight.hurt(id))).toEqual([6, 0, 6, 0]);
    expect(lastDamage(fight).kind).toBe('explosive');
  });

  test('each nexus gives one use, and no rest mends it', () => {
    const fight = marked(apart(7), [KILLER, KILLER]).nextRound('A', 15);
    expect(fight.commands('martyr-host')).toEqual(['martyr-host@b/gear-1']);
    expect(fight.commands('attack')).toEqual(['attack.1@b']);
    expect(fight.rest().commands('A.mend')).toEqual([]);
    expect(fight.unit('A').gear[0].condition).not.toBe('working');
  });

  test('the target must be a mech in drone range', () => {
    const specs = { ...commander(3), b: { class: 'dummy', set: { kind: 'vehicle' } } };
    expect(arena(apart(20, 'c'), specs).commands('martyr-host')).toEqual([]);
  });

  test('it catches friends too, so it can be called off', () => {
    expect(marked(apart(3)).answer('martyr-host', 'yes').nextRound('A', 1, 15, 2, 2, 2).hurt('A')).toBe(6);
    expect(marked(apart(3)).answer('martyr-host', 'no').nextRound('A').can('attack.0@b')).toBe(true);
  });

  test('a Drone Nexus system can be given up on the target of a drone, which goes with it', () => {
    const fight = arena(apart(7), commander(3, [], ['drone-nexus']));
    expect(fight.commands('martyr-host')).toEqual([]);
    launch(fight, 5).do('martyr-host@b/gear-0').nextRound('A', 2, 1, 1, 2, 2, 2);
    expect([fight.hurt('b'), fight.unit('d1').state]).toEqual([6, 'destroyed']);
  });
});
