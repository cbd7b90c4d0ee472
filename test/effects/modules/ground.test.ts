import { expect, test } from 'vitest';
import { aim } from '../../../src/battle/attack/aim.ts';
import { wieldedProfiles } from '../../../src/battle/attack/profile.ts';
import { shove } from '../../../src/battle/placing.ts';
import { imagine } from '../../../src/battle/roster.ts';
import { addStatus } from '../../../src/battle/status.ts';
import { codeAt } from '../../../src/board/board.ts';
import { onFoot, sheetOf, under } from './under.ts';

const arena = under('ground');
const blade = { mounts: [['tactical-melee-weapon']] };
const facing = (step) => ({ class: 'dummy', set: { facing: step } });
const knock = (battle, id, ...faces) =>
  battle.act(faces, (fight) => shove(fight, battle.unit(id), battle.unit('A'), 2, battle.unit('A')));

test('reinforced cover stops three attacks, hit or miss, and each step shows on the map', () => {
  const battle = arena('A . . r b');
  const after = (...faces) => codeAt(battle.do('attack.0@b', ...faces).nextRound('A').fight.board, 3);
  expect([after(2, 1, 1), after(18, 1, 1, 3), after(2, 1)]).toEqual(['h', 'l', '.']);
  expect(battle.reasons('attack.0@b')).toEqual({});
});

test('the cover that a shooter leans over is not worn', () => {
  expect(arena('A h . l b').do('attack.0@b', 2, 1).fight.board.terrain).toBe('.h...');
});

test('infantry wear no cover', () => {
  const battle = arena('A . h b', { A: { set: { kind: 'squad' } } }).do('attack.0@b', 2, 1, 1);
  expect(codeAt(battle.fight.board, 2)).toBe('h');
});

test.each([
  [-1, {}],
  [99, {}],
  [100, { flanking: 1 }],
  [-99, { flanking: 1 }],
  [1, { 'from behind': 1 }],
])('a target facing %i is attacked with %j', (step, reasons) => {
  expect(arena('A . b', { b: facing(step) }).reasons('attack.0@b')).toEqual(reasons);
});

test('high ground is +1 Accuracy, and adds nothing to a flank', () => {
  const levels = '1 0 0';
  expect(arena('A . b', {}, { levels }).reasons('attack.0@b')).toEqual({ 'high ground': 1 });
  expect(arena('A . b', { b: facing(100) }, { levels }).reasons('attack.0@b')).toEqual({ flanking: 1 });
});

test('a target faces its last move', () => {
  const battle = arena('A . b .', {}, { first: 'b' }).do('move@3,0').turn('A');
  expect(battle.reasons('attack.0@b')).toEqual({ 'from behind': 1 });
});

test.each([
  [3, 'disabled'],
  [4, 'working'],
])('from behind the attacker picks the part: on a %i its gear is %s', (face, condition) => {
  const b = { mounts: [['assault-rifle'], ['pistol']], set: { facing: 1 } };
  const battle = arena('A . b', { b }).do('attack.0@b/at-left-arm', 10, 1, 2, face);
  expect(battle.gear('b', 'pistol').condition).toBe(condition);
  expect(battle.gear('b', 'assault-rifle').condition).toBe('working');
});

test('an unaware target has a part picked too, with no Accuracy', () => {
  const battle = arena('A . b', { b: { class: 'dummy', statuses: ['stunned'] } }).do('attack.0@b', 10, 2, 1);
  expect(battle.gear('b', 'assault-rifle').condition).toBe('disabled');
});

test('a fall of any height is one hit, and walking down is no fall', () => {
  const levels = '2 2 0 0';
  expect(knock(arena('A b . .', {}, { levels }), 'b', 4).hurt('b')).toBe(4);
  expect(arena('A . . . . b', {}, { levels: '2 0 0 0 0 0' }).do('move@1,0').hurt('A')).toBe(0);
});

test('on foot a fall is a hit of strain for each level', () => {
  const battle = onFoot(arena('A . . . . b', {}, { levels: '2 2 0 0 0 0' }), '1,0');
  knock(battle, battle.fight.acting.id, 2, 3);
  expect(sheetOf(battle).strain).toBe(5);
});

test('a flier knocked Prone falls', () => {
  const battle = arena('A . b', { b: { class: 'dummy', statuses: ['flying'] } });
  expect(battle.act([5], (fight) => addStatus(fight, battle.unit('b'), 'prone')).hurt('b')).toBe(5);
});

test('after a Boost the first melee attack deals an extra hit, and the second does not', () => {
  const battle = arena('A . . . . . b', { A: blade }).do('boost@5,0').do('unarmed@b', 15, 2, 4);
  expect(battle.hurt('b')).toBe(6);
  expect(battle.do('overcharge').do('unarmed@b', 15, 2).hurt('b')).toBe(8);
  expect(arena('A . b').do('move@1,0').do('unarmed@b', 15, 2).hurt('b')).toBe(2);
});

test('running into a mech is a hit to both, and one more to the one that stood still', () => {
  const battle = arena('A . . . . . b .').do('boost@5,0').do('ram@b', 15, 2, 3, 4);
  expect([battle.hurt('b'), battle.hurt('A')]).toEqual([5, 4]);
});

test.each([
  [4, '%'],
  [5, '#'],
])('knocked into a wall it takes a hit, and a %i leaves %s', (face, code) => {
  const battle = knock(arena('A b #'), 'b', 3, face);
  expect([battle.hurt('b'), codeAt(battle.fight.board, 2)]).toEqual([3, code]);
});

test('terrain smaller than the mech does it no harm', () => {
  const battle = arena('A b . h\n. . . h', { b: { class: 'dummy', set: { size: 2 } } });
  expect(knock(battle, 'b').hurt('b')).toBe(0);
});

test('self-destruct deals 4d6 within 2, half on a check, and the pilot dies', () => {
  const battle = arena('A b c d B').answer('self-destruct', 'yes').do('self-destruct', 3, 3, 3, 4, 2, 15);
  expect(['b', 'c', 'd'].map((id) => battle.hurt(id))).toEqual([13, 6, 0]);
  expect([battle.unit('A').state, sheetOf(battle).fate]).toEqual(['destroyed', 'dead']);
});

test('self-destruct is advised against, costs nothing to refuse, and is not for the enemy', () => {
  const battle = arena('A b', { b: blade }).do('self-destruct');
  expect([sheetOf(battle).fate, battle.fight.battle.turn.actions]).toEqual(['ready', 2]);
  expect(battle.turn('b').can('self-destruct')).toBe(false);
});

test('a move is previewed with the facing that it would leave', () => {
  const { fight } = arena('. A . b');
  const [unit, enemy] = [fight.unit('A'), fight.unit('b')];
  const reasons = () => aim(fight, wieldedProfiles(fight, enemy)[0], unit).reasons;
  expect([imagine(unit, 0, 1, reasons), reasons()]).toEqual([[{ why: 'from behind', amount: 1 }], []]);
});
