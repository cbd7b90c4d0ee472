import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const FIELD = `A . B . . c . .
               . . . . . d . .`;
const guard = (A, more) => arena(FIELD, { A, ...more });

test('Petrifying Gaze Stuns whoever attacks a near ally, and is tried once a round', () => {
  const fight = guard({ frame: 'medusa' }).turn('c').do('attack.0@B', 12, 1, 2);
  fight.turn('d').do('attack.0@B', 12, 1);
  expect([fight.statuses('c'), fight.statuses('d')]).toEqual([['stunned'], []]);
});

test('Petrifying Gaze never Stuns the same enemy twice', () => {
  const fight = guard({ frame: 'medusa' }).turn('c').do('attack.0@B', 12, 1, 2).nextRound('c');
  expect(fight.nextRound('c').do('attack.0@B', 12, 1).statuses('c')).toEqual([]);
});

test('a Medusa takes the same reaction twice a round', () => {
  const fight = arena('b A . c .\n. . . . .', { A: { frame: 'medusa' } });
  fight.answer('overwatch', 'yes', 'yes').turn('b').do('move@0,1', 2, 1).turn('c').do('move@4,0', 2, 1);
  expect([fight.hurt('b'), fight.hurt('c')]).toEqual([2, 2]);
});

test('Unveiling guards the Medusa itself, against every enemy', () => {
  const fight = guard({ frame: 'medusa' }).do('unveiled');
  fight.turn('c').do('attack.0@A', 12, 1, 2).turn('d').do('attack.0@A', 12, 1, 2);
  expect([fight.statuses('c'), fight.statuses('d')]).toEqual([['stunned'], ['stunned']]);
});

test('Mimic Mesh shares a serious hit on an ally', () => {
  const fight = guard({ systems: ['mimic-mesh'] }, { B: { set: { hp: 5 } } });
  fight.turn('c').do('attack.0@B', 12, 5);
  expect([fight.unit('B').hp, fight.hurt('A')]).toEqual([3, 3]);
});

test('a Sentinel Drone punishes one near attacker a round', () => {
  const fight = guard({ systems: ['sentinel-drone'] }).do('system-sentinel-drone.1@3,1');
  fight.turn('c').do('attack.0@B', 12, 1).turn('d').do('attack.0@B', 12, 1);
  expect([fight.hurt('c'), fight.hurt('d')]).toEqual([3, 0]);
});

test('//SCORPION heats a hacker, and Jams one that misses', () => {
  const fight = guard({ systems: ['scorpion-v70-1'] });
  fight.turn('d').do('invade@A/impair', 12).turn('c').do('invade@B/impair', 2);
  expect(['c', 'd'].map((id) => [fight.unit(id).heat, ...fight.statuses(id)])).toEqual([[2, 'jammed'], [2]]);
});

test('the Vorpal Gun avenges an ally and stays loaded', () => {
  const fight = guard({ mounts: [['vorpal-gun']] })
    .turn('c')
    .do('attack.0@B', 12, 1, 12, 3, 4);
  expect([fight.hurt('c'), fight.gear('A', 'vorpal-gun').loaded]).toEqual([7, true]);
});

test("an enemy that the Gaze Stuns does not fire its mount's second weapon", () => {
  const fight = arena(
    'A B . b',
    { A: { frame: 'medusa' }, b: { mounts: [['pistol', 'pistol']] } },
    { first: 'b' },
  );
  expect(fight.do('attack.0@B', 12, 2, 1).statuses('b')).toEqual(['stunned']);
  expect(fight.hurt('B')).toBe(2);
});
