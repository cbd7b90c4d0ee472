import { expect, test } from 'vitest';
import { arena } from '../../support/arena.ts';

const ROW = 'A . . . . . b';
const mounts = [['assault-rifle'], ['assault-rifle']];
const head = (map = ROW) => arena(map, { A: { frame: 'deaths-head', mounts } });
const fitted = (system, map = ROW) => arena(map, { A: { mounts, systems: [system] } });

test('Second Solution re-rolls only the first shot of a round', () => {
  const fight = head().do('attack.0@b', 2, 12, 5).do('attack.1@b', 2);
  expect(fight.hurt('b')).toBe(9);
  expect(fight.nextRound('A').do('attack.0@b', 2, 12, 5).hurt('b')).toBe(16);
});

test('Neural Shunt makes the first long shot of a round critical, with 1d6 more', () => {
  const fight = head().do('neural-shunt').do('attack.0@b', 12, 1, 5, 3).do('attack.1@b', 12, 1);
  expect(fight.hurt('b')).toBe(13);
  expect(head('A . b').do('neural-shunt').do('attack.0@b', 12, 1).hurt('b')).toBe(1);
});

test('High-Stress Mag Clamps keep the mech on its feet', () => {
  const fight = arena('A b', { A: { systems: ['high-stress-mag-clamps'], statuses: ['prone'] } });
  expect(fight.statuses('A')).toEqual([]);
});

test('a Tracking Bug takes away cover and hiding', () => {
  const fight = fitted('tracking-bug');
  fight.fight.battle.board = { ...fight.fight.board, smoke: [6] };
  expect(fight.reasons('attack.0@b')).toEqual({ 'light cover': -1 });
  expect(fight.do('tracking-bug.2@b').reasons('attack.0@b')).toEqual({});
  expect(fight.turn('b').can('hide')).toBe(false);
});

test('Core Siphon helps the first shot at the cost of the second', () => {
  const fight = fitted('core-siphon').do('core-siphon.2');
  expect(fight.reasons('attack.0@b')).toEqual({ 'Core Siphon': 1 });
  expect(fight.do('attack.0@b', 12, 1, 1).reasons('attack.1@b')).toEqual({ 'Core Siphon': -1 });
});

test('the Kinetic Compensator gives Accuracy after a miss, until a hit', () => {
  const fight = fitted('kinetic-compensator').do('attack.0@b', 2);
  expect(fight.reasons('attack.1@b')).toEqual({ 'Kinetic Compensator': 1 });
  expect(fight.do('attack.1@b', 12, 1, 1).nextRound('A').reasons('attack.0@b')).toEqual({});
});

test("the odds shown count Second Solution's re-roll", () => {
  const fight = head();
  const [first] = fight.preview('attack.0@b')[0].shots;
  expect(first.hit).toBeCloseTo(1 - 0.45 ** 2);
  expect(first.critical).toBeCloseTo(0.05 + 0.45 * 0.05);
  expect(fight.do('attack.0@b', 12, 1).preview('attack.1@b')[0].shots[0].hit).toBeCloseTo(0.55);
});

test('High-Stress Mag Clamps climb two levels in a step', () => {
  const climbs = (systems) => arena('A . . b', { A: { systems } }, { levels: '0 2 0 0' }).can('move@1,0');
  expect([climbs([]), climbs(['high-stress-mag-clamps'])]).toEqual([false, true]);
});
