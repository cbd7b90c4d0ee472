import { expect, test } from 'vitest';
import { decidingSide, findCommand } from '../../src/battle/commands.ts';
import { addStatus } from '../../src/battle/status.ts';
import { grantActions, interject } from '../../src/battle/turn.ts';
import { bench, gadget } from '../support/bench.ts';

const acting = (fight) => fight.fight.acting?.id;

test('sides alternate, each picking who goes, and the larger side finishes the round', () => {
  const fight = bench('A B C . . . d');
  expect(acting(fight.do('end'))).toBe('d');
  expect([acting(fight.do('end')), decidingSide(fight.fight)]).toEqual([undefined, 'squad']);
  expect(findCommand(fight.fight, 'activate@A')).toBeUndefined();
  expect(acting(fight.do('activate@C').do('end'))).toBe('B');
  expect([fight.do('end').fight.battle.round, decidingSide(fight.fight)]).toEqual([2, 'squad']);
});

test('a turn has two short actions or one long', () => {
  const fight = bench('A . . b', { A: { set: { heat: 1 } } });
  expect(fight.can('stabilize')).toBe(true);
  expect(fight.do('lock-on@b').can('stabilize')).toBe(false);
  expect(fight.do('scan@b').commands('attack')).toEqual([]);
});

test('the same action twice needs Overcharge', () => {
  const fight = bench('A . . b c').do('lock-on@b');
  expect(fight.can('lock-on@c')).toBe(false);
  expect(fight.do('overcharge').can('lock-on@c')).toBe(true);
});

test('one Overcharge repeats one action, not two', () => {
  const fight = bench('A . . b').do('attack.0@b', 1).do('overcharge').do('attack.0@b', 1);
  expect([fight.can('attack.0@b'), fight.can('scan@b')]).toEqual([false, true]);
});

test('two Attacks may use two mounts', () => {
  const fight = bench('A . . b', { A: { guns: [{}, {}] } }).do('attack.0@b', 1);
  expect(fight.commands('attack')).toEqual(['attack.1@b']);
});

test('firing at the ground is an Attack with that mount, and searching is a Scan', () => {
  expect(bench('l A . . b').do('bombard.0@0,0', 1).can('attack.0@b')).toBe(false);
  expect(bench('A . . b').do('search').can('scan@b')).toBe(false);
});

test('a protocol costs nothing, and comes first in the turn', () => {
  const start = () => bench('A . . b', { A: { fitted: [gadget(() => {}, { cost: 'protocol' })] } });
  const declared = start().do('act.1');
  expect([declared.fight.battle.turn.actions, declared.can('act.1')]).toEqual([2, false]);
  expect(start().do('move@1,0').can('act.1')).toBe(false);
  expect(start().do('scan@b').can('act.1')).toBe(false);
});

test('no effect triggers from its own result', () => {
  let heard = 0;
  const afflicting = ({ fight, unit }) => ++heard && addStatus(fight, unit, 'crippled');
  const fight = bench('A . b', { A: { fitted: [{ code: { against: { afflicting } } }] } });
  fight.act([], (it) => addStatus(it, fight.unit('A'), 'impaired'));
  expect(heard).toBe(1);
});

test('reserves arrive at the start of their round, and the battle waits for them', () => {
  const fight = bench('A . . b', { b: { set: { hp: 1 } } });
  fight.fight.battle.reserves = [{ round: 2, unit: { ...structuredClone(fight.unit('b')), id: 'c', at: 2 } }];
  expect(fight.do('attack.0@b', 10, 1).fight.battle.outcome).toBeUndefined();
  expect(fight.do('end').where('c')).toBe('2,0');
});

const lend = ({ fight }) => interject(fight, fight.unit('B'), { actions: 1, move: 2 });
const lending = (system = gadget(lend)) => bench('A . . . . . c\nB . . . . . .', { A: { fitted: [system] } });

test('an interrupted turn goes on where it stopped, and the other unit keeps its own', () => {
  const fight = lending().do('move@1,0').do('scan@c');
  const before = structuredClone(fight.fight.battle.turn);
  fight.do('act.1');
  expect([fight.can('move@2,1'), fight.can('move@3,1')]).toEqual([true, false]);
  fight.do('move@2,1').do('undo').do('lock-on@c').do('end');
  expect(fight.fight.battle.turn).toEqual(before);
  expect([fight.unit('B').acted, findCommand(fight.fight, 'undo')]).toEqual([false, undefined]);
});

test('an interrupted turn can still be granted actions', () => {
  const fight = lending(gadget((self) => [lend(self), grantActions(self.fight, self.unit)]));
  expect(fight.do('act.1').do('end').fight.battle.turn.actions).toBe(3);
});

test('statuses are timed by proper turns, not by interruptions', () => {
  const fight = lending().do('act.1');
  fight.act([], (it) => ['A', 'B'].map((id) => addStatus(it, fight.unit(id), 'impaired')));
  fight.turn('B').turn('c');
  expect([fight.statuses('A'), fight.statuses('B')]).toEqual([['impaired'], []]);
});

test('a unit may act as the turn of another ends, and that turn then stays ended', () => {
  const fight = lending({ code: { own: { turnEnd: lend } } });
  expect(acting(fight.do('end'))).toBe('B');
  expect(acting(fight.do('end'))).toBe('c');
});
