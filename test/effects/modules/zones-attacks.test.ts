import { expect, test } from 'vitest';
import { destroy } from '../../../src/battle/breach.ts';
import { winsContest } from '../../../src/battle/checks.ts';
import { hurtGear } from '../../../src/battle/gear.ts';
import { structureOf } from '../../../src/effects/modules/zones/structure.ts';
import { onFoot, optionsAsked, sheetOf, under } from './under.ts';

const arena = under('zones');
const onGround = under('zones', 'ground');
const DUEL = 'A . . a';
const frail = { stats: {}, figures: { hp: 4 } };

/** The dummy's torso has 21, and each limb 9. The blank frame's has 20, and each limb 6. */
const parts = (battle, id = 'a') =>
  ['torso', 'left-arm', 'right-arm', 'legs'].map((part) => structureOf(battle.unit(id), part));

test('a sure hit rolls no d20, deals half rounded down, and lands where the target likes', () => {
  expect(parts(arena(DUEL).do('attack.0@a/sure', 5))).toEqual([21, 7, 9, 9]);
});

test("a roll that beats the target's deals it all to the part that the attacker picks", () => {
  expect(parts(arena(DUEL).do('attack.0@a', 4, 3, 5))).toEqual([16, 9, 9, 9]);
  expect(parts(arena(DUEL).do('attack.0@a/at-legs', 4, 3, 5))).toEqual([21, 9, 9, 4]);
  expect(arena(DUEL).do('attack.0@a', 18, 19).hurt('a')).toBe(0);
});

test('the chance shown is that of the two rolls, and only the torso counts towards a kill', () => {
  const battle = arena(DUEL, { a: { figures: { hp: 1 } } });
  expect(battle.preview('attack.0@a')[0].shots[0].hit).toBeCloseTo(190 / 400);
  expect(battle.preview('attack.0@a')[0].kill).toBeGreaterThan(0.47);
  expect(battle.preview('attack.0@a/at-legs')[0].kill).toBe(0);
});

test("a Reliable weapon's miss lands where the target likes, and so is no part of the chance to kill", () => {
  const battle = arena(DUEL, { a: { figures: { hp: 12 }, set: { hp: 1 } } });
  const [{ kill, shots }] = battle.preview('attack.0@a');
  expect(kill).toBeCloseTo(shots[0].hit);
  expect(parts(battle.do('attack.0@a', 2, 19))).toEqual([1, 2, 4, 4]);
});

test('Difficulty keeps the lower of two d20, and Accuracy the higher', () => {
  expect(
    arena(DUEL, { A: { statuses: ['impaired'] } })
      .do('attack.0@a', 18, 4, 10)
      .hurt('a'),
  ).toBe(0);
  expect(
    arena(DUEL, { a: { statuses: ['prone'] } })
      .do('attack.0@a', 4, 18, 10, 3)
      .hurt('a'),
  ).toBe(3);
});

test('a tie is a standstill: nothing lands, and each pilot gains a feeling for the other', () => {
  const battle = arena(DUEL, { a: { level: 0, figures: { evasion: 10 } } }).do('attack.0@a', 9, 9, 1, 3);
  expect(battle.hurt('a')).toBe(0);
  expect(sheetOf(battle).feelings).toEqual([{ kind: 'love', about: 'a' }]);
  expect(sheetOf(battle, 'a').feelings).toEqual([{ kind: 'fear', about: 'A' }]);
});

test('a push breaks a tie before it becomes a standstill', () => {
  const battle = under('zones', 'pushes')(DUEL).answer('push', 'strain').do('attack.0@a', 9, 9, 4);
  expect([battle.hurt('a'), sheetOf(battle).feelings]).toEqual([4, []]);
});

/** Both sides roll at +0. */
const defending = (...answers) =>
  under('zones', 'pushes')(
    DUEL,
    { A: { figures: { evasion: 10 } }, a: { figures: { aim: 0 } } },
    { first: 'a' },
  ).answer('push', ...answers);

