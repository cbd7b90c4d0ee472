import { expect, test } from 'vitest';
import { times } from '../../src/basics/lists.ts';
import { allCells, drawBoard } from '../../src/board/board.ts';
import { canStand, findPaths } from '../../src/board/paths.ts';
import { seededDice } from '../../src/dice/dice.ts';

/** Paths from the top left corner. */
const walk = (rows, walker = {}, levels?) => findPaths(drawBoard(rows, levels), { size: 1, ...walker }, [0]);

test('a diagonal step costs 1', () => {
  expect(walk(['...', '...', '...']).to(202)).toEqual([101, 202]);
});

test('difficult ground costs 2, except to the sure-footed', () => {
  expect(walk(['.~%.']).cost(3)).toBe(5);
  expect(walk(['.~%.'], { sureFooted: true }).cost(3)).toBe(3);
});

test('a move ends where its budget does', () => {
  expect(findPaths(drawBoard(['...~.']), { size: 1 }, [0], 3).cells).toEqual([0, 1, 2]);
});

test('a level up costs 2 and a level down 1', () => {
  expect(walk(['...'], {}, ['012']).cost(2)).toBe(4);
  expect(walk(['...'], {}, ['210']).cost(2)).toBe(2);
});

test('a cliff of two levels can be dropped from, but only climbers and fliers go up it', () => {
  expect(walk(['..'], {}, ['20']).cost(1)).toBe(1);
  expect(
    [{}, { climbs: true }, { flying: true }].map((walker) => walk(['..'], walker, ['02']).cost(1)),
  ).toEqual([Infinity, 1, 1]);
});

test.each([...'#+hrX:'])('%s stops a walker and not a flier', (code) => {
  expect(walk([`.${code}.`]).cost(2)).toBe(Infinity);
  expect(walk([`.${code}.`], { flying: true }).cost(2)).toBe(2);
});

test('a flier may stop over a chasm, but not in a wall', () => {
  expect([0, 1].map((at) => canStand(drawBoard([':#']), { size: 1, flying: true }, at))).toEqual([
    true,
    false,
  ]);
});

test('a smasher goes through walls, but not rock', () => {
  const paths = walk(['.#.X.'], { smashes: true });
  expect([paths.cost(2), paths.cost(4)]).toEqual([2, Infinity]);
});

test('nothing squeezes between diagonal walls, though a single corner can be cut', () => {
  expect(walk(['.#', '#.']).cells).toEqual([0]);
  expect(findPaths(drawBoard(['#.', '.#']), { size: 1 }, [100]).cells).toEqual([100]);
  expect(walk(['.#', '..']).cost(101)).toBe(1);
});

test('the whole footprint of a size 2 stays on the board', () => {
  for (const flying of [false, true])
    expect(walk(['....', '....', '....'], { size: 2, flying }).cells.toSorted((a, b) => a - b)).toEqual([
      0, 1, 2, 100, 101, 102,
    ]);
});

test('a size 2 needs a doorway two cells wide', () => {
  const narrow = ['..#..', '../..', '..#..'];
  expect(walk(narrow).cost(3)).toBe(3);
  expect(walk(narrow, { size: 2 }).cost(3)).toBe(Infinity);
  expect(walk(['../..', '../..', '..#..'], { size: 2 }).cost(3)).toBe(3);
});

test('a size 2 is slowed by difficult ground under any part of it', () => {
  expect(walk(['...', '..~'], { size: 2 }).cost(1)).toBe(2);
});

test('of two ways that cost the same, the one without a hazard is taken', () => {
  expect(walk(['.^.', '...']).to(2)).toEqual([101, 2]);
  expect(walk(['...', '...']).to(2)).toEqual([1, 2]);
});

test('a toll adds to the cost of a cell, or bars it', () => {
  expect(walk(['...'], { toll: (cell) => (cell === 1 ? 3 : 0) }).cost(2)).toBe(5);
  expect(walk(['...'], { toll: (cell) => (cell === 1 ? Infinity : 0) }).to(2)).toEqual([]);
});

test('a search for one cell finds the same way as a search for all', () => {
  const dice = seededDice('paths', 'only');
  for (let trial = 0; trial < 300; trial++) {
    const rows = (letters) => times(8, () => times(10, () => dice.pick([...letters])).join(''));
    const board = drawBoard(rows('......~^#'), rows('0000012'));
    const cells = allCells(board);
    const [from, only, ...barred] = dice.draw(cells, 5);
    const walker = { size: dice.pick([1, 1, 2]), barred };
    const budget = dice.between(1, 12);
    const [all, one] = [walker, { ...walker, only }].map((way) => findPaths(board, way, [from], budget));
    expect([one.cost(only), one.to(only)]).toEqual([all.cost(only), all.to(only)]);
    expect(barred.map((cell) => all.cost(cell))).toEqual([Infinity, Infinity, Infinity]);
  }
});
