import { best, sum } from '../basics/lists.ts';
import { cellsWithin, terrainAt } from '../board/board.ts';
import { type Cell, cellAt, distance, footprint, heading, spanOf, spot } from '../board/cell.ts';
import { canStand, findPaths, type Paths } from '../board/paths.ts';
import { provokeOverwatch } from './attack/overwatch.ts';
import type { Fight } from './fight.ts';
import { partnerOf, releaseIfParted } from './grapple.ts';
import { reveal, revealExposed } from './hiding.ts';
import type { Gait } from './hooks.ts';
import { inHazard, relocate, riskHazard } from './placing.ts';
import { hasRoom, occupant } from './roster.ts';
import { statsOf } from './stats.ts';
import { wreck } from './terrain.ts';
import { turnOf } from './turn.ts';
import { edit, has, isActive, isHelpless, knownTo, onBoard, type Unit } from './unit.ts';

/** Why the unit cannot move under its own power, if it cannot. */
export function rooted(unit: Unit): string | undefined {
  if (has(unit, 'immobilized')) return 'Immobilized';
  if (has(unit, 'prone')) return 'Prone: stand up first';
  return isActive(unit) && !isHelpless(unit) ? undefined : 'it cannot act';
}

/** What is left of the acting unit's move, or would be after more Boosts. */
export function moveLeft(fight: Fight, unit: Unit, moreBoosts = 0): number {
  const { boosts = 0, extraMove = 0, spent = 0 } = turnOf(fight, unit) ?? {};
  const { speed } = statsOf(fight, unit);
  const strides = boosts + moreBoosts;
  const boosted = strides && strides * fight.shape('stride', { unit, cells: speed }).cells;
  return Math.max(0, speed + boosted + extraMove - spent);
}

export function gaitOf(fight: Fight, unit: Unit, boost = false): Gait {
  return fight.shape('gait', {
    unit,
    boost,
    size: unit.size,
    flying: has(unit, 'flying'),
    flightPace: 1,
    sureFooted: false,
    climbs: false,
    smashes: false,
    safe: false,
    passesEnemies: false,
    provokes: true,
    tolls: [],
  });
}

/** Adds the cells in which the unit's top left corner would make it overlap the other. */
function addOverlaps(cells: Cell[], unit: Unit, other: Unit): void {
  const span = spanOf(unit.size);
  for (let y = 1 - span; y < spanOf(other.size); y++)
    for (let x = 1 - span; x < spanOf(other.size); x++) cells.push(other.at + cellAt(x, y));
}

export const paceOf = (gait: Gait) => (gait.flying ? gait.flightPace : 1);

export interface Reach {
  readonly gait: Gait;
  readonly paths: Paths;
  /** Where it may stop, nearest first. */
  readonly cells: readonly Cell[];
}

/**
 * It passes through allies and smaller enemies. Hidden enemies are no obstacle until it walks into one.
 * Asking about `only` one cell is much quicker, and says nothing of the rest.
 */
export function reachOf(fight: Fight, gait: Gait, budget: number, only?: Cell): Reach {
  const { unit, flying, sureFooted, climbs, smashes, tolls } = gait;
  const [{ size }, most] = [unit, budget * paceOf(gait)];
  const barred: Cell[] = [];
  const taken = [unit.at];
  for (const other of fight.battle.units) {
    if (other === unit || !onBoard(other) || distance(unit, other) > most || !knownTo(other, unit.side))
      continue;
    addOverlaps(taken, unit, other);
    const bars = other.side !== unit.side && isActive(other) && other.size >= size && !has(other, 'flying');
    if (bars && !flying && !gait.passesEnemies) addOverlaps(barred, unit, other);
  }
  const toll = tolls.length ? (cell: Cell) => sum(tolls, (more) => more(cell)) : undefined;
  const walker = { size, flying, sureFooted, climbs, smashes, toll, barred, only };
  const paths = findPaths(fight.board, walker, [unit.at], most);
  const footing = { size, flying: has(unit, 'flying'), smashes };
  const reached = only === undefined ? paths.cells : paths.cost(only) < Infinity ? [only] : [];
  const cells = reached.filter((cell) => !taken.includes(cell) && canStand(fight.board, footing, cell));
  return { gait, paths, cells };
}

/** Whether every step goes the same way. */
export const isStraight = (from: Cell, path: readonly Cell[]) =>
  path.every((cell, index) => cell === from + (index + 1) * ((path[0] ?? from) - from));

/** Brings along whoever the unit is dragging or carrying, as close behind it as there is room. */
function drag(fight: Fight, unit: Unit, from: Cell): void {
  const partner = partnerOf(fight, unit);
  if (!partner) return;
  const { size } = partner;
  const beside = cellsWithin(fight.board, unit, spanOf(size)).filter(
    (at) => distance(unit, { at, size }) === 1 && hasRoom(fight, partner, at),
  );
  const to = best(beside, (at) => -distance(spot(at), spot(from)));
  if (to !== undefined) relocate(fight, partner, [to], 'carried');
  releaseIfParted(fight, unit);
}

/** Flattens the walls and cover that the unit is about to stand in. */
function smash(fight: Fight, unit: Unit, at: Cell): void {
  if (has(unit, 'flying')) return;
  for (const cell of footprint({ at, size: unit.size }))
    if (terrainAt(fight.board, cell).cover) wreck(fight, cell, unit);
}

/**
 * Walks a path until it ends or something stops the unit. It only ever rests in a free cell.
 * True if what stopped it was a hidden unit in the way.
 */
export function travel(fight: Fight, gait: Gait, path: readonly Cell[]): boolean {
  const { unit, size, provokes } = gait;
  const [start, how] = [unit.at, gait.boost ? ('boost' as const) : ('walk' as const)];
  const walked: Cell[] = [];
  let logged: Cell[] = [];
  let loggedAt = -1;
  let surprised = false;
  const unseen = fight.battle.units.filter((other) => !knownTo(other, unit.side));
  if (provokes) provokeOverwatch(fight, unit);
  let from = start;
  for (const [index, at] of path.entries()) {
    if (rooted(unit) || unit.at !== from || fight.battle.outcome) break;
    if (gait.smashes) smash(fight, unit, at);
    const other = occupant(fight, { at, size }, unit);
    if (other && unseen.includes(other)) {
      reveal(fight, other);
      surprised = true;
      break;
    }
    if (other || rooted(unit) || !canStand(fight.board, { size, flying: has(unit, 'flying') }, at)) continue;
    const steps = path.slice(walked.length, index + 1);
    walked.push(...steps);
    edit(unit).at = at;
    edit(unit).facing = heading(spot(from), spot(at));
    edit(unit).steps += steps.length;
    // One event tells the whole move, unless something happens on the way.
    if (fight.ticks === loggedAt) logged.push(...steps);
    else {
      logged = steps;
      fight.emit({ type: 'moved', unit: unit.id, path: logged, how });
      loggedAt = fight.ticks;
    }
    revealExposed(fight);
    drag(fight, unit, from);
    if (!gait.flying && !gait.safe && steps.some((cell) => inHazard(fight, { at: cell, size })))
      riskHazard(fight, unit);
    if (fight.fire('stepped', { unit, from, how, provokes, stop: false }).stop) break;
    from = at;
  }
  revealExposed(fight);
  if (walked.length) fight.fire('moved', { unit, from: start, path: walked, how });
  return surprised;
}