test('a defender who is 1 short may push to a standstill, which stops the attack', () => {
  const battle = defending('strain').do('attack.0@A', 10, 9, 2);
  expect(battle.questions[0].text).toMatch(/defence .* 1 short .* standstill/);
  expect([battle.hurt('A'), sheetOf(battle).strain, sheetOf(battle).feelings.length]).toEqual([0, 1, 1]);
  expect(defending('no').do('attack.0@A', 10, 9, 4).hurt('A')).toBe(4);
});

test('a defender who pushes a tie wins it, and there is no standstill', () => {
  const battle = defending('strain').do('attack.0@A', 9, 9);
  expect([battle.hurt('A'), sheetOf(battle).strain, sheetOf(battle).feelings]).toEqual([0, 1, []]);
});

test('a defender pays both prices for 2, and is not asked when 3 short or ahead', () => {
  const battle = defending('equipment').answer('push-equipment', 'gear-0').do('attack.0@A', 11, 9, 1, 2);
  expect([battle.hurt('A'), sheetOf(battle).strain, sheetOf(battle).collateral.length]).toEqual([0, 1, 1]);
  expect(defending().do('attack.0@A', 12, 9, 4).do('attack.0@A', 8, 9).questions).toEqual([]);
});

test('an attacker may answer the push of an enemy pilot, and each side pushes once', () => {
  const battle = under('zones', 'pushes')(DUEL, { a: { level: 0, figures: { evasion: 10 } } });
  battle.answer('push', 'strain', 'strain').do('attack.0@a', 10, 9, 4);
  expect([battle.questions.map(({ pilot }) => pilot), battle.hurt('a')]).toEqual([['a', 'A'], 4]);
});

test('a defender may push in an opposed check too', () => {
  const battle = defending('strain');
  const contest = { stat: 'hull', against: 'hull', purpose: 'test' };
  battle.act([10, 9, 2], (fight) =>
    expect(winsContest(fight, battle.unit('a'), battle.unit('A'), contest)).toBe(false),
  );
});

test('the pilot of a destroyed mech gets clear on the same d20, with no Accuracy die', () => {
  const battle = arena('A B . a');
  sheetOf(battle).expertise = [{ name: 'Running', field: 'athletics' }];
  battle.act([3, 8], (fight) => destroy(fight, battle.unit('A')));
  expect(battle.events.find(({ what }) => what === 'getting clear')).toMatchObject({
    total: 10,
    success: true,
  });
});

test('HP that is paid as a price comes off the torso', () => {
  const battle = arena('A . . a\n. . . .', { A: { frame: 'hydra' } });
  expect(battle.do(battle.commands('shed')[0]).hurt('A')).toBe(2);
});

test('a natural 1 fails even against a lower total', () => {
  const battle = under('zones', 'fumbles')(DUEL, { A: { figures: { aim: 9 } } }).do('attack.0@a', 1, 2);
  expect(parts(battle)[0]).toBe(21);
  expect(battle.gear('A', 'assault-rifle').condition).toBe('disabled');
});

test('a gun reaches the whole field, but only along a line of sight', () => {
  const far = arena(`A ${'. '.repeat(22)}a`);
  expect(far.reasons('attack.0@a')).toEqual({ 'long range': -1 });
  expect(arena('A . # a').commands('attack')).toEqual([]);
});

test('a weapon deals a hit for every 4 points of its average, and armor comes off each', () => {
  const specs = { A: { mounts: [['heavy-machine-gun']] }, a: { figures: { armor: 1 } } };
  const battle = arena(DUEL, specs);
  expect(battle.preview('attack.0@a')[0].shots[0].attack.profile.damage).toBe('3d6');
  expect(battle.do('attack.0@a', 15, 15, 2, 4, 5, 2).hurt('a')).toBe(8);
});

test('damage beyond a part is lost, its gear goes with it, and it cannot be picked again', () => {
  const battle = arena(DUEL, { a: { figures: { hp: 9 } } }).do('attack.0@a/at-right-arm', 9, 2, 6);
  expect(parts(battle)).toEqual([7, 4, 0, 4]);
  expect(battle.gear('a', 'assault-rifle').condition).toBe('destroyed');
  expect(battle.can('attack.0@a/at-right-arm')).toBe(false);
});

