import { blob, building, findRoom, goalward, meander, scatter, screen, share, stamp } from './shapes.ts';
import { rect, SIDES, type Sketch, square } from './sketch.ts';

const GROVES = ['"X"|XX"|"" ', '"h|h"', 'hh"', 'r"', 'ww', '"XX|"X"', 'XX|X"', 'X|X|X'];

function runRiver(sketch: Sketch, line: number, crossing: number): void {
  const { dice, height } = sketch;
  const course = meander(sketch, height, 2);
  const away = crossing * 2 < height ? 1 : -1;
  const footbridge = crossing + away * dice.between(5, 6);
  course.forEach((drift, y) => {
    const onBridge = Math.abs(y - crossing) < 2;
    const breadth = !onBridge && sketch.swell(90, y, 4) > 0.5 ? 4 : 3;
    const bank = line - 1 + (onBridge ? (course[crossing] ?? 0) : drift);
    sketch.fill(rect(bank, y, breadth, 1), onBridge || y === footbridge ? '=' : '~', 0);
  });
  // The river parts round an islet.
  const y =
    crossing - away * 4 > 0 && crossing - away * 4 < height - 1 ? crossing - away * 4 : footbridge + away * 3;
  blob(sketch, [line + (course[y] ?? 0), y], 3, (x, row, out) => {
    if (sketch.code(x, row) !== '=') sketch.put(x, row, out < 0.4 ? '"' : '~');
  });
}

function flood(sketch: Sketch): void {
  sketch.each(sketch.whole, (x, y) => {
    const wetness = sketch.swell(x, y + 60, 3);
    if (sketch.fromMarks(x, y) < 3) return;
    if (wetness > 0.74) sketch.put(x, y, wetness > 0.88 ? '^' : '~');
    else if (wetness < 0.24) sketch.raise(x, y, 1);
  });
}

function growReeds(sketch: Sketch): void {
  sketch.each(sketch.whole, (x, y) => {
    if (sketch.code(x, y) !== '.' || sketch.swell(x + 70, y, 2) < 0.42) return;
    if (SIDES.some(([dx, dy]) => sketch.code(x + dx, y + dy) === '~')) sketch.put(x, y, '"');
  });
}

/** A river before a pump house: wade slowly, queue for the bridge, or creep through the reeds. */
export function drawMarsh(sketch: Sketch): void {
  const { dice, height } = sketch;
  const { landing, goal, exit } = sketch.marks;
  flood(sketch);
  runRiver(sketch, 7, landing[1] + goalward(sketch));
  if (exit[0] - goal[0] > 11) runRiver(sketch, goal[0] + 8, exit[1]);
  const south = goal[1] * 2 < height;
  sketch.fill(square(goal, 3), '.', 0);
  sketch.fill(square(goal, 2), '_');
  stamp(sketch, goal[0] - 3, goal[1] - 3, 'h    hh|      l|       |       |       |      l|h    hh');
  const house = rect(goal[0] + 1, south ? goal[1] + 3 : goal[1] - 6, dice.between(4, 5), 4);
  sketch.fill(house, '.', 0);
  building(sketch, house, 2, '_');
  stamp(sketch, house.x, goal[1] + (south ? 3 : -3), '#/##');
  screen(sketch, goal[0] - 4, dice.pick(['X"|XX|"X', 'X|X|"', '#%|#%|##']));
  for (let left = share(sketch, 1.4); left > 0; left--) {
    const hut = findRoom(sketch, 4, 3, '.~');
    if (hut) building(sketch, hut, 1, '_');
  }
  growReeds(sketch);
  scatter(sketch, 9, GROVES, '."');
}
