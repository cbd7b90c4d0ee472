import { expect, test } from 'vitest';
import { sees } from '../../../src/battle/sight.ts';
import { allCells } from '../../../src/board/board.ts';
import { spot } from '../../../src/board/cell.ts';
import { showsCorner } from '../../../src/board/corners.ts';
import { seededDice } from '../../../src/dice/dice.ts';
import { surveySite } from '../../../src/gm/maps/site.ts';
import { fieldOfFire } from '../../../src/ui/battle/overlays.ts';
import { under } from './under.ts';

const arena = under('zones');
const sized = (size) => ({ set: { size } });
const canShoot = (drawing, specs?, options?) => arena(drawing, specs, options).can('attack.0@a');

/** The middle of `a` is behind the wall, and its lower corners are not. */
const PEEPING = '. . . . . # a\n. . . . . . .\nA . . . . . .';

test('one corner is enough to attack, to aim a system and to be shown in the field of fire', () => {
  expect(under()(PEEPING).can('attack.0@a')).toBe(false);
  const battle = arena(PEEPING);
  expect([battle.can('attack.0@a'), battle.can('lock-on@a')]).toEqual([true, true]);
  expect(fieldOfFire(battle.fight, battle.unit('A')).map(([cell]) => cell)).toContain(6);
});

test('a target that shows only a corner has heavy cover against a roll, and none against a sure hit', () => {
  expect(arena(PEEPING).reasons('attack.0@a')).toEqual({ 'heavy cover': -2 });
  expect(arena(PEEPING).do('attack.0@a', 19, 3, 4).hurt('a')).toBe(0);
  expect(arena(PEEPING).do('attack.0@a/sure', 6).events.at(-2)).toMatchObject({ amount: 3 });
});

test('with every corner hidden there is no attack, no system and no field of fire', () => {
  const battle = arena('A . # a');
  expect([battle.commands('attack'), battle.commands('lock-on')]).toEqual([[], []]);
  expect(fieldOfFire(battle.fight, battle.unit('A')).map(([cell]) => cell)).not.toContain(3);
});

test('no line slips between two walls that touch at a corner', () => {
  expect(canShoot('A . . .\n. . . .\n. . . #\n. . # a')).toBe(false);
  expect(canShoot('A . . .\n. . . .\n. . . .\n. . # a')).toBe(true);
});

test.each([
  [0.5, 'l', true],
  [0.5, 'h', false],
  [1, 'h', true],
  [1, '#', false],
  [2, '#', false],
  [3, '#', true],
  [3, 'X', false],
])('at size %s, whether %s can be seen over is %s', (size, code, seen) => {
  const drawing = `A . . . ${code} . a\n. . . . ${code} . .\n. . . . ${code} . .`;
  expect(canShoot(drawing, { A: sized(size) })).toBe(seen);
});

test('the ground adds to the height of the viewer and of what is in the way', () => {
  expect(canShoot('A . # . a', {}, { levels: '2 0 0 0 0' })).toBe(true);
  expect(canShoot('A . . . a', {}, { levels: '0 0 1 0 0' })).toBe(true);
  expect(canShoot('A . h . a', {}, { levels: '0 0 1 0 0' })).toBe(false);
});

test('sight need not go both ways', () => {
  const battle = arena('A . h . a', { A: sized(0.5) });
  expect([battle.can('attack.0@a'), battle.turn('a').can('attack.0@A')]).toEqual([false, true]);
});

test('a taller unit blocks the line, unless it is hidden or in the air', () => {
  const row = 'A . b . . a\n. . . . . .';
  expect([canShoot(row), canShoot(row, { b: sized(2) })]).toEqual([true, false]);
  for (const status of ['hidden', 'flying'])
    expect(canShoot(row, { b: { ...sized(2), statuses: [status] } })).toBe(true);
  expect(arena(row, { b: sized(2) }).can('attack.0@b')).toBe(true);
});

test('the same line must clear both the terrain and the units', () => {
  const drawing = 'A . . . . . .\n. . . . . . .\n. . . b # . .\n. . . . . . a';
  const seen = (one) => {
    const battle = arena(one, { A: sized(0.5) });
    return sees(battle.fight, battle.unit('A'), battle.unit('a'));
  };
  expect([drawing, drawing.replace('b', '.').replace('#', '.')].map(seen)).toEqual([false, true]);
});

test('the walk along a line agrees with clipping it against each wall', () => {
  const dice = seededDice('corners', 'map');
  const { board } = surveySite(dice, 'city');
  const cells = allCells(board);
  for (let trial = 0; trial < 300; trial++) {
    const [from, to] = dice.draw(cells, 2);
    const walls = new Set(dice.draw(cells, 25).filter((cell) => cell !== from && cell !== to));
    const [x, y] = [(from % 100) + 0.5, Math.floor(from / 100) + 0.5];
    const reaches = ([right, down]) => {
      const [dx, dy] = [(to % 100) + right - x, Math.floor(to / 100) + down - y];
      const within = (start, edge, run) =>
        [(edge - start) / run, (edge + 1 - start) / run].sort((a, b) => a - b);
      return [...walls].every((wall) => {
        const [across, down] = [within(x, wall % 100, dx), within(y, Math.floor(wall / 100), dy)];
        return Math.max(0, across[0], down[0]) >= Math.min(1, across[1], down[1]) - 1e-9;
      });
    };
    const [dx, dy] = [Math.abs((to % 100) + 0.5 - x), Math.abs(Math.floor(to / 100) + 0.5 - y)];
    // Neighbours and exact diagonals have rules of their own.
    if (dx === dy || Math.max(dx, dy) <= 1) continue;
    const corners = [0.01, 0.99].flatMap((right) => [0.01, 0.99].map((down) => [right, down]));
    const seen = showsCorner(board, spot(from), spot(to), (cell) => (walls.has(cell) ? Infinity : 0));
    expect(seen, `${from} to ${to}`).toBe(corners.some(reaches));
  }
});