test("losing the torso ends a mech, and a pilot's has no Critical to fall back on", () => {
  expect(
    arena('A . a b', { a: { figures: { hp: 4 } } })
      .do('attack.0@a', 9, 2, 3)
      .unit('a').state,
  ).toBe('destroyed');
  const battle = arena('A B . a', { A: frail }, { first: 'a' }).do('attack.0@A', 9, 2, 4, 5);
  expect(battle.unit('A').state).toBe('disabled');
});

test('a mounted system that is destroyed deals a hit to its part', () => {
  const battle = arena(DUEL);
  battle.act([4], (fight) =>
    hurtGear(fight, battle.unit('A'), battle.gear('A', 'assault-rifle'), undefined, 'destroyed'),
  );
  expect(parts(battle, 'A')).toEqual([20, 6, 2, 6]);
});

test('a pilot places a sure hit by Guard, and is asked before a part is given up', () => {
  const guarded = arena(DUEL).do('guard/legs').turn('a').do('attack.0@A/sure', 6);
  expect([parts(guarded, 'A'), guarded.questions]).toEqual([[20, 6, 6, 3], []]);
  const asked = arena(DUEL, {}, { first: 'a' }).answer('place-hit', 'torso');
  asked.do('attack.0@A/sure', 6).do('attack.0@A/sure', 6);
  expect(optionsAsked(asked)).toEqual(['torso', 'left-arm', 'right-arm', 'legs']);
  expect(parts(asked, 'A')).toEqual([17, 3, 6, 6]);
});

test('a rest restores the limbs that are left, and a repair refits a lost one with its gear', () => {
  const battle = arena(DUEL, {}, { first: 'a' }).do('attack.0@A/sure', 4).do('attack.0@A/at-limb', 9, 2, 6);
  expect(parts(battle.rest(), 'A')).toEqual([20, 6, 0, 6]);
  expect(parts(battle.repair('A.refit-right-arm'), 'A')).toEqual([20, 6, 6, 6]);
  expect([battle.gear('A', 'assault-rifle').condition, battle.unit('A').repairs]).toEqual(['working', 3]);
});

test('a blast covers two cells around its target, and a rolled one lands by the die', () => {
  const battle = arena('A . . . . a . b c', { A: { mounts: [['mortar']] } });
  expect(battle.commands('attack.0@a')).toEqual(['attack.0@a', 'attack.0@a/sure']);
  battle.do('attack.0@a', 9, 9, 2, 4, 6, 9, 9, 2, 1);
  expect([parts(battle), battle.hurt('b'), battle.hurt('c')]).toEqual([[21, 9, 9, 5], 4, 0]);
});

test('an arc fans four cells forward, and a rolled one deals in full to a part that the die picks', () => {
  const open = '. . . . . . .';
  const battle = arena(`${open}\n. . . . b . .\n${open}\nA . . a . c .\n${open}\n${open}\n. . . . d . .`, {
    A: { mounts: [['catalyst-pistol']] },
  });
  expect(battle.commands('attack.0@a')).toEqual(['attack.0@a', 'attack.0@a/sure']);
  expect(
    battle
      .preview('attack.0@a')
      .map(({ target }) => target.id)
      .sort(),
  ).toEqual(['a', 'b']);
  battle.do('attack.0@a', 9, 2, 5, 4, 9, 2, 1);
  expect([parts(battle, 'b'), parts(battle)]).toEqual([
    [21, 4, 9, 9],
    [16, 9, 9, 9],
  ]);
});

test('between a mech and a person on foot it takes 15, and there is no sure hit', () => {
  const battle = onFoot(arena('A . . a\n. . . .'), '1,0');
  expect(battle.can('attack.0@a/sure')).toBe(false);
  expect(battle.do('attack.0@a', 14).hurt('a')).toBe(0);
  expect(battle.do('attack.0@a', 15).hurt('a'), 'an infantry weapon deals 1').toBe(1);
});

test("a person on foot who takes a mech's damage dies", () => {
  const battle = onFoot(arena('A . . a\nB . . .'), '1,0');
  const { id } = battle.fight.acting;
  battle.turn('a').do(`attack.0@${id}/sure`, 13).do(`attack.0@${id}`, 14, 2);
  expect([battle.unit(id).state, sheetOf(battle).fate]).toEqual(['destroyed', 'dead']);
});

