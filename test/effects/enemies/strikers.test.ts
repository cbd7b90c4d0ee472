import { describe, expect, test } from 'vitest';
import { against, markers, wear } from './against.ts';

test('a damaged brawler has +2 Speed and +1d6 for its next turn only', () => {
  const fight = wear(against('brawler', 'b . . . . . . . A', { first: 'A' }), 'b', 1).turn('b');
  expect(fight.do('move@7,0').do('attack.0@A', 10, 1, 4).hurt('A')).toBe(6 + 4);
  expect(fight.nextRound('b').do('attack.0@A', 10, 1).hurt('A')).toBe(10 + 6);
});

test('a destroyed flamer bursts on all beside it', () => {
  const fight = wear(against('flamer', 'c b A B'), 'b', 99, 2, 3);
  expect(['c', 'A', 'B'].map((id) => fight.hurt(id))).toEqual([5, 5, 0]);
});

describe('Harrier', () => {
  test('aloft, it ignores cover', () => {
    expect(against('harrier', 'b . h A').reasons('attack.0@A')).toEqual({ 'in flight': -1 });
  });

  test('it is harder to hit, and a hit drops it Prone', () => {
    const fight = against('harrier', 'b . . A', { first: 'A' });
    expect(fight.reasons('attack.0@b')).toEqual({ 'Lift Fans': -1 });
    expect(fight.do('attack.0@b', 15, 1, 2).statuses('b')).toEqual(['prone']);
  });
});

describe('Assassin', () => {
  test('it starts Hidden in the open, strikes for 1d6 more, and then stays in view', () => {
    const fight = against('assassin', 'b . . . A');
    expect(fight.statuses('b')).toEqual(['hidden']);
    expect(fight.do('move@3,0').do('attack.0@A', 10, 1, 4).hurt('A')).toBe(5 + 4);
    expect(fight.do('move@1,0').turn('A').statuses('b')).toEqual([]);
  });

  test('a Scan finds it, and it hides again after a turn with no attack', () => {
    const fight = against('assassin', 'b . . . A', { first: 'A' }).do('search');
    expect(fight.statuses('b')).toEqual([]);
    expect(fight.turn('b').nextRound('A').statuses('b')).toEqual(['hidden']);
  });
});

describe('Juggernaut', () => {
  const MAP = `b . . . . A . # .
               . . . . . . . . .
               . . . . . . . . .`;
  const set = () => against('juggernaut', MAP).do('stampede@A');

  test('it waits, then charges as its target ends a turn', () => {
    const fight = set();
    expect(fight.commands('move')).toEqual([]);
    expect(fight.turn('A').hurt('A')).toBe(0);
    fight.nextRound('b', 1, 2, 3);
    expect([fight.where('b'), fight.hurt('A'), fight.statuses('A')]).toEqual(['3,0', 6, ['prone']]);
  });

  test('dodged, it runs into the wall and falls', () => {
    const fight = set().turn('A').do('move@5,2').nextRound('b');
    expect([fight.where('b'), fight.hurt('A'), fight.statuses('b')]).toEqual(['5,0', 0, ['prone']]);
  });

  test('its fall clears the lane', () => {
    expect(markers(wear(set(), 'b', 99))).toEqual([]);
  });
});

test('a harrier that has landed can take off again', () => {
  expect(against('harrier', 'b . . A').do('land').do('take-off').statuses('b')).toEqual(['flying']);
});
