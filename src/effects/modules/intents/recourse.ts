import { best } from '../../../basics/lists.ts';
import { reachNow } from '../../../battle/actions/moving.ts';
import { reaches } from '../../../battle/attack/profile.ts';
import type { Fight } from '../../../battle/fight.ts';
import { touches } from '../../../battle/markers.ts';
import { offerFor, readCommand } from '../../../battle/orders.ts';
import { carryOut } from '../../../battle/price.ts';
import { enemiesOf, imagine } from '../../../battle/roster.ts';
import { statsOf } from '../../../battle/stats.ts';
import { has, takesTurns, type Unit } from '../../../battle/unit.ts';
import { cellsWithin } from '../../../board/board.ts';
import { type Body, type Cell, cellName, distance, spanOf, spot } from '../../../board/cell.ts';
import { canStand, findPaths } from '../../../board/paths.ts';
import { readyWeapons } from '../shared/weapons.ts';
import { type Deed, deedsOf, enemiesToAct, intentOf, isMove } from './intent.ts';
import { hasLane, keepWatch } from './watch.ts';

/** What a foiled enemy does instead, in the words that the player is given. */
export type Recourse = 'go for the objective' | 'watch its lane' | 'close in' | 'hold its ground';

/** Its declared target while that can be seen; otherwise the nearest of the squad. */
export function quarryOf(fight: Fight, unit: Unit, deeds: readonly Deed[]): Unit | undefined {
  const squad = enemiesOf(fight, unit).filter(takesTurns);
  const declared = deeds.map(({ order }) => order.target).find((target) => squad.includes(target));
  return declared ?? best(squad, (other) => -distance(unit, other));
}

export function recourseOf(fight: Fight, unit: Unit, quarry: Unit | undefined): Recourse {
  const { id, cells } = fight.battle.objective;
  const mobile = !has(unit, 'immobilized') && statsOf(fight, unit).speed > 0;
  const contested = fight.rules.objectives[id]?.standing === 'contested' && cells.length > 0;
  if (contested && mobile && !touches(unit, cells)) return 'go for the objective';
  if (quarry && hasLane(fight, unit, quarry.at)) return 'watch its lane';
  return quarry && mobile && !contested ? 'close in' : 'hold its ground';
}

/** Carries out a command if it is legal now. */
export function attempt(fight: Fight, unit: Unit, command: string): boolean {
  const found =
    fight.acting === unit && takesTurns(unit) && readCommand(offerFor(fight, unit, command), command);
  if (found) carryOut(found.offer, found.order);
  return !!found;
}

/** Where the enemies still to come mean to stand. */
const berths = (fight: Fight): Body[] =>
  enemiesToAct(fight).flatMap((ally) =>
    deedsOf(fight, ally, intentOf(ally)?.commands ?? [])
      .filter(isMove)
      .map(({ order }) => ({ at: order.cell, size: ally.size })),
  );

/** Uses what is left of its move, then a Boost, to get towards the places; it stops once it has `arrived`. */
function approach(fight: Fight, unit: Unit, places: readonly Body[], arrived: () => boolean): void {
  const { board } = fight;
  const { size } = unit;
  const walker = { size, flying: has(unit, 'flying'), inbound: true };
  const ends = places.flatMap((place) => cellsWithin(board, place, spanOf(size)));
  const paths = findPaths(board, walker, [...new Set(ends.filter((at) => canStand(board, walker, at)))]);
  const taken = berths(fight);
  const nearness = (at: Cell) => (imagine(unit, at, 0, arrived) ? 1 : -paths.cost(at));
  for (const way of ['move', 'boost']) {
    const free = reachNow({ fight, unit }, way === 'boost').cells.filter((at) =>
      taken.every((berth) => distance({ at, size }, berth) > 0),
    );
    const cell = best([unit.at, ...free], nearness) ?? unit.at;
    if (cell !== unit.at) attempt(fight, unit, `${way}@${cellName(cell)}`);
  }
}

/** Wherever it ends up, it keeps watch from there if it can. */
export function takeRecourse(fight: Fight, unit: Unit, quarry: Unit | undefined, recourse: Recourse): void {
  const { cells } = fight.battle.objective;
  attempt(fight, unit, 'stand');
  if (recourse === 'go for the objective') approach(fight, unit, cells.map(spot), () => touches(unit, cells));
  if (recourse === 'close in' && quarry) {
    const weapons = readyWeapons(fight, unit);
    approach(fight, unit, [quarry], () => weapons.some((weapon) => reaches(fight, weapon, quarry)));
  }
  if (quarry && takesTurns(unit)) keepWatch(fight, unit, quarry.at);
}
