import { expect, test } from 'vitest';
import { fieldOf } from '../../src/battle/figure.ts';
import { bench } from '../support/bench.ts';

const wired = () => bench('A . . b', { b: { fitted: [{ id: 'radio' }] } });

test('an Invasion is d20 + tech attack against E-Defense: 2 heat, and Impaired for a turn', () => {
  const hacker = () => bench('A . . b', { A: { stats: { systems: 2 } } });
  const fight = hacker().do('invade@b/impair', 6);
  expect([fight.unit('b').heat, fight.statuses('b')]).toEqual([2, ['impaired']]);
  expect(fight.turn('b').turn('A').statuses('b')).toEqual([]);
  expect(hacker().do('invade@b/impair', 5).unit('b').heat).toBe(0);
});

test('an Invasion may disable a known system instead, and is never critical', () => {
  const fight = wired();
  expect(fight.commands('invade')).toEqual(['invade@b/impair']);
  expect(fight.do('scan@b').commands('invade')).toEqual(['invade@b/impair', 'invade@b/gear-1']);
  fight.do('invade@b/gear-1', 20);
  expect(fight.unit('b').gear.filter(({ condition }) => condition !== 'working')).toMatchObject([
    { id: 'radio' },
  ]);
  expect(fight.statuses('b')).toEqual([]);
});

test('tech actions reach as far as sensors', () => {
  const fight = bench('A . b c', { A: { figures: { sensors: 2 } } });
  expect(fight.commands().filter((command) => command.includes('@c'))).toEqual(['attack.0@c']);
  expect(['invade@b/impair', 'lock-on@b', 'scan@b'].every((command) => fight.can(command))).toBe(true);
});

test("Lock On gives +1 Accuracy to anybody's next attack on the target, and to that one alone", () => {
  const fight = bench('A B . c', { B: { guns: [[{}, {}], {}] } })
    .do('lock-on@c')
    .nextRound('B');
  expect(fight.preview('attack.0@c')[0].shots.map(({ attack }) => attack.reasons.length)).toEqual([1, 0]);
  expect(fight.do('attack.0@c', 1, 1, 1).reasons('attack.1@c')).toEqual({});
});

test("a Scan shows the target's systems", () => {
  const shown = ({ fight }) => Object.values(fieldOf(fight).figures.b.gear).map(({ kind }) => kind);
  expect(shown(wired())).toEqual(['weapon']);
  expect(shown(wired().do('scan@b'))).toEqual(['weapon', 'system']);
});
