import { blob, building, findRoom, goalward, meander, scatter, screen, share, stamp } from './shapes.ts';
import { rect, type Sketch, square } from './sketch.ts';

const GUN_PITS = [
  ' rr_rr |rr___rr|r______|r______|r______|rr___rr| rr_rr ',
  ' r___r |rr___rr|r_____h|_______|r_____h|rr___rr| r___r ',
];
const RUINS = ['###|#%%|#% ', '##h|#% ', '#|#|h'];
const LITTER = ['ww', 'ww|w%', 'h', 'hh', 'r', '"h', 'X%|Xr'];

/** Duckboards that turn at a traverse every few cells, with a parapet to the west and a bank behind. */
function digTrench(sketch: Sketch, line: number): void {
  const { dice } = sketch;
  for (let y = 1 - dice.die(3), bay = dice.die(2); y < sketch.height; bay++) {
    const x = line + (bay % 2);
    const length = dice.between(3, 5);
    sketch.fill(rect(x - 1, y, 1, length), dice.pick(['h', 'r', '#', '#']));
    sketch.fill(rect(x + 1, y, 1, length), '.', 1);
    sketch.fill(rect(x, y, 1, length), '_', 0);
    sketch.fill(rect(line, y, 2, 1), '_', 0);
    if (dice.chance(0.5)) sketch.put(x - 1, y + 2, 'l');
    y += length;
  }
}

function stringWire(sketch: Sketch, line: number): void {
  const start = sketch.dice.die(7);
  meander(sketch, sketch.height, 1).forEach((drift, y) => {
    if ((y + start) % 7 < 4 && sketch.code(line + drift, y) === '.') sketch.put(line + drift, y, '^');
  });
}

function shell(sketch: Sketch): void {
  const room = findRoom(sketch, 2, 2, '.', '.^%');
  if (!room) return;
  blob(sketch, [room.x, room.y], 1.7, (x, y, out) => {
    if ('.^'.includes(sketch.code(x, y))) sketch.fill(rect(x, y, 1, 1), out < 0.5 ? '~' : '%', 0);
  });
}

/** Two lines across a shelled field: long shots, slow ground, and everything depends on the gaps. */
export function drawTrenches(sketch: Sketch): void {
  const { dice, width, height } = sketch;
  const [goalX, goalY] = sketch.marks.goal;
  const front = goalX - dice.between(4, 5);
  meander(sketch, height, 2).forEach((drift, y) => {
    sketch.fill(rect(goalX + 6 + drift, y, width, 1), '.', 1);
    if (sketch.swell(0, y, 3) > 0.5) sketch.fill(rect(goalX + 9 + drift, y, 4, 1), '.', 2);
  });
  digTrench(sketch, front);
  if (width - goalX > 12) digTrench(sketch, goalX + 9);
  const farRow = goalY - goalward(sketch) * dice.between(6, Math.max(6, height - 10));
  for (const row of [goalY, farRow]) sketch.fill(rect(front + 1, row, 10, 1), '_', 0);
  building(sketch, rect(goalX + dice.between(-1, 1), farRow - 2, 5, 4), 3, '_');
  sketch.fill(square([goalX, goalY], 2), '_', 0);
  stamp(sketch, goalX - 3, goalY - 3, dice.pick(GUN_PITS));
  screen(sketch, front - 2, dice.pick(['##r|##r', '%#|##', 'r#|##|%#']));
  stringWire(sketch, front - 3);
  scatter(sketch, 3, RUINS);
  for (let left = share(sketch, 4); left > 0; left--) shell(sketch);
  scatter(sketch, 6, LITTER);
}
