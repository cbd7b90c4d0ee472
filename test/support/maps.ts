import { expect } from 'vitest';
import { allCells, cellsWithin, codeAt, levelAt, terrainAt } from '../../src/board/board.ts';
import { distance, footprint, STEPS, STRIDE, spot, xOf } from '../../src/board/cell.ts';
import { canStand, findPaths } from '../../src/board/paths.ts';
import { TERRAIN_CODES } from '../../src/board/terrain.ts';
import { BIOMES } from '../../src/content/vocabulary.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { surveySite } from '../../src/gm/maps/site.ts';

/** The nth map of a series that goes through every biome, half at the usual sizes and half at any. */
export function numberedSite(index: number) {
  const dice = seededDice(`${index}`, 'map');
  const biome = BIOMES[index % BIOMES.length];
  const anySize = Math.floor(index / BIOMES.length) % 2 === 1;
  const size = anySize ? { width: dice.between(20, 32), height: dice.between(14, 22) } : undefined;
  return { site: surveySite(dice, biome, size), label: `${biome} map ${index}` };
}

const corner = (centre) => centre - STRIDE - 1;

function expectClearing(board, centre, label) {
  const cells = cellsWithin(board, spot(centre), 1);
  const plain = cells.filter(
    (cell) => '._'.includes(codeAt(board, cell)) && levelAt(board, cell) === levelAt(board, centre),
  );
  expect(plain, `${label}: a plain, level 3x3`).toHaveLength(9);
  const room = cellsWithin(board, spot(centre), 2).filter(
    (cell) => terrainAt(board, cell).cost && !terrainAt(board, cell).dangerous,
  );
  expect(room.length, `${label}: standing room`).toBeGreaterThanOrEqual(18);
}

function expectSafeWalks({ board, landing, goal, exit }, size, label) {
  const toll = (at) =>
    footprint({ at, size }).some((cell) => terrainAt(board, cell).dangerous) ? Infinity : 0;
  const corners = [landing, goal, exit].map(corner);
  for (const from of corners) {
    const paths = findPaths(board, { size, toll }, [from]);
    expect(
      Math.max(...corners.map((at) => paths.cost(at))),
      `${label}: a safe walk at size ${size}`,
    ).toBeLessThan(Infinity);
  }
}

/** Only a drop of two levels cannot be taken back, so the foot of every cliff must have a way home. */
function expectNoTraps({ board, landing }, size, label) {
  const home = corner(landing);
  const reached = findPaths(board, { size }, [home]).cells;
  const heights = new Map(
    reached.map((at) => [at, Math.max(...footprint({ at, size }).map((cell) => levelAt(board, cell)))]),
  );
  const trapped = reached
    .filter((at) => heights.get(at) === 0 && STEPS.some((step) => heights.get(at + step) === 2))
    .filter((at) => findPaths(board, { size }, [at]).cost(home) === Infinity);
  expect(trapped, `${label}: traps at size ${size}`).toEqual([]);
}

/** Everything that a battle may take for granted about a map. */
export function expectSoundSite(site, label: string) {
  const { board, landing, goal, exit } = site;
  expect(board.terrain, label).toHaveLength(board.width * board.height);
  expect(board.levels, label).toMatch(new RegExp(`^[012]{${board.terrain.length}}$`));
  expect(TERRAIN_CODES, label).toEqual(expect.arrayContaining([...new Set(board.terrain)]));
  expect(xOf(landing), label).toBeLessThanOrEqual(3);
  expect(xOf(exit), label).toBeGreaterThanOrEqual(board.width - 3);
  expect(distance(spot(goal), spot(exit)), label).toBeGreaterThanOrEqual(5);
  for (const centre of [landing, goal, exit]) expectClearing(board, centre, label);

  const onFoot = findPaths(board, { size: 1 }, [landing]);
  expect(onFoot.cost(goal), `${label}: the march`).toBeGreaterThanOrEqual(11);
  expect(onFoot.cost(goal), `${label}: the march`).toBeLessThanOrEqual(14);
  const cutOff = allCells(board).filter(
    (cell) => canStand(board, { size: 1 }, cell) && onFoot.cost(cell) === Infinity,
  );
  expect(cutOff, `${label}: cells cut off`).toEqual([]);

  for (const size of [1, 2, 3]) {
    expectSafeWalks(site, size, label);
    expectNoTraps(site, size, label);
  }
  for (const centre of [landing, goal]) {
    const cover = cellsWithin(board, spot(centre), 4).filter((cell) => terrainAt(board, cell).cover === 2);
    expect(cover.length, `${label}: heavy cover near ${centre}`).toBeGreaterThanOrEqual(3);
  }
}
