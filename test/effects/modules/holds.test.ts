import { expect, test } from 'vitest';
import { releaseHolds } from '../../../src/battle/grapple.ts';
import { codeAt } from '../../../src/board/board.ts';
import { onFoot, optionsAsked, under } from './under.ts';

const arena = under('holds');
const blade = { mounts: [['tactical-melee-weapon']] };
const hold = (battle, move, ...faces) => battle.answer('hold', move).do('unarmed@b/hold', 15, ...faces);

test('a hold is chosen before a melee attack on an adjacent enemy, with a hand free', () => {
  const holdsOf = (map, A) =>
    arena(map, { A })
      .commands()
      .filter((command) => command.endsWith('/hold'));
  expect(holdsOf('A b', {})).toEqual(['unarmed@b/hold']);
  expect(holdsOf('A b', blade)).toContain('attack.0@b/hold');
  expect(holdsOf('A . b', blade)).toEqual([]);
  expect(holdsOf('A b', { mounts: [...blade.mounts, ...blade.mounts] })).toEqual([]);
});

test.each([
  [3, blade],
  [6, {}],
  [8, { systems: ['manipulators'] }],
])('the die is a d%i by free hands', (sides, A) => {
  const battle = hold(arena('A b . .', { A }), 'shove', sides);
  expect(battle.events).toContainEqual(expect.objectContaining({ what: `hold (d${sides})`, face: sides }));
});

test('any move at or under the roll may be picked', () => {
  expect(optionsAsked(hold(arena('A b . .\n. h . .'), 'shove', 3))).toEqual([
    'shove',
    'ground',
    'slam',
    'throw',
  ]);
});

test('a hold deals no damage, even on a 20, and a miss does nothing', () => {
  const battle = arena('A b . .', { A: blade });
  expect(battle.preview('attack.0@b/hold')[0].mean).toBe(0);
  battle.do('unarmed@b/hold', 2).answer('hold', 'shove').do('attack.0@b/hold', 20, 1);
  expect([battle.hurt('b'), battle.where('b'), battle.statuses('b')]).toEqual([0, '3,0', []]);
});

test('Shove: Prone on 3 in 6 if it strikes anything', () => {
  expect(hold(arena('A b #'), 'shove', 1, 3).statuses('b')).toEqual(['prone']);
  expect(hold(arena('A b #'), 'shove', 1, 4).statuses('b')).toEqual([]);
});

test('Go to ground: both Prone, and Accuracy on the next attack only', () => {
  const battle = hold(arena('A b', { A: blade }), 'ground', 1);
  expect(battle.reasons('attack.0@b')).toEqual({ 'target Prone': 1, 'Upper Hand': 1 });
  expect(battle.do('attack.0@b', 2, 1, 1).statuses('A')).toEqual(['prone']);
});

test('Slam: a collision with terrain or a friend beside it, and the grapple holds', () => {
  const wall = hold(arena('A b #'), 'slam', 2, 5, 1);
  expect([wall.hurt('b'), codeAt(wall.fight.board, 2)]).toEqual([5, '%']);
  expect(wall.statuses('b')).toContain('grappled');
  const pair = hold(arena('A b c'), 'slam', 2, 4);
  expect([pair.hurt('b'), pair.hurt('c')]).toEqual([4, 4]);
});

test('Throw: Prone on 4 in 6, anyone it strikes on 2 in 6, and the grapple ends', () => {
  const thrown = (...faces) => {
    const battle = hold(arena('A b . . c').do('grapple@b', 15), 'throw', 3, ...faces);
    return [battle.where('b'), battle.statuses('b'), battle.statuses('c')];
  };
  expect(thrown(4, 2)).toEqual(['3,0', ['prone'], ['prone']]);
  expect(thrown(5, 3)).toEqual(['3,0', [], []]);
});

test('Joint lock: a 5 or 6 deals half, and less deals none', () => {
  expect(hold(arena('A b'), 'lock', 4, 4).hurt('b')).toBe(0);
  expect(hold(arena('A b'), 'lock', 4, 5, 6).hurt('b')).toBe(2);
  expect(hold(arena('A b'), 'lock', 4, 6, 6).hurt('b')).toBe(3);
});

test('a held arm cannot use its weapon until the grapple ends', () => {
  const battle = hold(arena('A b').answer('hold-limb', 'right-arm'), 'lock', 4, 1).turn('b');
  expect(battle.can('attack.0@A')).toBe(false);
  expect(battle.act([], (fight) => releaseHolds(fight, battle.unit('A'))).can('attack.0@A')).toBe(true);
});

test('Pin: Prone, with a limb held for each hand; held legs are Crippled', () => {
  const battle = hold(arena('A b').answer('hold-limb', 'legs', 'left-arm'), 'pin', 5);
  expect(battle.statuses('b').toSorted()).toEqual([
    'crippled',
    'grappled',
    'held-left-arm',
    'held-legs',
    'immobilized',
    'prone',
  ]);
});

test('a pin works on foot too', () => {
  const battle = onFoot(arena('A . b', { b: { class: 'hard-suit' } }), '1,0');
  const [command] = battle.commands().filter((one) => one.endsWith('@b/hold'));
  expect(battle.answer('hold', 'pin').do(command, 18, 5).statuses('b')).toContain('prone');
});

test('Crush: a pin, and a full hit on the part that the victim picks', () => {
  const battle = hold(arena('A b').answer('crushed', 'right-arm'), 'crush', 6, 5, 1);
  expect(battle.questions.at(-1)).toMatchObject({ kind: 'crushed', side: 'enemy' });
  expect([battle.hurt('b'), battle.gear('b', 'assault-rifle').condition]).toEqual([5, 'disabled']);
  expect(battle.statuses('b')).toEqual(expect.arrayContaining(['prone', 'grappled', 'held-right-arm']));
});