test('a shot kills one member of a squad, and a blast all of them', () => {
  const squad = { class: 'rifle-squad' };
  expect(arena(DUEL, { a: squad }).do('attack.0@a', 15, 6).hurt('a')).toBe(2);
  const shelled = arena('A . . . a . . . b', { A: { mounts: [['mortar']] }, a: squad }).do(
    'attack.0@a',
    15,
    15,
    1,
  );
  expect(shelled.unit('a').state).toBe('destroyed');
});

test('a vehicle has a body and a drive', () => {
  const battle = arena(DUEL, { a: { set: { kind: 'vehicle' } } });
  expect(battle.commands('attack')).toEqual(['attack.0@a', 'attack.0@a/sure', 'attack.0@a/at-legs']);
});

test('a drone must be rolled against, and one hit destroys it', () => {
  const battle = arena('A . a b', { a: { set: { kind: 'drone' } } });
  expect(battle.commands('attack.0@a')).toEqual(['attack.0@a']);
  expect(battle.do('attack.0@a', 9, 2, 1).unit('a').state).toBe('destroyed');
});

test('from a flank or from high ground a sure hit is full, and the target still places it', () => {
  expect(parts(onGround('A\n.\na').do('attack.0@a/sure', 5))).toEqual([21, 4, 9, 9]);
  expect(parts(onGround(DUEL, {}, { levels: '1 0 0 0' }).do('attack.0@a/sure', 5))).toEqual([21, 4, 9, 9]);
});

test('the preview sets the roll beside the sure hit, and shows what an edge or a speed does to them', () => {
  const wordsFor = (battle, command) => {
    const [{ shots }] = battle.preview(command);
    return shots[0].words(shots);
  };
  expect(wordsFor(onGround(DUEL), 'attack.0@a').slice(0, 2)).toEqual([
    expect.stringMatching(/^● Roll 48%: torso ~/),
    '○ Sure: half, its pick ~1.5',
  ]);
  expect(wordsFor(onGround('a . . A'), 'attack.0@a/sure-at-legs').slice(1)).toEqual([
    '● Sure: full, legs ~3.5',
    'Edge: from behind',
  ]);
  const fast = onGround(DUEL, { a: { statuses: ['full-speed'] } });
  expect(wordsFor(fast, 'attack.0@a')).toContain('No sure hit: full speed');
});

test('surprise gives the choice of part, and from behind both edges stack', () => {
  const stunned = onGround(DUEL, { a: { statuses: ['stunned'] } });
  expect(parts(stunned.do('attack.0@a/sure', 5))).toEqual([19, 9, 9, 9]);
  expect(parts(onGround('a . . A').do('attack.0@a/sure-at-legs', 5))).toEqual([21, 9, 9, 4]);
});

test.each([
  ['l', 1],
  ['h', 2],
  ['r', 3],
])('cover %s stops %i attacks outright', (code, count) => {
  const battle = onGround(`A . ${code} a`);
  for (let shot = 0; shot < count; shot++) battle.do('attack.0@a').turn('A');
  expect(parts(battle)).toEqual([21, 9, 9, 9]);
  expect(battle.do('attack.0@a', 9, 2, 4).hurt('a')).toBe(4);
});

test('a self-destruct rolls the dice of every part', () => {
  const battle = onGround('A a . . B', { a: { figures: { hp: 99 } } }).answer('self-destruct', 'yes');
  expect(battle.do('self-destruct', ...Array(11).fill(2), 1, 1).hurt('a')).toBe(22);
});

test('after going to ground, a sure hit is full', () => {
  const battle = under('zones', 'holds')('A a').answer('hold', 'ground').do('unarmed@a/hold', 9, 2, 1);
  expect(parts(battle.do('attack.0@a/sure', 5))).toEqual([21, 4, 9, 9]);
});

test('a stunt is one opposed roll, and its hit lands on the part named', () => {
  const battle = under('zones', 'stunts')('A a').do('stunt@a/leap-right-arm', 9, 8, 4);
  expect(parts(battle)).toEqual([21, 9, 5, 9]);
});
