import { expect, test } from 'vitest';
import { dealDamage } from '../../../src/battle/damage.ts';
import { arena } from '../../support/arena.ts';

const using = (system, map) => arena(map, { A: { systems: [system] } });

test('Flash Aegis makes a Braced hit deal 1', () => {
  const fight = arena('A . b', { A: { frame: 'napoleon' } }, { first: 'b' });
  expect(fight.answer('brace', 'yes').do('attack.0@A', 12, 6).hurt('A')).toBe(1);
  expect(fight.questions[0].text).toContain('to take 1,');
});

test('Trueblack Aegis caps damage to the Napoleon and its neighbours for two rounds', () => {
  const fight = arena('B A . C . b', { A: { frame: 'napoleon' } })
    .do('trueblack-aegis')
    .nextRound('A');
  const blow = (id) =>
    fight.act([], (battle) => dealDamage(battle, fight.unit(id), 7, { type: 'kinetic' })).hurt(id);
  expect(['A', 'B', 'C'].map(blow)).toEqual([1, 1, 7]);
  expect(fight.statuses('A')).toContain('crippled');
  expect(fight.nextRound('A').statuses('A')).toEqual([]);
});

test('Stasis takes an enemy out of reach and out of its next turn', () => {
  const fight = using('stasis-generator', 'A . b').do('stasis-generator.1@b', 2);
  fight.act([], (battle) => dealDamage(battle, fight.unit('b'), 7, { type: 'kinetic' }));
  expect([fight.can('attack.0@b'), fight.hurt('b')]).toEqual([false, 0]);
  expect(fight.turn('b').commands()).toEqual([]);
  expect(fight.nextRound('A').can('attack.0@b')).toBe(true);
});

test('a Hull check resists Stasis', () => {
  expect(using('stasis-generator', 'A . b').do('stasis-generator.1@b', 10).statuses('b')).toEqual([]);
});

test('a Stasis Bolt stops one ranged attack', () => {
  const fight = using('stasis-bolt', 'A B . b').do('stasis-bolt.1@B').turn('b');
  expect(fight.preview('attack.0@B')[0].shots[0].hit).toBe(0);
  expect(fight.do('attack.0@B').statuses('B')).toEqual([]);
});

test('a Stasis Barrier stands across the line to its user', () => {
  const fight = using('stasis-barrier', '. . . .\nA . . b\n. . . .').do('stasis-barrier.1@1,1');
  expect(fight.fight.board.terrain).toBe('.r...r...r..');
  expect([fight.fight.battle.turn.actions, fight.unit('A').heat]).toEqual([2, 2]);
});

test('the Phase-Ready Mod shoots through a wall as light cover', () => {
  expect(using('phase-ready-mod', 'A . # b').reasons('attack.0@b')).toEqual({ 'light cover': -1 });
});

test('a Blinkshield stops attacks across its edge, both ways', () => {
  const fight = using('blinkshield', 'A . b . c').do('blinkshield.1');
  const chance = (command) => fight.preview(command)[0].shots[0].hit;
  expect(chance('attack.0@c')).toBe(0);
  expect(chance('attack.0@b')).toBeGreaterThan(0);
  fight.turn('c');
  expect(chance('attack.0@A')).toBe(0);
});

test('the Napoleon deals 4 more with shots from within 5', () => {
  const hurt = (drawing) =>
    arena(drawing, { A: { frame: 'napoleon', mounts: [['assault-rifle']] } })
      .do('attack.0@b', 12, 3)
      .hurt('b');
  expect([hurt('A . . . . b'), hurt('A . . . . . b')]).toEqual([7, 3]);
});
