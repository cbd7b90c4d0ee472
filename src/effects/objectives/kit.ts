import { best } from '../../basics/lists.ts';
import type { Handlers } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { gaitOf, reachOf } from '../../battle/movement.ts';
import { conclude, updateObjective } from '../../battle/outcome.ts';
import { relocate } from '../../battle/placing.ts';
import { hasRoom } from '../../battle/roster.ts';
import { takesTurns, type Unit } from '../../battle/unit.ts';
import { type Body, type Cell, distance, spot } from '../../board/cell.ts';
import { findPaths } from '../../board/paths.ts';
import type { Side } from '../../dice/table.ts';

/** The unit that the objective is about. */
export const subjectOf = (fight: Fight) => fight.find(fight.battle.objective.units[0]);

export const isDown = ({ state }: Pick<Unit, 'state'>) => state === 'disabled' || state === 'destroyed';

export const fightersOf = (fight: Fight, side: Side) =>
  fight.battle.units.filter((unit) => unit.side === side && takesTurns(unit));

/** Those who can take or deny ground: no drones, and nothing that another unit has set down. */
export const troopsOf = (fight: Fight, side: Side) =>
  fight.battle.units.filter((unit) => unit.side === side && takesTurns(unit) && !unit.owner);

export const troopsNear = (fight: Fight, side: Side, body: Body, range = 1) =>
  troopsOf(fight, side).filter((unit) => distance(unit, body) <= range);

export const tell = (fight: Fight, text: string) => fight.emit({ type: 'note', text });

/** One step nearer to winning, and where the objective now is. */
export const progress = (fight: Fight, cells = fight.battle.objective.cells) =>
  updateObjective(fight, { done: fight.battle.objective.done + 1, cells });

export function fail(fight: Fight, why: string): void {
  if (fight.battle.outcome) return;
  tell(fight, why);
  conclude(fight, { won: false, how: 'objective' });
}

/** For a subject that guns cannot settle. */
export const UNTOUCHABLE: Handlers<Fight> = {
  targeting(fight, event) {
    if (event.target === subjectOf(fight)) event.barred = true;
  },
  resist(fight, harm) {
    if (harm.target === subjectOf(fight)) harm.cap = 0;
  },
};

/** For an objective that offers the Skill Check action. */
export const TAKING_TIME: Handlers<Fight> = {
  check(_, check) {
    if (check.purpose === 'unhurried') check.reasons.push({ why: 'taking your time', amount: 2 });
  },
};

/** Takes a vehicle as far towards a cell as its movement allows, over the ground as it now lies. */
export function drive(fight: Fight, vehicle: Unit, to: Cell, movement: number): void {
  const way = findPaths(fight.board, { size: vehicle.size, inbound: true }, [to]);
  const { paths, cells } = reachOf(fight, gaitOf(fight, vehicle), movement);
  const left = (at: Cell) => Math.min(way.cost(at), 100 + distance(spot(at), spot(to)));
  // Its reach leaves out hidden units, which it must not park on.
  const free = cells.filter((at) => hasRoom(fight, vehicle, at));
  const stop = best([vehicle.at, ...free], (at) => -left(at));
  if (stop !== undefined) relocate(fight, vehicle, paths.to(stop), 'walk');
}
