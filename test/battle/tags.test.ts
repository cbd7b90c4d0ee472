import { expect, test } from 'vitest';
import { cellsCovered } from '../../src/battle/attack/shoot.ts';
import { cellAt } from '../../src/board/cell.ts';
import { BLADE, bench } from '../support/bench.ts';

const tagged = (tags, map = 'A . . b', gun = {}, b = {}) =>
  bench(map, { A: { guns: [{ ...gun, tags }] }, b });
const caught = (shape, size, map) => {
  const fight = bench(map, {
    A: { guns: [{ range: shape === 'blast' ? 9 : undefined, area: { shape, size } }] },
  });
  return fight.preview('attack.0@b').map(({ target }) => target.id);
};

test('Accurate is +1 Accuracy and Inaccurate +1 Difficulty', () => {
  expect(tagged({ accurate: true }).reasons('attack.0@b')).toEqual({ Accurate: 1 });
  expect(tagged({ inaccurate: true }).reasons('attack.0@b')).toEqual({ Inaccurate: -1 });
});

test('AP ignores armor', () => {
  const armored = { plan: { armor: 3 } };
  expect(tagged({ ap: true }, undefined, {}, armored).do('attack.0@b', 10, 4).hurt('b')).toBe(4);
});

test('Smart ignores cover, and rolls against E-Defense', () => {
  expect(tagged({ smart: true }, 'A . h b').do('attack.0@b', 8, 4).hurt('b')).toBe(4);
});

test('a Blast ignores cover', () => {
  expect(tagged({}, 'A . h b', { area: { shape: 'blast', size: 1 } }).reasons('attack.0@b')).toEqual({});
});

test('Blast, Burst, Cone and Line each catch their own shape', () => {
  const map = '. . . . e .\nf A . b c d\n. . . . . .';
  expect(caught('blast', 1, map)).toEqual(['e', 'b', 'c']);
  expect(caught('burst', 2, map)).toEqual(['f', 'b']);
  expect(caught('cone', 3, map)).toEqual(['e', 'b', 'c']);
  expect(caught('line', 4, map)).toEqual(['b', 'c', 'd']);
});

test('Arcing and Seeking need no line of sight', () => {
  expect(tagged({ arcing: true }, 'A . # b').reasons('attack.0@b')).toEqual({ 'heavy cover': -2 });
  expect(tagged({ seeking: true }, 'A . # b').reasons('attack.0@b')).toEqual({});
});

test('Loading weapons fire once, and a Full Reload reloads them all', () => {
  const gun = { tags: { loading: true } };
  const fight = bench('A . . b', { A: { guns: [gun, gun] } });
  expect(fight.can('reload')).toBe(false);
  expect(fight.do('attack.0@b', 1).do('attack.1@b', 1).nextRound('A').commands('attack')).toEqual([]);
  expect(fight.do('reload').commands('attack')).toHaveLength(2);
});

test('Ordnance fires only before moving', () => {
  const fight = tagged({ ordnance: true });
  expect(fight.do('move@1,0').can('attack.0@b')).toBe(false);
  expect(fight.nextRound('A').do('attack.0@b', 1).can('move@0,0')).toBe(true);
});

test('a Limited weapon at 0 is not offered, and a rest does not refill it', () => {
  const fight = tagged({ limited: 1 }).do('attack.0@b', 1).nextRound('A');
  expect(fight.commands('attack')).toEqual([]);
  expect(fight.rest().unit('A').gear[0].uses).toBe(0);
});

test('Reliable deals that much on a miss, less armor', () => {
  expect(
    tagged({ reliable: 3 }, undefined, {}, { plan: { armor: 1 } })
      .do('attack.0@b', 1)
      .hurt('b'),
  ).toBe(2);
});

test('a Thrown weapon makes a ranged attack, and is gone until a reload', () => {
  const fight = tagged({ thrown: 3 }, 'A . l b', BLADE);
  expect(fight.reasons('attack.0@b')).toEqual({ 'light cover': -1 });
  expect(fight.do('attack.0@b', 1, 1).unit('A').gear[0].loaded).toBe(false);
  expect(tagged({ thrown: 3 }, 'A b', BLADE).do('attack.0@b', 1).unit('A').gear[0].loaded).toBe(true);
});

test('Knockback pushes on a hit only', () => {
  expect(tagged({ knockback: 2 }, 'A . b . . .').do('attack.0@b', 10, 1).where('b')).toBe('4,0');
  expect(tagged({ knockback: 2 }, 'A . b . . .').do('attack.0@b', 9).where('b')).toBe('2,0');
});

test('Overkill rolls 1s again, at 1 heat each', () => {
  const fight = tagged({ overkill: true }).do('attack.0@b', 10, 1, 1, 4);
  expect([fight.hurt('b'), fight.unit('A').heat]).toEqual([4, 2]);
});

test('Heat goes to whoever fires, hit or miss', () => {
  expect(tagged({ heat: 2 }).do('attack.0@b', 1).unit('A').heat).toBe(2);
});

test('Burn ignores armor, and comes again each turn until an Engineering check', () => {
  const fight = tagged({ burn: 2 }, undefined, {}, { plan: { armor: 4 } }).do('attack.0@b', 10, 1);
  expect(fight.hurt('b')).toBe(2);
  expect(fight.turn('b').turn('A', 9).hurt('b')).toBe(4);
  expect(fight.turn('b').turn('A', 10).statuses('b')).toEqual([]);
  expect(fight.hurt('b')).toBe(4);
});

test('a Line finds the part of a big target that shows past a wall', () => {
  const line = { range: undefined, area: { shape: 'line', size: 6 } };
  const fight = bench('A . . # b .\n. . . . . .\n. . . . . .', { A: { guns: [line] } });
  fight.act([], (it) => {
    const [unit] = it.battle.units;
    const big = { at: fight.unit('b').at, size: 2 };
    expect(cellsCovered(it, { unit, area: line.area }, big)).toContain(cellAt(4, 1));
  });
});
