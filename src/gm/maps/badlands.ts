import { blob, goalward, meander, onSightLine, scatter, screen, share, stamp, turned } from './shapes.ts';
import { type Point, rect, type Sketch, stepsApart } from './sketch.ts';

const DIGGINGS = [
  '##   h |#r   rh|       |       |       |hr     | l   rr',
  ' r   ##|rr   ##|       |       |       |hh   r | w   r ',
];
const ROCKS = ['r', 'rr', 'r%|rr', 'XX|X%', 'X|r', '""|r"', '%^|^^', '""'];

/** Cliffs all round, but for a ramp at each end. */
function raiseMesa(sketch: Sketch, centre: Point, radius: number): void {
  const { dice } = sketch;
  const [dx, dy] = dice.pick<Point>([
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ]);
  blob(sketch, centre, radius + 1, (x, y, out) => {
    if (sketch.fromMarks(x, y) < 3) return;
    const ramp = Math.abs((x - centre[0]) * dy - (y - centre[1]) * dx) < 2;
    const level = out < (ramp ? 0.5 : 0.8) ? 2 : Number(ramp);
    if (level > sketch.level(x, y)) sketch.fill(rect(x, y, 1, 1), '.', level);
  });
  if (dice.chance(0.6))
    stamp(sketch, centre[0] - dx, centre[1] + dy, turned(sketch, dice.pick(['XX|Xr', 'Xr', 'rr'])));
}

/** A dry wash that deepens, here and there, into a crevasse. */
function cutGully(sketch: Sketch, line: number): void {
  meander(sketch, sketch.height, 3).forEach((drift, y) => {
    for (const x of [line + drift, line + drift + 1]) {
      if (sketch.fromMarks(x, y) < 3) continue;
      sketch.put(x, y, sketch.swell(line, y, 3) > 0.6 ? ':' : '%');
    }
  });
}

/** Mesas round a mining camp: the cliffs hide those below, and whoever climbs a ramp sees everything. */
export function drawBadlands(sketch: Sketch): void {
  const { dice, width, height } = sketch;
  const { goal } = sketch.marks;
  cutGully(sketch, width > 23 && dice.chance(0.6) ? goal[0] + 5 : 6);
  const [x, y] = onSightLine(sketch, 8);
  const butte: Point = [x, y + 2 * goalward(sketch)];
  raiseMesa(sketch, butte, 2.2);
  screen(sketch, 8, 'XX|XX');
  const mesas = [butte];
  for (let tries = 0; tries < 60 && mesas.length < share(sketch, 5); tries++) {
    const centre: Point = [dice.between(1, width - 2), dice.between(0, height - 1)];
    if (sketch.fromMarks(...centre) < 4 || mesas.some((other) => stepsApart(other, centre) < 7)) continue;
    mesas.push(centre);
    raiseMesa(sketch, centre, dice.between(18, 28) / 10);
  }
  blob(sketch, goal, 3.2, (campX, campY) => sketch.raise(campX, campY, 1));
  stamp(sketch, goal[0] - 3, goal[1] - 3, turned(sketch, dice.pick(DIGGINGS)));
  scatter(sketch, 11, ROCKS);
}
