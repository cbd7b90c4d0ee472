import { expect, test } from 'vitest';
import { times } from '../../src/basics/lists.ts';
import { areaCells } from '../../src/board/area.ts';
import { drawBoard } from '../../src/board/board.ts';
import { cellAt, spot } from '../../src/board/cell.ts';

const open = (width, height) => times(height, () => '.'.repeat(width));

/** The rows, with a star on each cell of the area. */
function covered(rows, shape, size, from, aim) {
  const cells = areaCells(drawBoard(rows), { shape, size }, from, aim);
  return rows.map((row, y) =>
    [...row].map((code, x) => (cells.includes(cellAt(x, y)) ? '*' : code)).join(''),
  );
}

test('a blast is a square round the cell aimed at, that cell included', () => {
  expect(covered(open(6, 3), 'blast', 1, spot(100), 103)).toEqual(['..***.', '..***.', '..***.']);
});

test('a burst surrounds the whole footprint and spares it', () => {
  expect(covered(open(5, 4), 'burst', 1, { at: 101, size: 2 }, 101)).toEqual([
    '****.',
    '*..*.',
    '*..*.',
    '****.',
  ]);
});

test('a cone widens towards its aim', () => {
  expect(covered(open(5, 5), 'cone', 3, spot(200), 203)).toEqual([
    '.....',
    '..**.',
    '.***.',
    '..**.',
    '.....',
  ]);
});

test('a line runs its full length, past the cell aimed at', () => {
  expect(covered(open(6, 1), 'line', 4, spot(0), 1)).toEqual(['.****.']);
  expect(covered(open(3, 3), 'line', 5, spot(0), 101)).toEqual(['...', '.*.', '..*']);
});

test('an area stops at the edge of the board', () => {
  expect(areaCells(drawBoard(open(4, 3)), { shape: 'line', size: 5 }, spot(101), 100)).toEqual([100]);
  expect(areaCells(drawBoard(open(4, 3)), { shape: 'blast', size: 1 }, spot(3), 0)).toEqual([0, 1, 100, 101]);
});

test('an area reaches a wall but does not go through', () => {
  expect(covered(['.h.#..'], 'line', 5, spot(0), 5)).toEqual(['.***..']);
  expect(covered(['..#.', '..#.'], 'blast', 2, spot(0), 1)).toEqual(['***.', '***.']);
});

test.each(['line', 'cone'])('a %s aimed at its own source has no direction, and covers nothing', (shape) => {
  expect(covered(open(3, 3), shape, 3, spot(101), 101)).toEqual(open(3, 3));
});
