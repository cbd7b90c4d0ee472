import { type Board, boardWith, drawBoard } from '../../board/board.ts';
import { type Terrain, type TerrainCode, terrainOfLetter } from '../../board/terrain.ts';
import type { Dice } from '../../dice/dice.ts';

/** Unlike a cell, a point may lie off the map, so that a shape can run over the edge. */
export type Point = readonly [x: number, y: number];

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The three places that every map is drawn around. */
export interface Marks {
  readonly landing: Point;
  readonly goal: Point;
  readonly exit: Point;
}

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
export const square = ([x, y]: Point, radius: number) =>
  rect(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1);
export const grown = ({ x, y, width, height }: Rect, by: number) =>
  rect(x - by, y - by, width + by * 2, height + by * 2);
export const stepsApart = (a: Point, b: Point) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
export const SIDES: readonly Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** A board while it is being drawn. Whatever falls off the edge is dropped. */
export class Sketch {
  readonly whole: Rect;
  private readonly codes: TerrainCode[];
  private readonly levels: Uint8Array;
  private readonly salt: number;

  constructor(
    readonly dice: Dice,
    readonly width: number,
    readonly height: number,
    readonly marks: Marks,
  ) {
    this.whole = rect(0, 0, width, height);
    this.codes = new Array<TerrainCode>(width * height).fill('.');
    this.levels = new Uint8Array(width * height);
    this.salt = dice.die(1 << 30);
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  code(x: number, y: number): TerrainCode {
    return (this.has(x, y) && this.codes[y * this.width + x]) || 'X';
  }

  terrain(x: number, y: number): Terrain {
    return terrainOfLetter(this.code(x, y).charCodeAt(0));
  }

  level(x: number, y: number): number {
    return (this.has(x, y) && this.levels[y * this.width + x]) || 0;
  }

  put(x: number, y: number, code: TerrainCode): void {
    if (this.has(x, y)) this.codes[y * this.width + x] = code;
  }

  raise(x: number, y: number, level: number): void {
    if (this.has(x, y)) this.levels[y * this.width + x] = level;
  }

  each(area: Rect, visit: (x: number, y: number) => void): void {
    const right = Math.min(this.width, area.x + area.width);
    const bottom = Math.min(this.height, area.y + area.height);
    for (let y = Math.max(0, area.y); y < bottom; y++)
      for (let x = Math.max(0, area.x); x < right; x++) visit(x, y);
  }

  every(area: Rect, holds: (x: number, y: number) => boolean): boolean {
    for (let y = area.y; y < area.y + area.height; y++)
      for (let x = area.x; x < area.x + area.width; x++) if (this.has(x, y) && !holds(x, y)) return false;
    return true;
  }

  fill(area: Rect, code: TerrainCode, level?: number): void {
    this.each(area, (x, y) => {
      this.put(x, y, code);
      if (level !== undefined) this.raise(x, y, level);
    });
  }

  /** Steps to the nearest of the landing, the goal and the exit. */
  fromMarks(x: number, y: number): number {
    const { landing, goal, exit } = this.marks;
    const at: Point = [x, y];
    return Math.min(stepsApart(at, landing), stepsApart(at, goal), stepsApart(at, exit));
  }

  /** From 0 up to 1, unrelated from one cell to the next, and far cheaper than a roll. */
  speckle(x: number, y: number): number {
    let hash = Math.imul(x + 977, 0x27d4eb2d) ^ Math.imul(y + 613, 0x165667b1) ^ this.salt;
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (hash >>> 8) / (1 << 24);
  }

  /** From 0 up to 1, changing smoothly over about `scale` cells. */
  swell(x: number, y: number, scale: number): number {
    const [left, top] = [Math.floor(x / scale), Math.floor(y / scale)];
    const [across, down] = [x / scale - left, y / scale - top];
    const along = (row: number) =>
      this.speckle(left, row) * (1 - across) + this.speckle(left + 1, row) * across;
    return along(top) * (1 - down) + along(top + 1) * down;
  }

  board(): Board {
    const { width, height } = this;
    return boardWith(drawBoard([this.codes.join('')], [this.levels.join('')]), { width, height });
  }
}
