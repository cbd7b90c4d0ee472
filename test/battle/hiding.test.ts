import { expect, test } from 'vitest';
import { addStatus, endStatus } from '../../src/battle/status.ts';
import { bench, gadget } from '../support/bench.ts';

const HIDDEN = { statuses: ['hidden'] };
const lurking = (map, b = {}, options = {}) => bench(map, { b: { ...HIDDEN, ...b } }, options);
const isHidden = (fight, id = 'b') => fight.statuses(id).includes('hidden');

test('Hide needs cover, no enemy adjacent, and an Agility check', () => {
  expect(['A . . b', 'h A b', 'A h . b'].map((map) => bench(map).can('hide'))).toEqual([false, false, true]);
  const tries = (face) => isHidden(bench('A h . b', { A: { stats: { agility: 2 } } }).do('hide', face), 'A');
  expect([7, 8].map(tries)).toEqual([false, true]);
});

test('a hidden unit cannot be targeted, round after round', () => {
  const fight = bench('A h . b').do('hide', 10).nextRound('A').turn('b');
  expect(fight.commands().filter((command) => command.includes('@A'))).toEqual([]);
});

test('attacking ends it, with a weapon or with a system', () => {
  const grenade = { effects: [{ on: 'use', target: 'cell', range: 5, damage: '2' }], id: 'grenade' };
  const ready = () => lurking('A . h b', { fitted: [grenade] }, { first: 'b' });
  expect(isHidden(ready().do('attack.0@A', 1))).toBe(false);
  expect(isHidden(ready().do('system-grenade.1@0,0'))).toBe(false);
});

test('leaving cover ends it, even on the way to more', () => {
  const moved = (map) => isHidden(lurking(map, {}, { first: 'b' }).do('move@4,0'));
  expect(moved('b . . . . . . A\nh h h h h . . .')).toBe(true);
  expect(moved('b . . . . . . A\nh . . . h . . .')).toBe(false);
});

test('losing the cover, or taking off from it, ends it', () => {
  expect(isHidden(lurking('A l b').do('bombard.0@1,0', 4))).toBe(false);
  expect(isHidden(lurking('A . h b', { plan: { flies: true } }, { first: 'b' }).do('take-off'))).toBe(false);
});

test('a search finds those within 5', () => {
  const fight = bench('A . . . . b c\n. . . . . h h', { b: HIDDEN, c: HIDDEN }).do('search');
  expect([isHidden(fight), isHidden(fight, 'c')]).toEqual([false, true]);
});

test('an enemy that walks or lands beside it finds it, and so does an area attack', () => {
  expect(isHidden(lurking('A . . b h').do('move@2,0'))).toBe(false);
  expect(isHidden(lurking('A . . b h').do('eject@2,0'))).toBe(false);
  const fight = bench('A . . c b h', { A: { guns: [{ area: { shape: 'blast', size: 1 } }] }, b: HIDDEN });
  expect(fight.preview('attack.0@c')).toHaveLength(1);
  expect(fight.do('attack.0@c', 1, 10, 3).hurt('b')).toBe(3);
});

test('walking into a hidden enemy stops short, and costs only the ground covered', () => {
  const fight = lurking('A . b . .\nX X h X X').do('move@4,0');
  expect([fight.where('A'), isHidden(fight), fight.fight.battle.turn.spent]).toEqual(['1,0', false, 1]);
});

test('the picture follows the status, whatever gives or ends it', () => {
  const fight = bench('A . h b').act([], (it) => addStatus(it, it.unit('b'), 'hidden'));
  fight.act([], (it) => endStatus(it, it.unit('b'), 'hidden'));
  const seen = fight.events.filter(({ only }) => only === 'squad').map(({ type }) => type);
  expect(seen).toEqual(['vanished', 'appeared']);
});

test("the squad's commands are the same wherever a hidden enemy is, and whether or not it is there", () => {
  const A = {
    guns: [{ area: { shape: 'blast', size: 2 } }],
    fitted: [{ effects: [{ on: 'use', target: 'cell', range: 6, deploy: 'dummy' }] }],
  };
  const listed = (top) => bench(`${top}\n. h h h h c`, { A, b: HIDDEN }).commands();
  for (const top of ['A . b . . .', 'A . . . b .']) expect(listed(top)).toEqual(listed('A . . . . .'));
});

test('nothing that a hidden enemy does, or has done to it by its own side, reaches the squad', () => {
  const aid = gadget(({ fight }, { target }) => addStatus(fight, target, 'braced'), {
    target: { kind: 'ally' },
  });
  const specs = { b: { ...HIDDEN, set: { heat: 2 }, fitted: [gadget(() => {})] }, c: { fitted: [aid] } };
  const fight = bench('A . . . . . . . b ^ c\n. . . . . . . . h h .', specs);
  fight.events.length = 0;
  fight.turn('b').do('move@9,0', 15).do('act.1').do('stabilize', 10).turn('c').do('act.1@b').nextRound('A');
  expect(isHidden(fight)).toBe(true);
  expect(JSON.stringify(fight.events.filter(({ only }) => only !== 'enemy'))).not.toContain('"b"');
});
