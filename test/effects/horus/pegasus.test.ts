import { expect, test } from 'vitest';
import { isScanned } from '../../../src/battle/actions/electronics.ts';
import { hide } from '../../../src/battle/hiding.ts';
import { arena } from '../../support/arena.ts';

const pegasus = (drawing = 'A . . b') => arena(drawing, { A: { frame: 'pegasus' } });

test('a Pegasus deals average damage, rounded up', () => {
  expect(pegasus().do('attack.0@b', 12).hurt('b')).toBe(4);
});

test('the Omnigun needs no roll or sight, once a turn', () => {
  const fight = pegasus('A # . b').do('omnigun@b');
  expect([fight.hurt('b'), fight.can('omnigun@b')]).toEqual([4, false]);
});

test('It Is Written makes one turn sure, and the Omnigun deal 6 from then on', () => {
  const fight = pegasus().do('it-is-written').do('attack.0@b').nextRound('A').do('omnigun@b');
  expect(fight.hurt('b')).toBe(10);
  expect(fight.preview('attack.0@b')[0].shots[0].hit).toBeLessThan(1);
});

test('the Mimic Gun trades range for damage each round', () => {
  const fight = arena('A . . . b', { A: { mounts: [['mimic-gun']] } }, { dice: [1] });
  expect(fight.can('attack.0@b')).toBe(false);
  expect(fight.nextRound('A', 2).do('attack.0@b', 12).hurt('b')).toBe(8);
});

test('the Autogun fires at the nearest enemy as the turn ends, unless it has fired', () => {
  const fight = arena('A . b c', { A: { mounts: [['autogun']] } }).turn('A', 12);
  fight.do('attack.0@c', 12).turn('b');
  expect([fight.hurt('b'), fight.hurt('c')]).toEqual([3, 3]);
});

test('Hunter Lock adds 2 once a turn, and holds to its quarry', () => {
  const mounts = [['assault-rifle'], ['assault-rifle']];
  const fight = arena('A . b c', { A: { mounts, systems: ['hunter-lock'] } }).do('hunter-lock.2@b');
  expect(fight.do('attack.0@b', 12, 1).do('attack.1@b', 12, 1).hurt('b')).toBe(4);
  expect(fight.nextRound('A').commands('hunter-lock')).toEqual([]);
});

test('the Eye of HORUS finds and Scans within sensors', () => {
  const fight = arena('A . # b . . . . . . . . c', { A: { systems: ['eye-of-horus'] } }, { first: 'c' });
  fight.act([], (it) => hide(it, fight.unit('b'))).turn('A');
  expect(fight.statuses('b')).toEqual([]);
  expect(['b', 'c'].map((id) => isScanned(fight.fight, fight.unit(id)))).toEqual([true, false]);
});

test("SISYPHUS settles an ally's next attack as a hit, or an enemy's as a miss", () => {
  const fated = (id) =>
    arena('A B . . c', { A: { systems: ['sisyphus-class-nhp'] } })
      .do(`sisyphus.1@${id}`)
      .turn(id);
  expect(fated('B').do('attack.0@c', 6).hurt('c')).toBe(6);
  const fight = fated('c').do('invade@B/impair');
  expect([fight.unit('B').heat, fight.statuses('c')]).toEqual([0, []]);
});
