import { blob, findRoom, scatter, screen, share, stamp, turned } from './shapes.ts';
import { rect, type Sketch, square } from './sketch.ts';

const RADIATORS = ['####|^^^^|####', '###|^^^|###', '####|^^^^', '###|^^^'];
const FITTINGS = ['rr', 'rrr', 'h', 'hh', 'r^', 'lr', 'XX|XX', 'XX  |XXrr'];
const AIRLOCKS = [
  '#r   r#|r      |       |       |       |r      |#r   r#',
  'XX   r |Xr   r |       |       |       | r   rX| r   XX',
];

/** The hull narrows in steps, with nothing beyond it. */
function cutOutline(sketch: Sketch): void {
  const { dice, width, height } = sketch;
  for (const north of [true, false])
    for (let x = 0; x < width; ) {
      const [length, depth] = [dice.between(4, 8), dice.between(0, height > 17 ? 3 : 2)];
      sketch.each(rect(x, north ? 0 : height - depth, length, depth), (edgeX, y) => {
        if (sketch.fromMarks(edgeX, y) > 2) sketch.put(edgeX, y, ':');
      });
      x += length;
    }
}

/** The gap between two sections. Its spans are paving, as a bridge would leave water when it broke. */
function partSections(sketch: Sketch, x: number, span: number): void {
  const { dice, height } = sketch;
  sketch.fill(rect(x, 0, 2, height), ':', 0);
  sketch.fill(rect(x, span - 1, 2, 3), '_');
  const away = span * 2 < height ? 1 : -1;
  for (let y = span + away * dice.between(4, 5); y > 1 && y < height - 2; y += away * 6)
    sketch.fill(rect(x, y, 2, dice.die(2)), '_');
}

function mountTurret(sketch: Sketch): void {
  const room = findRoom(sketch, 3, 3, '._', '._:');
  if (!room) return;
  sketch.fill(room, '_', 1);
  const [x, y] = [room.x + sketch.dice.die(2) - 1, room.y + sketch.dice.die(2) - 1];
  sketch.fill(rect(x, y, 2, 2), '_', 2);
  sketch.put(room.x + 1, room.y + 1, 'r');
}

function breach(sketch: Sketch): void {
  const room = findRoom(sketch, 3, 3, '._');
  if (room)
    blob(sketch, [room.x + 1, room.y + 1], 1.9, (x, y, out) => sketch.put(x, y, out < 0.6 ? ':' : '%'));
}

/** The outside of a ship: gaps that stop feet but not shots, so fliers and long guns do well. */
export function drawHull(sketch: Sketch): void {
  const { dice } = sketch;
  const { landing, goal, exit } = sketch.marks;
  sketch.each(sketch.whole, (x, y) => {
    if ((Math.floor(x / 4) + Math.floor(y / 3)) % 2) sketch.put(x, y, '_');
  });
  cutOutline(sketch);
  partSections(sketch, dice.between(5, 6), landing[1]);
  if (exit[0] - goal[0] > 9) partSections(sketch, goal[0] + dice.between(5, 6), exit[1]);
  sketch.fill(square(goal, 3), '_', 1);
  stamp(sketch, goal[0] - 3, goal[1] - 3, turned(sketch, dice.pick(AIRLOCKS)));
  screen(sketch, 9, dice.pick(['XX|XX|r ', '#^|#^|#^', 'X|X|r']));
  for (let left = share(sketch, 2); left > 0; left--) mountTurret(sketch);
  scatter(sketch, 5, RADIATORS, '._');
  breach(sketch);
  scatter(sketch, 9, FITTINGS, '._');
}
