import { sum, unique } from '../basics/lists.ts';
import { capital, listed, percent, plural } from '../basics/text.ts';
import type { Fight } from '../battle/fight.ts';
import { type Badge, badgeText, type Field, type Figure, fieldOf, type Sign } from '../battle/figure.ts';
import { moveLeft } from '../battle/movement.ts';
import type { Warning } from '../battle/rules.ts';
import { sees } from '../battle/sight.ts';
import { AFFLICTIONS } from '../battle/status.ts';
import type { Unit } from '../battle/unit.ts';
import { allCells, codeAt } from '../board/board.ts';
import { type Body, type Cell, cellAt, cellName, distance, offset, STRIDE, spot } from '../board/cell.ts';
import { coverBetween } from '../board/sight.ts';
import { COVER_NAMES, TERRAIN } from '../board/terrain.ts';
import type { Clock } from '../game/picture.ts';
import { labelOf } from './narrate.ts';

export const clockText = ({ name, filled, size }: Clock) => `${name} ${filled}/${size}`;

/** "5 east, 2 north". */
export function bearing(from: Body, to: Body): string {
  const [dx, dy] = offset(from, to).map(Math.trunc);
  const parts = [
    dx && `${Math.abs(dx)} ${dx > 0 ? 'east' : 'west'}`,
    dy && `${Math.abs(dy)} ${dy > 0 ? 'south' : 'north'}`,
  ];
  return parts.filter(Boolean).join(', ') || 'here';
}

/** The name of one of the eight steps. */
export function compass(step: number): string {
  const dy = Math.round(step / STRIDE);
  const parts = [['north', '', 'south'][dy + 1], ['west', '', 'east'][step - dy * STRIDE + 1]];
  return parts.filter(Boolean).join('-');
}

const ILLS: typeof AFFLICTIONS = { ...AFFLICTIONS, overloading: 9, 'shut-down': 6, grappled: 1 };
const severity = ({ id }: Badge) => ILLS[id] ?? 0;

/** Statuses, with those that follow from HP, heat and state. The worst is first, since a row may have room for only one. */
export function conditionsOf(figure: Figure, ills = false): string[] {
  const statuses = Object.values(figure.statuses)
    .filter((status) => !ills || severity(status))
    .sort((a, b) => severity(b) - severity(a));
  return [
    ...(figure.state === 'active' ? [] : [figure.state === 'idle' ? 'Empty' : capital(figure.state)]),
    ...(figure.tough && figure.hp === 0 && figure.state === 'active' ? ['Critical'] : []),
    ...(figure.heat > figure.stats.heatCap ? ['Overheating'] : []),
    ...statuses.map(badgeText),
  ];
}

/** The damage that a unit can expect from what enemies have declared. */
export const harmTo = (unit: Unit | undefined, warnings: readonly Warning[]) =>
  sum(warnings, ({ target, chance = 0, damage = 0 }) => (target?.id === unit?.id ? chance * damage : 0));

export const isCovered = (cell: Cell, warnings: readonly Warning[]) =>
  warnings.some(({ cells, foiled }) => !foiled && cells?.includes(cell));

function warningLine({ unit, text, from, chance, damage, foiled }: Warning): string {
  const odds =
    chance === undefined
      ? ''
      : `: ${percent(chance)} to hit${damage ? `, about ${Math.round(damage)} damage` : ''}`;
  const place = from === unit.at ? '' : ` go to ${cellName(from)} and`;
  return foiled
    ? `${labelOf(unit)} is foiled: ${text}${odds}`
    : `${labelOf(unit)} will${place} ${text}${odds}`;
}

/** How far a mine, field or barrage spreads, and who stands in it. */
function extentOf({ cells }: Sign, figures: readonly Figure[]): string {
  const inside = figures.filter((figure) => cells.some((cell) => distance(figure, spot(cell)) === 0));
  return `${cells.length > 1 ? `, over ${cells.length} cells` : ''}${inside.length ? `, with ${listed(inside.map(labelOf))} in it` : ''}`;
}

const standingIn = ({ figures }: Field) =>
  Object.values(figures).filter(({ state }) => state !== 'destroyed' && state !== 'gone');

function figureLine(fight: Fight, figure: Figure): string {
  const from = fight.acting;
  const { hp, heat, stats, at } = figure;
  const seen = from && from.id !== figure.id;
  const cover = seen && figure.side === 'enemy' ? coverBetween(fight.board, from, figure) : undefined;
  return [
    `${labelOf(figure)}: ${hp}/${stats.hp} HP`,
    heat && `heat ${heat}/${stats.heatCap}`,
    ...conditionsOf(figure),
    `at ${cellName(at)}${seen ? ` (${bearing(from, figure)}; range ${distance(from, figure)})` : ''}`,
    cover !== undefined && (from && sees(fight, from, figure) ? COVER_NAMES[cover] : 'out of sight'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Where everything is, in words. */
export function situation(fight: Fight): string[] {
  const { acting, battle } = fight;
  const { objective, round, turn } = battle;
  const field = fieldOf(fight);
  const figures = standingIn(field);
  const places =
    objective.cells.length > 4
      ? objective.cells.slice(objective.cells.length >> 1).slice(0, 1)
      : objective.cells;
  const movement = (unit: Unit) => (fight.rules.parts.reach ? '' : `${moveLeft(fight, unit)} movement and `);
  const where = (cell: number) => `${cellName(cell)}${acting ? ` (${bearing(acting, spot(cell))})` : ''}`;
  return [
    `Round ${round} of ${objective.rounds}. ${objective.text}${objective.needed ? `: ${objective.done} of ${objective.needed}` : ''}${places.length ? `, at ${places.map(where).join('; ')}` : ''}.`,
    ...figures.map((figure) => `  ${figureLine(fight, figure)}.`),
    ...Object.values(field.signs).map(
      (sign) =>
        `  ${sign.name} at ${where(sign.cells[sign.cells.length >> 1] ?? 0)}${extentOf(sign, figures)}.`,
    ),
    ...fight.warnings.map((warning) => `  ${warningLine(warning)}.`),
    ...(acting && turn
      ? [`${acting.name} has ${movement(acting)}${plural(turn.actions, 'action')} left.`]
      : []),
  ];
}

/** The board as plain text, with columns and rows numbered. */
export function textMap(fight: Fight): string[] {
  const { board, objective } = fight.battle;
  const figures = standingIn(fieldOf(fight));
  const codes = allCells(board).map((cell) => codeAt(board, cell));
  const glyph = (cell: number) =>
    figures.filter((figure) => distance(figure, spot(cell)) === 0).map(({ tag }) => tag)[0] ??
    (objective.cells.includes(cell) ? '<>' : codeAt(board, cell));
  const row = (label: string, cell: (x: number) => string) =>
    label.padStart(2) + Array.from({ length: board.width }, (_, x) => cell(x).padStart(3)).join('');
  return [
    row('', String),
    ...Array.from({ length: board.height }, (_, y) => row(String(y), (x) => glyph(cellAt(x, y)))),
    `${[...unique(codes).map((code) => `${code} ${TERRAIN[code].name}`), ...(objective.cells.length ? ['<> the objective'] : [])].join(', ')}.`,
  ];
}
