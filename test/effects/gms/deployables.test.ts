import { expect, test } from 'vitest';
import { codeAt } from '../../../src/board/board.ts';
import { cellAt } from '../../../src/board/cell.ts';
import { fitted } from './fitted.ts';

test('Smoke Charges obscure until the end of the next round', () => {
  const fight = fitted('smoke-charges').do('system-smoke-charges.1@0,0');
  expect(fight.nextRound('b').reasons('attack.0@A')).toEqual({ 'light cover': -1 });
  expect(fight.nextRound('b').reasons('attack.0@A')).toEqual({});
});

test('HEX Charges deal 1d6+2 in a blast, halved by an Agility check', () => {
  const fight = fitted('hex-charges', 'A . . b c').do('system-hex-charges.1@3,0', 4, 2, 15);
  expect([fight.hurt('b'), fight.hurt('c'), fight.gear('A', 'hex-charges').uses]).toEqual([6, 3, 2]);
});

test('a mine arms as the round ends, and goes off once', () => {
  const fight = fitted('mine', 'A . . . . . b')
    .do('lay-pattern-c.1@3,0')
    .turn('b')
    .do('move@4,0')
    .do('move@5,0');
  expect(fight.hurt('b')).toBe(0);
  expect(fight.nextRound('b').do('move@2,0', 3, 4, 2).hurt('b')).toBe(7);
  expect(fight.fight.battle.markers).toEqual([]);
});

test('Deployable Cover raises heavy cover across the line, on clear ground only', () => {
  const fight = fitted('deployable-cover', '. . . . .\nA . . . b\n. ~ . . .');
  expect(fight.can('deploy-cover.1@1,2')).toBe(false);
  fight.do('deploy-cover.1@1,1');
  expect([0, 1, 2].map((y) => codeAt(fight.fight.board, cellAt(1, y)))).toEqual(['h', 'h', '~']);
  expect(fight.turn('b').reasons('attack.0@A')).toEqual({ 'heavy cover': -2 });
});

test('a turret drone shoots for 3 as the round ends', () => {
  expect(fitted('turret-drones').do('system-turret-drones.1@1,0').nextRound('A', 15, 1).hurt('b')).toBe(3);
});

test('the Drone Nexus launches one harrier, which flies in and Locks On', () => {
  const fight = fitted('drone-nexus', 'A . . # . . . b')
    .do('system-drone-nexus.1@1,0')
    .nextRound('A', 15, 1, 2);
  expect([fight.hurt('b'), fight.statuses('b')]).toEqual([2, ['locked-on']]);
  expect(fight.commands('system-drone-nexus')).toEqual([]);
});
