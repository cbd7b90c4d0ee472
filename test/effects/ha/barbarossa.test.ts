import { expect, test } from 'vitest';
import { shove } from '../../../src/battle/placing.ts';
import { codeAt } from '../../../src/board/board.ts';
import { arena } from '../../support/arena.ts';

const MAP = `
  A . . . . . . . b .
  . . . . . . . . . r
  . . . . . . . . . .`;
const barbarossa = (b = {}) => arena(MAP, { A: { frame: 'barbarossa' }, b: { class: 'dummy', ...b } });

test('the Apocalypse Rail gains a die for each still turn, and firing spends them all', () => {
  const fight = barbarossa();
  expect(fight.can('attack.1@b')).toBe(false);
  fight.nextRound('A').nextRound('A').do('attack.1@b', 12, 1, 2, 3);
  expect(fight.hurt('b')).toBe(6);
  expect(fight.nextRound('A').can('attack.1@b')).toBe(false);
});

test('Slow Spool gives no charge for a turn with a move in it', () => {
  expect(barbarossa().do('move@1,0').nextRound('A').can('attack.1@b')).toBe(false);
});

test('a smaller unit cannot pull the Barbarossa', () => {
  const fight = barbarossa();
  fight.act([], (battle) => shove(battle, fight.unit('A'), fight.unit('b'), -2, fight.unit('b')));
  expect(fight.where('A')).toBe('0,0');
});

test('Ship Killer charges the rail for one AP shot that levels cover', () => {
  const fight = barbarossa({ figures: { armor: 3 } })
    .do('ship-killer')
    .do('attack.1@b', 12, 2, 2);
  expect([fight.hurt('b'), codeAt(fight.fight.board, 109), fight.statuses('A')]).toEqual([4, '%', []]);
});

test('the Siege Cannon fires directly with Knockback, or in siege mode as a blast that unloads it', () => {
  const cannon = () => arena('A . . . b . . c', { A: { mounts: [['siege-cannon']] } });
  expect(cannon().do('attack.0@b', 12, 1, 1, 1).where('b')).toBe('6,0');
  const fight = arena('A . # . b c .', { A: { mounts: [['siege-cannon']] } }).do(
    'attack.0@b/siege',
    12,
    1,
    1,
    1,
    12,
  );
  expect([fight.hurt('b'), fight.hurt('c'), fight.where('c'), fight.unit('A').heat]).toEqual([
    3,
    3,
    '5,0',
    4,
  ]);
  expect(fight.gear('A', 'siege-cannon').loaded).toBe(false);
});

test('Roller charges push everybody in a line who fails to dodge', () => {
  const fight = arena('A b . . c .', { A: { systems: ['roller-directed-payload-charges'] } });
  fight.do('system-roller-directed-payload-charges.1@2,0', 4, 2, 15);
  expect([fight.hurt('b'), fight.where('b'), fight.hurt('c'), fight.where('c')]).toEqual([
    6,
    '3,0',
    3,
    '4,0',
  ]);
});

test('Siege Stabilizers steady long shots until the mech moves', () => {
  const fight = arena(`A ${'. '.repeat(9)}b`, { A: { systems: ['siege-stabilizers'] } });
  expect(fight.reasons('attack.0@b')).toEqual({ 'Siege Stabilizers': 1 });
  expect(fight.do('move@1,0').reasons('attack.0@b')).toEqual({});
});

const spent = (system) => arena('A . . . b', { A: { mounts: [['anti-materiel-rifle']], systems: [system] } });
const miss = (fight) => fight.do('attack.0@b', 1, 1);

test('the Autoloader Drone reloads a still mech every other round', () => {
  const fight = miss(miss(spent('autoloader-drone')).nextRound('A')).nextRound('A');
  expect(fight.can('attack.0@b')).toBe(false);
  expect(fight.nextRound('A').can('attack.0@b')).toBe(true);
});

test('the External Ammo Feed reloads for heat and no action', () => {
  const fight = miss(spent('external-ammo-feed')).do('external-ammo-feed.1');
  expect([
    fight.gear('A', 'anti-materiel-rifle').loaded,
    fight.unit('A').heat,
    fight.fight.battle.turn.actions,
  ]).toEqual([true, 3, 1]);
});
