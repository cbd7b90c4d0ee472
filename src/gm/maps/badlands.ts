import { blob, meander, scatter, share, stamp, turned } from './shapes.ts';
import { type Point, type Sketch, stepsApart } from './sketch.ts';

const DIGGINGS = [
  '##   h |#r   rh|       |       |       |hr     | l   rr',
  ' r   ##|rr   ##|       |       |       |hh   r | w   r ',
];
const ROCKS = ['r', 'rr', 'r%|rr', 'XX|X%', 'X|r', '""|r"', '%^|^^', '""'];

/** Cliffs all round, but for a ramp on one side. */
function raiseMesa(sketch: Sketch, centre: Point): void {
  const { dice } = sketch;
  const radius = dice.between(22, 34) / 10;
  const [dx, dy] = dice.pick<Point>([
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ]);
  blob(sketch, centre, radius + 1, (x, y, out) => {
    if (sketch.fromMarks(x, y) < 3) return;
    const ramp = (x - centre[0]) * dx > 0 && (y - centre[1]) * dy >= 0;
    const level = out < (ramp ? 0.5 : 0.8) ? 2 : ramp ? 1 : 0;
    sketch.raise(x, y, Math.max(level, sketch.level(x, y)));
  });
  if (dice.chance(0.6))
    stamp(sketch, centre[0] - dx, centre[1] - dy, turned(sketch, dice.pick(['XX|Xr', 'Xr', 'rr'])));
}

/** A dry wash that deepens, here and there, into a crevasse. */
function cutGully(sketch: Sketch, line: number): void {
  meander(sketch, sketch.height, 3).forEach((drift, y) => {
    for (const x of [line + drift, line + drift + 1]) {
      if (sketch.fromMarks(x, y) < 3) continue;
      sketch.put(x, y, sketch.swell(line, y, 3) > 0.6 ? ':' : '%');
      sketch.raise(x, y, 0);
    }
  });
}

/** Mesas round a mining camp: the cliffs hide those below, and whoever climbs a ramp sees everything. */
export function drawBadlands(sketch: Sketch): void {
  const { dice, width, height } = sketch;
  const { goal } = sketch.marks;
  const mesas: Point[] = [];
  for (let tries = 0; tries < 60 && mesas.length < share(sketch, 5); tries++) {
    const centre: Point = [dice.between(1, width - 2), dice.between(0, height - 1)];
    if (sketch.fromMarks(...centre) < 5 || mesas.some((other) => stepsApart(other, centre) < 6)) continue;
    mesas.push(centre);
    raiseMesa(sketch, centre);
  }
  cutGully(sketch, dice.chance(0.5) && width > 23 ? goal[0] + 5 : 7);
  blob(sketch, goal, 3.6, (x, y) => sketch.raise(x, y, 1));
  stamp(sketch, goal[0] - 3, goal[1] - 3, turned(sketch, dice.pick(DIGGINGS)));
  scatter(sketch, 11, ROCKS);
}
