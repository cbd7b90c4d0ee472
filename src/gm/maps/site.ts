import { clamp } from '../../basics/lists.ts';
import { type Board, cellsWithin, terrainAt } from '../../board/board.ts';
import { type Cell, cellAt, STRIDE, spot } from '../../board/cell.ts';
import { findPaths } from '../../board/paths.ts';
import type { Biome } from '../../content/vocabulary.ts';
import type { Dice } from '../../dice/dice.ts';
import { drawBadlands } from './badlands.ts';
import { drawCity } from './city.ts';
import { drawHangar } from './hangar.ts';
import { drawHull } from './hull.ts';
import { drawMarsh } from './marsh.ts';
import { mendPockets, roundTrips } from './pockets.ts';
import { type Marks, Sketch } from './sketch.ts';
import { drawTrenches } from './trenches.ts';
import { addCover, COVER_REACH, carveWays, makeClearing } from './ways.ts';

/** A battlefield. Each of its three cells is the centre of a plain, level 3x3. */
export interface Site {
  board: Board;
  landing: Cell;
  goal: Cell;
  exit: Cell;
}

interface Size {
  width: number;
  height: number;
}

const BIOME_ARTISTS: Record<Biome, (sketch: Sketch) => void> = {
  city: drawCity,
  trenches: drawTrenches,
  hangar: drawHangar,
  hull: drawHull,
  marsh: drawMarsh,
  badlands: drawBadlands,
};

/** The most movement that a size 1 walker may need to get from the landing to the goal. */
const LONGEST_MARCH = 14;
const LEAST_COVER = 3;
const MOST_DRAFTS = 200;

function pickSize(dice: Dice): Size {
  if (dice.chance(0.15)) return { width: dice.between(20, 32), height: dice.between(14, 22) };
  return { width: dice.pick([22, 24, 24, 24, 26]), height: dice.pick([14, 14, 14, 15, 16]) };
}

/** The goal is out of line with the landing, so that the way to it turns a corner. */
function placeMarks(dice: Dice, { width, height }: Size): Marks {
  const goalX = width < 23 ? 13 : dice.between(13, 14);
  const goalY = dice.between(4, Math.floor(height / 2) - 2);
  const landingY = Math.min(height - 4, goalY + dice.between(3, 6));
  const exitY = dice.between(width - goalX < 10 ? goalY + 4 : 3, height - 4);
  const flipped = dice.chance(0.5);
  const row = (y: number) => (flipped ? height - 1 - y : y);
  return {
    landing: [2, row(landingY)],
    goal: [goalX, row(goalY)],
    exit: [width - (width < 26 ? 2 : 3), row(exitY)],
  };
}

const hasCover = ({ board, landing, goal }: Site) =>
  [landing, goal].every(
    (mark) =>
      cellsWithin(board, spot(mark), COVER_REACH).filter((cell) => terrainAt(board, cell).cover === 2)
        .length >= LEAST_COVER,
  );

/** Whether the goal is near enough, and can still be reached with the direct way held by the enemy. */
function hasApproaches({ board, landing, goal }: Site): boolean {
  const direct = findPaths(board, { size: 1, only: goal }, [landing], LONGEST_MARCH).to(goal);
  const held = direct[Math.floor(direct.length / 2) - 1];
  if (held === undefined) return false;
  const barred = cellsWithin(board, spot(held), 1);
  return (
    findPaths(board, { size: 1, barred, only: goal }, [landing], LONGEST_MARCH * 2).cost(goal) < Infinity
  );
}

/** Whether a large walker can get to the goal and the exit, and back from any cliff that it steps off. */
function suitsSize(sketch: Sketch, { board, landing, goal, exit }: Site, size: number): boolean {
  const corner = (centre: Cell) => centre - STRIDE - 1;
  const safe = roundTrips(sketch, size, corner(landing));
  if (!safe[corner(goal)] || !safe[corner(exit)]) return false;
  if (!board.levels.includes('2')) return true;
  for (const cell of findPaths(board, { size }, [corner(landing)]).cells) {
    if (safe[cell]) continue;
    if (findPaths(board, { size, only: corner(landing) }, [cell]).cost(corner(landing)) === Infinity)
      return false;
    roundTrips(sketch, size, cell, safe);
  }
  return true;
}

/** Draws a map of a biome. A size outside 20x14 to 32x22 is brought within it. */
export function surveySite(dice: Dice, biome: Biome, size: Size = pickSize(dice)): Site {
  const [width, height] = [clamp(size.width, 20, 32), clamp(size.height, 14, 22)];
  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const sketch = new Sketch(dice, width, height, placeMarks(dice, { width, height }));
    const { landing, goal, exit } = sketch.marks;
    BIOME_ARTISTS[biome](sketch);
    for (const mark of [landing, goal, exit]) makeClearing(sketch, mark);
    const way = carveWays(sketch);
    addCover(sketch, landing, goal, way);
    addCover(sketch, goal, landing, way);
    if (!mendPockets(sketch)) continue;
    const site = {
      board: sketch.board(),
      landing: cellAt(...landing),
      goal: cellAt(...goal),
      exit: cellAt(...exit),
    };
    if (hasCover(site) && suitsSize(sketch, site, 2) && hasApproaches(site) && suitsSize(sketch, site, 3))
      return site;
  }
  throw new Error(`No ${biome} map of ${width}x${height} could be drawn`);
}
