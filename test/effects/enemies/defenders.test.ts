import { describe, expect, test } from 'vitest';
import { against, markers } from './against.ts';

describe('Shield Bearer', () => {
  const shot = (drawing, others) =>
    against('shield-bearer', drawing, { first: 'A', ...others })
      .do('attack.0@c', 15, 6)
      .hurt('c');

  test('an ally beside it takes half from far shots only', () => {
    expect([shot('A . . . c b'), shot('A . . c b'), shot('A . . . c . b')]).toEqual([3, 6, 6]);
  });

  test('two shields count as one', () => {
    expect(shot('A . . e c b', { e: { class: 'shield-bearer' } })).toBe(3);
  });
});

test("a sentinel's Overwatch reaches 2 and stops the move, for that turn only", () => {
  const fight = against('sentinel', 'b . A . .', { first: 'A' })
    .answer('overwatch', 'yes')
    .do('move@4,0', 10, 1);
  expect(fight.where('A')).toBe('2,0');
  expect(fight.turn('b').statuses('A')).toEqual([]);
});

describe('Sentry Gun', () => {
  const watching = () =>
    against('sentry-gun', '. B . b . . . A .').do('watch-field.1@A').answer('overwatch', 'yes');

  test('it shoots whoever moves in its cone, and nobody behind it', () => {
    const fight = watching().turn('B').do('move@0,0').turn('A').do('move@8,0', 10, 4);
    expect([fight.hurt('B'), fight.hurt('A')]).toEqual([0, 7]);
  });

  test('the cone lasts until its next turn', () => {
    expect(markers(watching().nextRound('b'))).toEqual([]);
  });
});
