import { expect, test } from 'vitest';
import { passes } from '../../src/battle/checks.ts';
import { addHeat } from '../../src/battle/heat.ts';
import { addStatus } from '../../src/battle/status.ts';
import { BLADE, bench } from '../support/bench.ts';

const suffering = (status, map = 'A . . . . . b', more = {}) =>
  bench(map, { A: { statuses: [status], ...more } });
const inflict = (fight, id, status, terms) =>
  fight.act([], (it) => addStatus(it, fight.unit(id), status, terms));

test.each(['impaired', 'crippled', 'immobilized', 'stunned', 'jammed', 'vulnerable', 'volatile'])(
  "%s lasts to the end of its victim's next turn",
  (status) => {
    const fight = inflict(inflict(bench('A . b'), 'b', status), 'A', status).turn('b');
    expect([fight.statuses('A'), fight.statuses('b')]).toEqual([[status], [status]]);
    expect([fight.turn('A').statuses('A'), fight.statuses('b')]).toEqual([[status], []]);
    expect(fight.turn('b').statuses('A')).toEqual([]);
  },
);

test('a brief affliction does not cut short a lasting one', () => {
  expect(inflict(suffering('jammed'), 'A', 'jammed').turn('A').turn('A').statuses('A')).toEqual(['jammed']);
});

test('Impaired is +1 Difficulty on attacks and checks', () => {
  const fight = suffering('impaired');
  expect(fight.reasons('attack.0@b')).toEqual({ Impaired: -1 });
  fight.act([10, 1], (it) => expect(passes(it, fight.unit('A'), 'hull', 'test')).toBe(false));
});

test('a mech check adds the stat', () => {
  const fight = bench('A . b', { A: { stats: { hull: 2 } } });
  fight.act([8], (it) => expect(passes(it, fight.unit('A'), 'hull', 'test')).toBe(true));
  fight.act([8], (it) => expect(passes(it, fight.unit('A'), 'agility', 'test')).toBe(false));
});

test('Crippled halves Speed and forbids Boost', () => {
  const fight = suffering('crippled');
  expect([fight.commands('move'), fight.commands('boost')]).toEqual([['move@1,0', 'move@2,0'], []]);
});

test('Immobilized cannot move, but can act', () => {
  const fight = suffering('immobilized');
  expect([fight.commands('move'), fight.commands('boost'), fight.can('attack.0@b')]).toEqual([[], [], true]);
});

test('Prone gives attackers +1 Accuracy, and lasts until standing up, which costs the move', () => {
  const fight = inflict(bench('A . . . b'), 'b', 'prone');
  expect(fight.reasons('attack.0@b')).toEqual({ 'target Prone': 1 });
  expect(fight.turn('b').turn('b').commands('boost')).toEqual([]);
  expect([fight.do('stand').commands('move'), fight.can('boost@3,0')]).toEqual([[], true]);
});

test('a unit that has used part of its move cannot stand', () => {
  expect(inflict(bench('A . . . b').do('move@1,0'), 'A', 'prone').can('stand')).toBe(false);
});

test('Stunned has Evasion 5 and no reaction, and its turn passes by itself', () => {
  const fight = inflict(bench('. A b'), 'b', 'stunned').do('unarmed@b', 5, 1).do('move@0,0').do('end');
  expect([fight.hurt('b'), fight.questions, fight.fight.battle.round]).toEqual([1, [], 2]);
});

test('Shut Down is as Stunned, and immune to tech, whatever caused it', () => {
  const fight = inflict(bench('A . b', { b: { set: { heat: 3 } } }), 'b', 'shut-down');
  expect(fight.commands().filter((command) => command.includes('@b'))).toEqual(['attack.0@b']);
  expect([fight.preview('attack.0@b')[0].shots[0].attack.threshold, fight.unit('b').heat]).toEqual([5, 0]);
});

test('Jammed has no ranged or tech attacks and no reactions, but can fight in melee', () => {
  const fight = suffering('jammed', 'A b .', { guns: [{}, BLADE] });
  expect([fight.commands('attack'), fight.commands('invade')]).toEqual([['attack.1@b'], []]);
  expect(fight.turn('b').do('move@2,0').questions).toEqual([]);
});

test('every hit on a Vulnerable unit is critical, and the first each round deals critical damage', () => {
  const fight = bench('A . b', { A: { guns: [{}, {}] }, b: { statuses: ['vulnerable'] } });
  fight.do('attack.0@b', 10, 1, 4).do('attack.1@b', 10, 5, 1);
  expect([fight.hurt('b'), fight.unit('b').gear[0].condition]).toEqual([9, 'disabled']);
  expect(fight.nextRound('A').do('attack.0@b', 10, 1, 1).unit('b').gear[0].condition).toBe('damaged');
});

test('Volatile takes double heat, and when destroyed deals 2d6 to all adjacent', () => {
  const fight = bench('A . b c d', { b: { statuses: ['volatile'], set: { hp: 1 } } });
  expect(fight.act([], (it) => addHeat(it, fight.unit('b'), 2)).unit('b').heat).toBe(4);
  fight.do('attack.0@b', 10, 1, 3, 4);
  expect([fight.hurt('c'), fight.hurt('d')]).toEqual([7, 0]);
});

test('renewing a mark leaves effects in the order that a reloaded battle would find', () => {
  bench('A . b').act([], (fight) => {
    const unit = fight.battle.units[0];
    const order = () =>
      fight.listeners.sources.map(({ self }) => self.key).filter((key) => /^mark:/.test(key));
    for (const id of ['full-tilt', 'charge-armed']) addStatus(fight, unit, id);
    expect(order()).toEqual(['mark:full-tilt', 'mark:charge-armed']);
    addStatus(fight, unit, 'full-tilt');
    expect(order()).toEqual(['mark:charge-armed', 'mark:full-tilt']);
  });
});
