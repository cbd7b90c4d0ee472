import { blob, building, goalward, scatter, stamp, turned } from './shapes.ts';
import { grown, type Rect, rect, type Sketch, square } from './sketch.ts';

const PLAZAS = [
  '""___""|"r___r"|_______|_______|_______|"r___r"|""___""',
  '~~____l|~r___hh|_______|_______|_______|hh___r~|l____~~',
  'rr___rr|r______|_______|_______|_______|_h___h"|_l___""',
];
const TRAFFIC = ['ww', 'w', 'hh', 'hl', 'w^', 'r'];
const YARDS = ['""|"h', '"""', 'hh', '~~|""', 'r"'];

function layStreets(sketch: Sketch): void {
  const { dice, width, height } = sketch;
  const { landing, goal, exit } = sketch.marks;
  const pave = (area: Rect) => sketch.fill(area, '_');
  // Both avenues end at the cross street, out of line, so that no gun sees from edge to edge.
  pave(rect(0, landing[1] - 1, goal[0], 3));
  pave(rect(goal[0] - 1, 0, 3, height));
  pave(rect(goal[0], exit[1] - 1, width, 3));
  pave(square(goal, 3));
  pave(square(landing, 2));
  pave(square(exit, 2));
  const alley = dice.between(4, 5);
  pave(rect(alley, 0, dice.die(2), height));
  if (Math.abs(goal[1] - landing[1]) > 5) pave(rect(alley, goal[1] + 2 * goalward(sketch), 6, 1));
  if (width - goal[0] > 13) pave(rect(goal[0] + dice.between(8, 9), 0, 2, height));
}

/** The largest lot, within a building's limits, whose top left corner is here. */
function lotAt(sketch: Sketch, x: number, y: number): Rect {
  let lot = rect(x, y, 0, 0);
  let width = 7;
  for (let height = 1; height <= 6; height++) {
    let run = 0;
    while (run < width && sketch.code(x + run, y + height - 1) === '"') run++;
    width = run;
    if (width >= 3 && height >= 3 && width * height > lot.width * lot.height) lot = rect(x, y, width, height);
  }
  return lot;
}

function build(sketch: Sketch, lot: Rect): void {
  const { dice } = sketch;
  const rooms = grown(lot, -1);
  const kind = dice.die(8);
  if (kind === 1 || (Math.min(lot.width, lot.height) < 4 && kind < 4)) {
    // A flat roof to shoot from, with a stair at one corner.
    sketch.fill(lot, '.', 2);
    sketch.fill(
      rect(lot.x + (lot.width - 2) * (dice.die(2) - 1), lot.y + (lot.y ? 0 : lot.height - 1), 2, 1),
      '_',
      1,
    );
    sketch.put(rooms.x, rooms.y, 'h');
    return;
  }
  building(sketch, lot, 3);
  if (rooms.width > 2 && rooms.height > 2) sketch.put(rooms.x + 1, rooms.y + 1, dice.pick(['h', 'h', 'l']));
  if (kind < 7) return;
  const hit = [
    lot.x + (lot.width - 1) * (dice.die(2) - 1),
    dice.between(rooms.y, rooms.y + rooms.height),
  ] as const;
  blob(sketch, hit, 2, (x, y, out) => {
    if ('#+/.'.includes(sketch.code(x, y)))
      sketch.put(x, y, out > 0.8 && sketch.code(x, y) === '#' ? 'h' : '%');
  });
  sketch.put(...hit, '^');
}

/** Streets and blocks round a plaza: short sight lines, and doors for whoever is small enough. */
export function drawCity(sketch: Sketch): void {
  const { dice, whole } = sketch;
  const [goalX, goalY] = sketch.marks.goal;
  sketch.fill(whole, '"');
  layStreets(sketch);
  sketch.each(whole, (x, y) => {
    if (sketch.code(x, y) !== '"') return;
    const lot = lotAt(sketch, x, y);
    if (!lot.width) return;
    sketch.each(grown(lot, 1), (nearX, nearY) => {
      if (sketch.code(nearX, nearY) === '"') sketch.put(nearX, nearY, '.');
    });
    build(sketch, lot);
  });
  sketch.each(whole, (x, y) => {
    if (sketch.code(x, y) === '"' && sketch.swell(x, y, 2) < 0.55) sketch.put(x, y, '.');
  });
  stamp(sketch, goalX - 3, goalY - 3, turned(sketch, dice.pick(PLAZAS)));
  scatter(sketch, 3, YARDS);
  scatter(sketch, 7, TRAFFIC, '_');
}
