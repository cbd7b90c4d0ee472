import { expect, test } from 'vitest';
import { allCells, cellsAround, codeAt, drawBoard, withTerrain } from '../../src/board/board.ts';
import { cellAt, cellName, distance, footprint, heading, parseCell, spot } from '../../src/board/cell.ts';

const body = (x, y, size) => ({ at: cellAt(x, y), size });

test('a diagonal step is as long as a straight one', () => {
  expect(distance(body(0, 0, 1), body(4, 4, 1))).toBe(4);
  expect(distance(body(0, 0, 1), body(4, 1, 1))).toBe(4);
});

test.each([
  [body(0, 0, 2), body(2, 1, 1), 1],
  [body(0, 0, 3), body(6, 0, 2), 4],
  [body(3, 3, 3), body(0, 0, 2), 2],
  [body(0, 0, 0.5), body(0, 3, 0.5), 3],
  [body(0, 0, 3), body(2, 2, 2), 0],
])('distance is measured between the nearest edges: %j to %j is %i', (a, b, steps) => {
  expect([distance(a, b), distance(b, a)]).toEqual([steps, steps]);
});

test('sizes ½ and 1 fill a cell, 2 fills four and 3 fills nine', () => {
  expect([0.5, 1, 2, 3].map((size) => footprint(body(1, 1, size)).length)).toEqual([1, 1, 4, 9]);
  expect(footprint(body(1, 1, 2))).toEqual([101, 102, 201, 202]);
});

test('a heading is the nearest of the eight steps, taken from the centre', () => {
  expect(heading(spot(505), spot(609))).toBe(cellAt(1, 0));
  expect(heading(spot(505), spot(202))).toBe(cellAt(-1, -1));
  expect(heading(body(0, 0, 3), spot(301))).toBe(cellAt(0, 1));
});

test('a cell is named column first, and nothing else reads as one', () => {
  expect(cellName(412)).toBe('12,4');
  expect(parseCell('12,4')).toBe(412);
  for (const text of ['', '12', '-1,4', '100,4', '1,2,3']) expect(parseCell(text)).toBeUndefined();
});

test('the board ends in rock, and does not wrap', () => {
  const board = drawBoard(['...', '...']);
  expect(allCells(board)).toHaveLength(6);
  expect([3, 99, 200, -1].map((cell) => codeAt(board, cell))).toEqual(['X', 'X', 'X', 'X']);
  expect(cellsAround(board, spot(100))).toEqual([0, 1, 101]);
});

test('changing terrain leaves the old board as it was', () => {
  const board = drawBoard(['..', '#.']);
  expect(withTerrain(board, 100, '%').terrain).toBe('..%.');
  expect(board.terrain).toBe('..#.');
});
