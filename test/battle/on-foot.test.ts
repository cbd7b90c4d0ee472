import { expect, test } from 'vitest';
import { bench } from '../support/bench.ts';

const ejected = (specs) => bench('A . . . . . . . b .', specs).do('eject@6,0');

test('Eject lands the pilot within 6 in a hard suit, with the rest of the turn', () => {
  expect(bench('A . . . . . . . b').can('eject@7,0')).toBe(false);
  const fight = ejected();
  expect(fight.fight.acting).toMatchObject({
    pilot: 'A',
    size: 0.5,
    hp: 6,
    stats: { evasion: 12, speed: 4 },
  });
  expect([fight.unit('A').state, fight.fight.battle.turn.actions]).toEqual(['idle', 1]);
});

test('a hard suit has a gun of range 5 and 1d3, and a melee weapon of 1d6', () => {
  const fight = ejected().do('move@7,0');
  const profiles = [0, 1].map((mount) => fight.preview(`attack.${mount}@b`)[0].shots[0].attack.profile);
  expect(profiles).toMatchObject([
    { range: 5, damage: '1d3' },
    { kind: 'melee', damage: '1d6' },
  ]);
});

test('an empty mech takes no turn, and after an Eject is Impaired even past a rest', () => {
  const fight = ejected().do('end').do('end');
  expect(fight.fight.acting.id).toBe('s1');
  fight.do('move@2,0').do('boost@1,0').nextRound('s1').do('mount@A');
  expect(fight.rest().statuses('A')).toEqual(['impaired']);
});

test('Dismount and Mount are long actions beside the mech, and do it no harm or good', () => {
  const fight = bench('A . . . b', { A: { statuses: ['crippled'] } });
  expect(fight.commands('dismount')).toEqual(['dismount@1,0']);
  expect(fight.do('dismount@1,0').fight.battle.turn.actions).toBe(0);
  fight.nextRound('s1').do('mount@A');
  expect(fight.fight.acting).toMatchObject({ id: 'A', pilot: 'A', state: 'active', acted: true });
  expect([fight.statuses('A'), fight.unit('s1').state]).toEqual([['crippled'], 'gone']);
});

test('at 0 HP in a hard suit the pilot is out, not dead', () => {
  const fight = ejected().turn('b').do('attack.0@s1', 11, 6);
  expect([fight.fight.pilots[0].fate, fight.fight.battle.outcome.won]).toEqual(['out', false]);
});

const beside = () =>
  ejected({ b: { plan: { armor: 2 } } })
    .do('move@7,0')
    .nextRound('s1');

test('a jockey must win an opposed check to climb on', () => {
  const fight = beside().do('jockey@b/damage', 5, 6);
  expect([fight.hurt('b'), fight.statuses('b')]).toEqual([0, []]);
});

test('once on, a jockey deals 4, adds 2 heat or Impairs each turn with no roll', () => {
  const fight = beside().do('jockey@b/damage', 6, 5).nextRound('s1').do('jockey@b/heat');
  fight.nextRound('s1').do('jockey@b/impair');
  expect([fight.hurt('b'), fight.unit('b').heat, fight.statuses('b')]).toEqual([
    4,
    2,
    ['jockeyed', 'impaired'],
  ]);
});

test('a jockey is carried along until it is thrown off', () => {
  const fight = beside().do('jockey@b/heat', 6, 5).turn('b').do('move@9,0');
  expect(fight.where('s1')).toBe('8,0');
  expect(fight.do('escape', 15, 2).statuses('s1')).toEqual([]);
});
