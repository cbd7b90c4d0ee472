import { gather, lookUp, unique } from '../basics/lists.ts';
import type { Fight } from '../battle/fight.ts';
import { enemiesOf } from '../battle/roster.ts';
import { has, isActive, type Unit } from '../battle/unit.ts';
import { allCells, cellsWithin, perBoard } from '../board/board.ts';
import { type Body, type Cell, cellAt, distance, spanOf, spot, xOf } from '../board/cell.ts';
import { canStand, findPaths, type Paths } from '../board/paths.ts';
import type { ObjectiveId } from '../content/vocabulary.ts';
import { ESCORT_RANGE } from '../effects/objectives/escort.ts';

export interface Goal {
  readonly places: readonly Body[];
  /** How close counts as being there. */
  readonly near: number;
  /** The objective is won by being there, not only by shooting. */
  readonly ground: boolean;
}

const ground = (places: readonly Body[], near = 0): Goal | undefined =>
  places.length ? { places, near, ground: true } : undefined;
const hunt = (places: readonly Body[]): Goal | undefined =>
  places.length ? { places, near: 1, ground: false } : undefined;

interface Situation {
  readonly fight: Fight;
  readonly unit: Unit;
  /** The objective's cells, and those of its units that are in sight. */
  readonly cells: readonly Body[];
  readonly marked: readonly Unit[];
}

/** With no goal of its own, a unit goes for the enemy. */
type Aim = (situation: Situation) => Goal | undefined;

const toCells: Aim = ({ cells }) => ground(cells);
const toCaches: Aim = ({ cells }) => ground(cells, 1);
const besideMarked: Aim = ({ marked }) => ground(marked, 1);
const atMarked: Aim = ({ marked, unit }) => hunt(marked.filter((other) => other.side !== unit.side));

/** Any cell that passes a test will do. */
const wherever = ({ fight }: Situation, good: (cell: Cell) => boolean) =>
  ground(allCells(fight.board).filter(good).map(spot));

const SQUAD_AIMS: Record<ObjectiveId, Aim> = {
  rout: () => undefined,
  hold: toCells,
  breach: ({ marked }) => ground(marked, marked.some((gate) => has(gate, 'charged')) ? 3 : 1),
  escort: ({ marked }) => ground(marked, ESCORT_RANGE),
  extract({ cells, marked, unit }) {
    if (!marked.length) return ground(cells, 1);
    return marked.includes(unit) ? ground(cells) : undefined;
  },
  rescue: besideMarked,
  destroy: atMarked,
  recover: toCaches,
  survive(situation) {
    const { fight, unit } = situation;
    const margin = spanOf(unit.size) - 1;
    const shelled = new Set(situation.cells.flatMap((cell) => cellsWithin(fight.board, cell, margin)));
    return wherever(situation, (cell) => !shelled.has(cell));
  },
  cross: (situation) => wherever(situation, (cell) => xOf(cell) >= xOf(situation.cells[0]?.at ?? 0)),
  duel: (situation) =>
    situation.marked.length < 2 || situation.marked.includes(situation.unit)
      ? atMarked(situation)
      : undefined,
};

const ENEMY_AIMS: Partial<Record<ObjectiveId, Aim>> = {
  hold: toCells,
  breach: (situation) =>
    situation.marked.some((gate) => has(gate, 'charged')) ? besideMarked(situation) : undefined,
  escort: atMarked,
  extract: (situation) => (situation.marked.length ? atMarked(situation) : toCaches(situation)),
  recover: toCaches,
  duel: (situation) => (situation.marked.includes(situation.unit) ? atMarked(situation) : undefined),
};

/** Artillery and support do their work from behind, and leave the taking of ground to others. */
function hangsBack({ rules }: Fight, unit: Unit): boolean {
  const role = unit.side === 'enemy' && !unit.pilot && lookUp(rules.content.enemies, unit.model)?.role;
  return role === 'artillery' || role === 'support';
}

/** Where a unit should be heading: the objective, else the enemy, else wherever a hidden one might be. */
export function goalOf(fight: Fight, unit: Unit): Goal {
  const { objective, board, units, round } = fight.battle;
  const marked = units.filter((other) => objective.units.includes(other.id) && isActive(other));
  const aim = lookUp<Aim>(unit.side === 'squad' ? SQUAD_AIMS : ENEMY_AIMS, objective.id);
  const goal = aim?.({ fight, unit, cells: objective.cells.map(spot), marked });
  if (goal && !(goal.ground && hangsBack(fight, unit))) return goal;
  const sweep = cellAt(Math.floor((board.width * ((round % 3) + 0.5)) / 3), board.height >> 1);
  const quarry = enemiesOf(fight, unit).filter((enemy) => enemy.kind !== 'object');
  return hunt(quarry) ?? { places: [spot(sweep)], near: 3, ground: false };
}

/** A side's units mostly share a goal, and each asks the way several times a turn. */
const waysIn = perBoard(() => new Map<string, Paths>());

/** How much movement lies between any cell and the goal. */
export function distancesTo(fight: Fight, unit: Unit, { places, near }: Goal): (cell: Cell) => number {
  const { board } = fight;
  const { size } = unit;
  const walker = { size, flying: has(unit, 'flying'), inbound: true };
  const beside = (place: Body) =>
    cellsWithin(board, place, near + spanOf(size) - 1).filter(
      (at) => distance({ at, size }, place) <= near && canStand(board, walker, at),
    );
  const key = `${size} ${walker.flying} ${near} ${places.map((place) => place.at * 4 + spanOf(place.size))}`;
  const paths = waysIn(board).get(key) ?? findPaths(board, walker, unique(gather(places, beside)));
  waysIn(board).set(key, paths);
  // With no way there, as after a bridge is lost, closing the gap is the best that can be done.
  const straight = (at: Cell) => 40 + Math.min(...places.map((place) => distance({ at, size }, place)));
  return (cell) => (paths.cost(cell) < Infinity ? paths.cost(cell) : straight(cell));
}
