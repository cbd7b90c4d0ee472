import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBoard, withTerrain } from '../../src/board/board.ts';
import { cellAt, spot } from '../../src/board/cell.ts';
import { coverBetween, inSight, lineOfFire } from '../../src/board/sight.ts';

/** The cover of a target at the right end of a row, from a shooter at its left end. */
function coverAlong(row, { levels = '0'.repeat(row.length), smoke = [] } = {}) {
  return coverBetween({ ...drawBoard([row], [levels]), smoke }, spot(0), spot(row.length - 1));
}

test.each([
  ['.....', 0],
  ['.~:/.', 0],
  ['...l.', 1],
  ['...h.', 2],
  ['...r.', 2],
  ['...w.', 2],
  ['...#.', 3],
  ['...+.', 3],
])('a shot along %s meets cover %i', (row, cover) => {
  expect(coverAlong(row)).toBe(cover);
});

test('only the best cover on the line counts', () => {
  expect(coverAlong('..lll.')).toBe(1);
  expect(coverAlong('..lhh.')).toBe(2);
});

test('cover behind or beside the target does not count', () => {
  expect(coverBetween(drawBoard(['...h.', '....h', '...h.']), spot(100), spot(103))).toBe(0);
});

test("cover at the shooter's feet does not count, unless the target is behind the same piece", () => {
  expect(coverAlong('.h...')).toBe(0);
  expect(coverAlong('.h.')).toBe(2);
});

test("a wall at the shooter's feet still blocks the shot", () => {
  expect(coverAlong('.#...')).toBe(3);
});

test('smoke is light cover, and does not add to other cover', () => {
  expect(coverAlong('.....', { smoke: [2, 3] })).toBe(1);
  expect(coverAlong('...l.', { smoke: [2] })).toBe(1);
  expect(coverAlong('...h.', { smoke: [2] })).toBe(2);
});

test('smoke and thickets hide whoever stands in them, who shoots out freely', () => {
  expect(coverAlong('...', { smoke: [2] })).toBe(1);
  expect(coverAlong('.."')).toBe(1);
  expect(coverAlong('...', { smoke: [0] })).toBe(0);
  expect(coverAlong('"..')).toBe(0);
});

test('a rise of one level is light cover and of two is total, unless either end is as high', () => {
  expect(coverAlong('.....', { levels: '00100' })).toBe(1);
  expect(coverAlong('.....', { levels: '00200' })).toBe(3);
  expect(coverAlong('.....', { levels: '20200' })).toBe(0);
  expect(coverAlong('.....', { levels: '00202' })).toBe(0);
});

test('a large target is seen if any of it is', () => {
  const board = drawBoard(['...#..', '......']);
  expect(inSight(board, spot(0), spot(4))).toBe(false);
  expect(inSight(board, spot(0), { at: 4, size: 2 })).toBe(true);
});

test('a line that runs between two cells takes the clearer', () => {
  expect(lineOfFire(drawBoard(['.#.', '...']), spot(0), spot(102))).toEqual([101]);
  expect(lineOfFire(drawBoard(['...', '.#.']), spot(0), spot(102))).toEqual([1]);
  expect(inSight(drawBoard(['.#.', '.#.']), spot(0), spot(102))).toBe(false);
});

test('knocking a wall down opens the line', () => {
  const board = drawBoard(['..#..']);
  expect(inSight(board, spot(0), spot(4))).toBe(false);
  expect(inSight(withTerrain(board, 2, '%'), spot(0), spot(4))).toBe(true);
});

test('sight is symmetric, whatever the terrain, heights and sizes', () => {
  const rows = (letters) =>
    fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 10, maxLength: 10 }), {
      minLength: 10,
      maxLength: 10,
    });
  const body = fc.record({
    at: fc.tuple(fc.nat(7), fc.nat(7)).map(([x, y]) => cellAt(x, y)),
    size: fc.constantFrom(0.5, 1, 1, 2, 3),
  });
  const symmetric = fc.property(
    rows('.....#hl"'),
    rows('000012'),
    fc.array(body, { minLength: 6 }),
    (terrain, levels, bodies) => {
      const board = drawBoard(terrain, levels);
      return bodies.every((a) => bodies.every((b) => inSight(board, a, b) === inSight(board, b, a)));
    },
  );
  fc.assert(symmetric, { seed: 5014, numRuns: 150 });
});
