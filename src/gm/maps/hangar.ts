import { scatter, stamp, turned } from './shapes.ts';
import { type Rect, rect, type Sketch, square } from './sketch.ts';

const CRATES = ['hh|hh', 'hh', 'rr', 'hh|hl', 'rrr', '###|###', 'h|l', 'r^|^^', '##|##'];
const BAY_LOADS = ['ww|ww', 'hh|h ', 'rr|^^', 'hl|h '];

/** A wall across the hall, with a gate for the big machines and a door well away from it. */
function bulkhead(sketch: Sketch, x: number, gate: number): void {
  const { dice, height } = sketch;
  sketch.fill(rect(x, 0, 1, height), '#', 0);
  sketch.fill(rect(x, gate - 1, 1, 3), '_');
  const [away, edge] = gate * 2 < height ? [1, height - 1] : [-1, 0];
  const door = edge - away * dice.between(3, 4);
  sketch.fill(rect(x, door, 1, 2), '/');
  if (Math.abs(door - gate) > 6) sketch.put(x, gate + away * 4, '+');
  else sketch.put(x, height - 1 - edge + away, '+');
}

function furnishBay(sketch: Sketch, bay: Rect, north: boolean): void {
  const { dice } = sketch;
  const back = north ? bay.y : bay.y + 1;
  if (
    !sketch.every(
      rect(bay.x, back, bay.width, 2),
      (x, y) => sketch.fromMarks(x, y) > 2 && sketch.code(x, y) === '.',
    )
  )
    return;
  sketch.fill(rect(bay.x + bay.width, bay.y, 1, bay.height), '#');
  if (dice.chance(0.4)) {
    // A gantry along the back wall, and its stair.
    sketch.fill(rect(bay.x, back, bay.width, 2), '_', 2);
    sketch.fill(rect(bay.x, north ? back + 1 : back, 1, 1), '_', 1);
    sketch.put(bay.x + bay.width - 1, north ? back + 1 : back, 'l');
  } else stamp(sketch, bay.x + dice.between(0, bay.width - 2), back, turned(sketch, dice.pick(BAY_LOADS)));
}

function lineWithBays(sketch: Sketch, from: number, to: number): void {
  const count = Math.max(1, Math.round((to - from) / 5));
  const edge = (index: number) => from + Math.round(((to - from + 1) * index) / count);
  for (let index = 0; index < count; index++)
    for (const y of [1, sketch.height - 4]) {
      const bay = rect(edge(index), y, edge(index + 1) - edge(index) - 1, 3);
      if (bay.width > 1) furnishBay(sketch, bay, y === 1);
    }
}

/** Halls parted by bulkheads, with bays down both sides and a cargo lift: gates to hold, gantries to shoot from. */
export function drawHangar(sketch: Sketch): void {
  const { dice, width, height } = sketch;
  const { landing, goal, exit } = sketch.marks;
  const [west, east] = [dice.between(6, 8), goal[0] + dice.between(5, 6)];
  const parted = east < exit[0] - 2;
  sketch.fill(rect(0, landing[1] - 1, goal[0], 3), '_');
  sketch.fill(rect(goal[0], exit[1] - 1, width, 3), '_');
  const rows = [landing[1], goal[1], exit[1]];
  sketch.fill(rect(goal[0] - 1, Math.min(...rows) - 1, 3, Math.max(...rows) - Math.min(...rows) + 3), '_');
  lineWithBays(sketch, 0, west);
  lineWithBays(sketch, west + 1, parted ? east : width);
  if (parted) lineWithBays(sketch, east + 1, width);
  bulkhead(sketch, west, landing[1]);
  if (parted) bulkhead(sketch, east, exit[1]);
  for (const y of [0, height - 1]) sketch.fill(rect(0, y, width, 1), 'X');
  sketch.fill(square(goal, 2), '_', 1);
  stamp(sketch, goal[0] - 2, goal[1] - 2, 'r   r|     |     |     |r   r');
  scatter(sketch, 12, CRATES);
}
