import type { Field, Figure } from '../../battle/figure.ts';
import { codeAt, levelAt, regionAt } from '../../board/board.ts';
import { type Body, type Cell, footprint, offset, STRIDE, spanOf, spot } from '../../board/cell.ts';
import { lineOfFire } from '../../board/sight.ts';
import type { Flourish } from '../playback.ts';
import { type Ink, TILES, tile } from './palette.ts';
import { SIGNS } from './signs.ts';

/** Something drawn over a cell. A `wash` shows whole only on bare ground; with no text it is only a tint. */
export interface Daub {
  readonly ink: Ink;
  readonly text: string;
  readonly wash?: boolean;
}

export interface Overlay {
  /** Beneath markers and units. */
  readonly ground?: ReadonlyMap<Cell, Daub>;
  /** Units to pick out, by id. */
  readonly inks?: Readonly<Record<string, Ink>>;
  readonly cursor?: Cell;
  /** Kept in view when there is no cursor and nobody is acting. */
  readonly focus?: Cell;
}

export const isStanding = ({ state }: Figure) => state !== 'destroyed' && state !== 'gone';

/** The strokes of a line between two bodies. */
export function tracer(field: Field, from: Body, to: Body, ink: Ink): [Cell, Daub][] {
  const [dx, dy] = offset(from, to);
  const text =
    Math.abs(dx) > 2 * Math.abs(dy)
      ? SIGNS.across
      : Math.abs(dy) > 2 * Math.abs(dx)
        ? SIGNS.down
        : dx * dy > 0
          ? SIGNS.falling
          : SIGNS.rising;
  return lineOfFire(field.board, from, to).map((cell) => [cell, { ink, text, wash: true }]);
}

/** A large unit is a frame around its tag. */
function shapeOf(size: number, tag: string): string[] {
  const span = spanOf(size);
  const rows =
    span === 1 ? [tag] : span === 2 ? ['/--\\', `\\${tag}/`] : ['/----\\', `| ${tag} |`, '\\----/'];
  return rows.flatMap((row) => row.match(/../g) ?? []);
}

function inkOf(field: Field, figure: Figure): Ink {
  if (figure.state !== 'active') return 'fallen';
  if (field.objective.units.includes(figure.id)) return 'target';
  return figure.side === 'enemy' ? 'enemy' : figure.id === field.acting ? 'acting' : 'squad';
}

/** The objective keeps its first character under smoke or a wide marker. */
const onGoal = (sign: string) => SIGNS.objective.charAt(0) + sign.charAt(0);

export function daubsOf(
  field: Field,
  { ground = new Map(), inks = {} }: Overlay,
  flourish?: Flourish,
): Map<Cell, Daub> {
  const daubs = new Map<Cell, Daub>(
    field.board.smoke.map((cell) => [cell, { ink: 'smoke', text: SIGNS.smoke }]),
  );
  for (const [cell, daub] of ground)
    daubs.set(cell, field.board.smoke.includes(cell) ? { ink: daub.ink, text: SIGNS.smoke } : daub);
  const goals = field.objective.cells;
  for (const cell of goals)
    daubs.set(cell, {
      ink: ground.get(cell)?.ink === 'path' ? 'path' : 'goal',
      text: field.board.smoke.includes(cell) ? onGoal(SIGNS.smoke) : SIGNS.objective,
    });
  for (const { cells, glyph, side, kind } of Object.values(field.signs))
    if (kind !== 'smoke')
      for (const cell of cells) {
        const [ink, wash] = [side === 'enemy' ? 'threat' : 'ours', cells.length > 1] as const;
        daubs.set(
          cell,
          wash && goals.includes(cell) ? { ink, text: onGoal(SIGNS.covered) } : { ink, text: glyph, wash },
        );
      }
  const shooter = flourish?.kind === 'shot' && field.figures[flourish.unit];
  if (shooter) {
    const line = tracer(field, shooter, spot(flourish.at), 'fire');
    for (const [cell, daub] of line.slice(0, Math.ceil(line.length * flourish.flown))) daubs.set(cell, daub);
    if (flourish.flown === 1)
      for (const cell of flourish.area ?? []) daubs.set(cell, { ink: 'fire', text: SIGNS.area });
  }
  for (const figure of Object.values(field.figures).filter(isStanding)) {
    const own = flourish && 'unit' in flourish && flourish.unit === figure.id ? flourish : undefined;
    const shape = shapeOf(figure.size, own?.kind === 'impact' ? own.text : figure.tag);
    const ink =
      own?.kind === 'impact' ? (own.harm ? 'harm' : 'fallen') : (inks[figure.id] ?? inkOf(field, figure));
    const cells = footprint({ at: own?.kind === 'step' ? own.at : figure.at, size: figure.size });
    for (const [index, cell] of cells.entries()) daubs.set(cell, { ink, text: shape[index] ?? '  ' });
  }
  return daubs;
}

/** The stroke for a cell on its region's east or south edge. */
function edgeOf({ board }: Field, cell: Cell): string {
  const own = regionAt(board, cell);
  const parts = (step: number) => (regionAt(board, cell + step) ?? own) !== own;
  return parts(1) ? '┊' : parts(STRIDE) ? '_' : '';
}

export function drawCell(field: Field, cell: Cell, daub: Daub | undefined, underCursor: boolean): string {
  const code = codeAt(field.board, cell);
  const level = levelAt(field.board, cell);
  const bare = code === '.' || code === '_';
  const glyph = bare && level ? (level > 1 ? SIGNS.higher : SIGNS.high) : TILES[code][0];
  const washed = daub?.wash && (!bare || level > 0 || !daub.text);
  // Other terrain keeps its first character, so that a wash never hides it and never rests on colour alone.
  const text = !daub?.text
    ? glyph
    : !washed
      ? daub.text
      : '░▒▓█'.includes(glyph.charAt(0)) && daub.ink !== 'reach'
        ? glyph
        : glyph.charAt(0) + daub.text.charAt(0);
  const region = regionAt(field.board, cell);
  // Over a wall or cover the cursor's colour would hardly show, and the panel names the terrain.
  if (underCursor) return tile(field.biome, code, level, !daub || daub.wash ? SIGNS.cursor : text, 'cursor');
  const shaded = !!region && region.charCodeAt(0) % 2 === 1;
  const draw = (part: string, edge?: boolean) =>
    tile(field.biome, code, level, part, daub?.ink, washed && !(bare && daub.text), { shaded, edge });
  // An edge takes the second column, unless that says something: a wall, cover, a unit, a mark.
  const edge =
    region && (text.charAt(1) === ' ' || (text === glyph && /[~"═,^]/.test(glyph))) && edgeOf(field, cell);
  if (!edge) return draw(text);
  return edge === '_' && /^[.·]/.test(text) ? draw('__', true) : draw(text.charAt(0)) + draw(edge, true);
}
