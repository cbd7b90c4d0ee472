import { describe, expect, test } from 'vitest';
import { against, wear } from './against.ts';

describe('Medic', () => {
  test("it mends half an ally's HP, up to its own full HP", () => {
    const mended = (c) => against('medic', 'b c . A\n. . . .', { c }).do('weld-ally.1@c').unit('c').hp - 1;
    expect(mended({ class: 'brawler', set: { hp: 1 } })).toBe(14);
    expect(mended({ class: 'juggernaut', set: { hp: 1 } })).toBe(20);
  });

  test('it cannot mend itself, or raise dead infantry', () => {
    const hurt = { b: { set: { hp: 1 } }, c: { class: 'rifle-squad', set: { hp: 2 } } };
    expect(against('medic', 'b c . A', hurt).commands('weld')).toEqual([]);
  });
});

test("a Painted mech has no cover from the scout's side while the scout stands", () => {
  const fight = against('scout', 'c . h A . b').do('paint-target.1@A').turn('c');
  expect(fight.reasons('attack.0@A')).toEqual({});
  expect(wear(fight, 'b', 99).reasons('attack.0@A')).toEqual({ 'heavy cover': -2 });
});

describe('Drone Carrier', () => {
  const MAP = `b . . . . A c
               . . . . . . .`;
  const launched = (b) => against('drone-carrier', MAP, { b }).do('launch-gnat.1@3,0');

  test('a drone stings as the round ends, harder at a higher tier', () => {
    expect(launched().nextRound('b', 15, 1, 2).hurt('A')).toBe(2);
    expect(launched({ tier: 3 }).nextRound('b', 15, 1, 2).hurt('A')).toBe(4);
  });

  test('drones drop with their carrier', () => {
    expect(wear(launched(), 'b', 99).unit('d1').state).toBe('gone');
  });
});

test('a Ward stops one lot of damage, however small', () => {
  const fight = against('ward-pylon', 'b . c . A').do('project-ward.0@c').turn('A');
  expect(fight.preview('attack.0@c')[0].mean).toBe(0);
  expect(wear(fight, 'c', 1).hurt('c')).toBe(0);
  expect(fight.do('attack.0@c', 15, 5).hurt('c')).toBe(5);
});
