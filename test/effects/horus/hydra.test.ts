import { expect, test } from 'vitest';
import { destroy } from '../../../src/battle/breach.ts';
import { dronesOf } from '../../../src/battle/roster.ts';
import { arena } from '../../support/arena.ts';

const FIELD = `A . . . . b
               . . . . . .
               . . . . . .`;
const hydra = (more) => arena(FIELD, { A: { frame: 'hydra', ...more } });
const drones = (fight) => dronesOf(fight.fight, fight.unit('A'));

test('a head costs 2 HP, once a turn, and attacks as the round ends', () => {
  const fight = hydra().do('shed-head@2,0');
  expect([fight.hurt('A'), fight.commands('shed-head'), fight.commands('rejoin')]).toEqual([2, [], []]);
  expect(fight.nextRound('A', 15, 1, 3).hurt('b')).toBe(4);
});

test('a Hydra sheds no third head, and taking one back returns the HP', () => {
  const fight = hydra().do('shed-head@2,0').turn('A').do('shed-head@2,1').turn('A');
  expect(fight.commands('shed-head')).toEqual([]);
  fight.do('rejoin-head@d1');
  expect([fight.hurt('A'), drones(fight).length]).toEqual([2, 1]);
});

test('Two for One replaces each lost head with two, up to five', () => {
  const fight = hydra().do('two-for-one');
  const counts = [1, 2, 3, 4].map(() => drones(fight.act([], (it) => destroy(it, drones(fight)[0]))).length);
  expect([fight.hurt('A'), ...counts]).toEqual([0, 3, 4, 5, 5]);
});

test('the Ghoul Nexus can pierce armor for heat, or knock back', () => {
  const specs = { A: { mounts: [['ghoul-nexus']] }, b: { class: 'dummy', figures: { armor: 2 } } };
  const fight = arena('A . b .', specs).do('attack.0@b/ghoul-energy', 12, 1);
  expect([fight.hurt('b'), fight.unit('A').heat]).toEqual([3, 1]);
  expect(fight.turn('A').do('attack.0@b/ghoul-explosive', 12, 1).where('b')).toBe('3,0');
});

test('the Ghast Nexus launches a drone, and must then be reloaded', () => {
  const fight = hydra({ mounts: [['ghast-nexus']] }).do('launch-ghast.0@2,0');
  expect(fight.can('attack.0@b')).toBe(false);
  expect(fight.nextRound('A', 15, 1, 4).hurt('b')).toBe(5);
});

test('the Annihilation Nexus spares its own side and echoes from each drone', () => {
  const fight = arena('A c . . b', { A: { frame: 'hydra', mounts: [['annihilation-nexus']] } });
  fight.do('shed-head@2,0').do('attack.0@c', 15, 1, 1, 5);
  expect([fight.hurt('c'), fight.hurt('b'), drones(fight).length]).toEqual([9, 5, 1]);
});

test('Puppetmaster makes every drone in reach attack at once', () => {
  const fight = hydra({ systems: ['puppetmaster'] })
    .do('shed-head@2,0')
    .turn('A')
    .do('shed-head@2,1');
  expect(fight.do('puppetmaster.1@b', 12, 1, 12, 2).hurt('b')).toBe(5);
});

test('a Tempest Drone batters and pushes as the round ends', () => {
  const fight = arena('A . . b . .', { A: { systems: ['tempest-drone'] } });
  fight.do('system-tempest-drone.1@2,0').nextRound('A', 2);
  expect([fight.hurt('b'), fight.where('b')]).toEqual([3, '5,0']);
});

test('an Assassin Drone runs down a Locked On enemy for 1d6 more', () => {
  const fight = hydra({ systems: ['assassin-drone'] })
    .do('system-assassin-drone.1@1,0')
    .do('lock-on@b');
  expect(fight.nextRound('A', 12, 1, 2, 3).hurt('b')).toBe(6);
});
