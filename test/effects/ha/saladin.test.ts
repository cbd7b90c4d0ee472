import { expect, test } from 'vitest';
import { shove } from '../../../src/battle/placing.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { arena } from '../../support/arena.ts';

const saladin = () => arena('A . . B . . b c d\n. . . . . . . . .', { A: { frame: 'saladin' } });
const using = (system, map) => arena(map, { A: { systems: [system] } });

test('Tachyon Shield takes 6 off two hits a round on an ally, for 1 heat each', () => {
  const fight = saladin();
  for (const id of ['b', 'c', 'd']) fight.unit(id).stats.punch = 2;
  const hurt = ['b', 'c', 'd'].map((id) => fight.turn(id).do('attack.0@B', 15, 5).hurt('B'));
  expect([hurt, fight.unit('A').heat]).toEqual([[1, 2, 9], 2]);
});

test('Tachyon Shield does not cover the Saladin itself, which has only its 2 armor', () => {
  expect(saladin().turn('b').do('attack.0@A', 15, 5).hurt('A')).toBe(3);
});

test('the Saladin deals 1d6 more with shots from within 8', () => {
  const hurt = (drawing, ...more) =>
    arena(drawing, { A: { frame: 'saladin', mounts: [['assault-rifle']] } })
      .do('attack.0@b', 12, 3, ...more)
      .hurt('b');
  expect([
    hurt('A . . . . . . . . b\n. . . . . . . . . .', 2),
    hurt('A . . . . . . . . . b\n. . . . . . . . . . .'),
  ]).toEqual([5, 3]);
});

test('Tachyon Loop strikes back at the attacker, with no heat', () => {
  const fight = saladin().do('tachyon-loop').turn('b').do('attack.0@B', 15, 5);
  expect([fight.hurt('B'), fight.hurt('b'), fight.unit('A').heat]).toEqual([0, 3, 0]);
});

test('Shatterhead missiles leave their target Locked On', () => {
  const fight = arena('A . b', { A: { mounts: [['shatterhead-colony-missiles']] } });
  expect(fight.do('attack.0@b', 12, 1).statuses('b')).toEqual(['locked-on']);
});

test('the ENCLAVE dome hinders shots from outside it alone', () => {
  const fight = using('enclave-pattern-support-shield', 'A . b . c').do('enclave.1');
  expect(fight.turn('b').reasons('attack.0@A')).toEqual({});
  expect(fight.turn('c').reasons('attack.0@A')).toEqual({ 'ENCLAVE Shield': -2 });
});

test('the Flash Anchor keeps a near ally in place and on its feet', () => {
  const fight = using('flash-anchor', 'A . . B b');
  const [ally, enemy] = [fight.unit('B'), fight.unit('b')];
  fight.act([], (battle) => {
    shove(battle, ally, enemy, 2, enemy);
    addStatus(battle, ally, 'prone', { by: enemy });
  });
  expect([fight.where('B'), fight.statuses('B')]).toEqual(['3,0', []]);
});

test('the Hardlight Defense System burns close attackers', () => {
  const fight = using('hardlight-defense-system', 'A . . b c');
  expect(['b', 'c'].map((id) => fight.turn(id).do('attack.0@A', 12, 1).hurt(id))).toEqual([2, 0]);
});

test('NOAH spoils shots at a near ally, and throws the misses back', () => {
  const fight = using('noah-class-nhp', 'A B . . b').do('noah.1').turn('b');
  expect(fight.reasons('attack.0@B')).toEqual({ NOAH: -1 });
  expect(fight.do('attack.0@B', 8, 6).hurt('b')).toBe(4);
});
