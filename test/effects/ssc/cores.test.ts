import { expect, test } from 'vitest';
import { passes } from '../../../src/battle/checks.ts';
import { arena } from '../../support/arena.ts';

const fitted = (core, map, options?) => arena(map, { A: { cores: [core] } }, options);

test('Full Subjectivity Sync adds 2 Evasion', () => {
  expect(fitted('full-subjectivity-sync', 'A . b').turn('b').do('attack.0@A', 8).hurt('A')).toBe(2);
});

test('Kai Bioplating climbs at no extra cost', () => {
  expect(fitted('kai-bioplating', 'A . . . . b', { levels: '0 1 1 1 1 1' }).can('move@4,0')).toBe(true);
});

test('Neurolink Targeting adds range and ignores an adjacent enemy', () => {
  expect(fitted('neurolink-targeting', 'A b . . . . . . . . . . . c').reasons('attack.0@c')).toEqual({});
});

test('Ghostweave makes one Hide a turn free, before firing', () => {
  const inSmoke = () => {
    const fight = fitted('ghostweave', 'A . . b');
    fight.fight.battle.board = { ...fight.fight.board, smoke: [0] };
    return fight;
  };
  expect(inSmoke().do('hide', 2).fight.battle.turn.actions).toBe(2);
  expect(inSmoke().do('hide', 2).do('hide', 2).fight.battle.turn.actions).toBe(1);
  expect(inSmoke().do('attack.0@b', 2).do('hide', 2).fight.battle.turn.actions).toBe(0);
});

test('Kai Bioplating gives +1 Accuracy on Agility checks', () => {
  arena('A . b', { A: { cores: ['kai-bioplating'] } }).act([9, 1], (at) =>
    expect(passes(at, at.unit('A'), 'agility', 'save')).toBe(true),
  );
});
