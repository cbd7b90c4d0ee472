import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const ride = () =>
  arena(
    `A B . . . . . . c
     . . . . . . . . .`,
    { A: { frame: 'goblin' } },
  ).do('goblin-ride@B');
const hacker = (rank, drawing) => arena(drawing, { A: { systems: [`h0r-os-system-upgrade-${rank}`] } });

test('Liturgicode Invades twice a turn, with Accuracy, 1 more heat and damage', () => {
  const fight = arena('A . . b', { A: { frame: 'goblin' }, b: { class: 'dummy', figures: { heatCap: 9 } } });
  expect(fight.reasons('invade@b/impair')).toEqual({ Liturgicode: 1 });
  fight.do('invade@b/impair', 10, 1, 2, 1).do('invade@b/impair', 10, 1, 1, 1);
  expect([fight.unit('b').heat, fight.hurt('b')]).toEqual([6, 11]);
});

test('a riding Goblin is carried beside its host, in light cover', () => {
  const fight = ride().turn('B').do('move@5,0').turn('c');
  expect(fight.where('A')).toBe('4,0');
  expect(Object.values(fight.reasons('attack.0@A'))).toEqual([-1]);
});

test('a Goblin that moves by itself stops riding', () => {
  expect(ride().do('move@0,1').turn('B').do('move@5,0').where('A')).toBe('0,1');
});

test('Symbiosis shields the rider, and Invades on the first hit of its host each round', () => {
  const fight = ride().do('symbiosis').turn('B').do('attack.0@c', 12, 3, 10, 1, 1, 1);
  expect(fight.unit('c').heat).toBe(3);
  expect(fight.statuses('c')).toEqual(['impaired']);
  expect(fight.turn('B').do('attack.0@c', 12, 3).turn('c').can('attack.0@A')).toBe(false);
});

test("the Autopod follows an ally's attack on a Locked On enemy, and no other", () => {
  const fight = arena('A B . . c', { A: { mounts: [['autopod']] } }, { first: 'B' }).do('attack.0@c', 12, 1);
  expect(fight.hurt('c')).toBe(1);
  expect(fight.turn('B').do('lock-on@c').do('attack.0@c', 12, 1, 1).hurt('c')).toBe(5);
});

test('H0R_OS I marches its target either way, but only on a hit', () => {
  const after = (option, face) =>
    hacker('i', 'A . . . . . b . . . . .').do(`invade@b/${option}`, face).where('b');
  expect([after('puppet-near', 10), after('puppet-away', 10), after('puppet-away', 2)]).toEqual([
    '2,0',
    '10,0',
    '6,0',
  ]);
});

test('H0R_OS II Jams each target once a battle', () => {
  const fight = hacker('ii', 'A . b c').do('invade@b/eject-cells', 10);
  expect(fight.statuses('b')).toEqual(['jammed']);
  expect(
    fight
      .nextRound('A')
      .commands('invade')
      .filter((id) => id.endsWith('cells')),
  ).toEqual(['invade@c/eject-cells']);
});

test('H0R_OS III spreads to enemies within 3', () => {
  const fight = hacker('iii', 'A . b . . c d').do('invade@b/worm', 10);
  expect(['b', 'c', 'd'].map((id) => [fight.unit(id).heat, ...fight.statuses(id)])).toEqual([
    [2, 'impaired'],
    [2, 'impaired'],
    [0],
  ]);
});

test('Symbiosis turns aside even a drone', () => {
  const specs = { A: { frame: 'goblin' }, c: { class: 'hydra-head' } };
  const fight = arena('B A . c . . d', specs).do('goblin-ride@B').do('symbiosis');
  fight.nextRound('A', 1, 1);
  expect(fight.events.findLast((event) => event.type === 'attack').target).toBe('B');
});
