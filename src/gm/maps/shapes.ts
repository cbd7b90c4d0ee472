import { times } from '../../basics/lists.ts';
import type { TerrainCode } from '../../board/terrain.ts';
import { grown, type Point, type Rect, rect, SIDES, type Sketch, square } from './sketch.ts';

/** A small picture in terrain letters, its rows parted by `|`. A space leaves the ground as it is. */
export type Prop = string;

/** Visits a ragged disc. `out` runs from 0 at its centre to 1 at its rim. */
export function blob(
  sketch: Sketch,
  centre: Point,
  radius: number,
  visit: (x: number, y: number, out: number) => void,
): void {
  sketch.each(square(centre, Math.floor(radius) + 2), (x, y) => {
    const [dx, dy] = [x - centre[0], y - centre[1]];
    const out = Math.sqrt(dx * dx + dy * dy) / (radius * (0.7 + 0.6 * sketch.swell(x + 40, y, 2)));
    if (out <= 1) visit(x, y, out);
  });
}

/** Offsets for a line that wanders up to `reach` to either side, one for each cell of its length. */
export function meander(sketch: Sketch, length: number, reach: number): number[] {
  const row = sketch.dice.die(999) * 4;
  return times(length, (along) => Math.round((sketch.swell(along, row, 4) * 2 - 1) * reach));
}

export function stamp(sketch: Sketch, left: number, top: number, prop: Prop): void {
  prop.split('|').forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      if (row[x] !== ' ') sketch.put(left + x, top + y, row[x] as TerrainCode);
  });
}

/** The prop in any of its eight orientations. */
export function turned({ dice }: Sketch, prop: Prop): Prop {
  const way = dice.die(8);
  let rows = prop.split('|').map((row) => [...row]);
  if (way & 1) rows.reverse();
  if (way & 2) for (const row of rows) row.reverse();
  if (way & 4) rows = times(rows[0]?.length ?? 0, (x) => rows.map((row) => row[x] ?? ' '));
  return rows.map((row) => row.join('')).join('|');
}

const TRIES = 16;

/** A level patch of the given ground, clear of the marks, with a cell of `margin` ground all round it. */
export function findRoom(
  sketch: Sketch,
  width: number,
  height: number,
  ground: string,
  margin = `${ground}._%"~`,
): Rect | undefined {
  const columns = sketch.width - width - 1;
  for (let tries = 0; tries < TRIES; tries++) {
    const place = sketch.dice.die(columns * (sketch.height - height - 1)) - 1;
    const room = rect(1 + (place % columns), 1 + Math.floor(place / columns), width, height);
    const level = sketch.level(room.x, room.y);
    const free = (x: number, y: number) =>
      ground.includes(sketch.code(x, y)) && sketch.level(x, y) === level && sketch.fromMarks(x, y) > 2;
    if (
      sketch.every(room, free) &&
      sketch.every(grown(room, 1), (x, y) => margin.includes(sketch.code(x, y)))
    )
      return room;
  }
  return undefined;
}

/** How many of something to draw, given how many belong on a map of 24x14. */
export const share = (sketch: Sketch, count: number) =>
  Math.round((count * sketch.width * sketch.height) / 336);

export function scatter(sketch: Sketch, count: number, props: readonly Prop[], ground = '.'): void {
  for (let left = share(sketch, count); left > 0; left--) {
    const prop = turned(sketch, sketch.dice.pick(props));
    const rows = prop.split('|');
    const room = findRoom(sketch, rows[0]?.length ?? 0, rows.length, ground);
    if (room) stamp(sketch, room.x, room.y, prop);
  }
}

/** The cell in a column that lies on the straight line from the landing to the goal. */
export function onSightLine({ marks: { landing, goal } }: Sketch, x: number): Point {
  return [x, Math.round(landing[1] + ((goal[1] - landing[1]) * (x - landing[0])) / (goal[0] - landing[0]))];
}

/** 1 if the goal is south of the landing, and -1 if it is north. */
export const goalward = ({ marks: { landing, goal } }: Sketch) => (goal[1] > landing[1] ? 1 : -1);

/** Hides the landing from the goal. The prop's first row is on the line between them, the rest on the goal's side. */
export function screen(sketch: Sketch, x: number, prop: Prop): void {
  const [, y] = onSightLine(sketch, x);
  prop.split('|').forEach((row, index) => {
    stamp(sketch, x, y + index * goalward(sketch), row);
  });
}

/** Four walls round a floor, with a door in up to `doors` of them. The first door stands open. */
export function building(sketch: Sketch, lot: Rect, doors: number, floor: TerrainCode = '.'): void {
  const { dice } = sketch;
  sketch.fill(lot, '#');
  sketch.fill(grown(lot, -1), floor);
  const along = (start: number, length: number, side: number) =>
    side ? start + (side > 0 ? length - 1 : 0) : dice.between(start + 1, start + length - 2);
  let made = 0;
  for (const [dx, dy] of dice.draw(SIDES)) {
    const [x, y] = [along(lot.x, lot.width, dx), along(lot.y, lot.height, dy)];
    if (made < doors && '._"'.includes(sketch.code(x + dx, y + dy))) sketch.put(x, y, made++ % 2 ? '+' : '/');
  }
}
