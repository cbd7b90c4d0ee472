import { reaches, reachOfProfile } from '../../../battle/attack/profile.ts';
import { bestWeapon, shoot } from '../../../battle/attack/shoot.ts';
import type { Mark, Self } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Profile } from '../../../battle/hooks.ts';
import { keeper, recall, remember, tally } from '../../../battle/memory.ts';
import { canReact } from '../../../battle/reactions.ts';
import { addStatus, endStatus } from '../../../battle/status.ts';
import { knownTo, takesTurns, type Unit } from '../../../battle/unit.ts';
import { cellsWithin, terrainAt } from '../../../board/board.ts';
import { type Cell, distance, footprint, spot } from '../../../board/cell.ts';
import { readyWeapons } from '../shared/weapons.ts';

export const WATCHING = 'watching-lane';
export const WATCH = { action: 'overwatch', reaction: true };
const LANE_RADIUS = 3;

const laneKeeper = (fight: Fight, unit: Unit) => keeper(fight, unit, WATCHING);

/** Tells which of the cells around a place the unit could fire into from where it stands. */
function laneTest(fight: Fight, unit: Unit, centre: Cell): (cell: Cell) => boolean {
  const far = distance(unit, spot(centre)) - LANE_RADIUS;
  const weapons = readyWeapons(fight, unit).filter((weapon) => reachOfProfile(weapon) >= far);
  return (cell) => {
    const place = spot(cell);
    return (
      weapons.some((weapon) => reaches(fight, weapon, place)) &&
      distance(place, spot(centre)) <= LANE_RADIUS &&
      distance(unit, place) > 0 &&
      terrainAt(fight.board, cell).cost > 0
    );
  };
}

const surroundings = (fight: Fight, centre: Cell) => cellsWithin(fight.board, spot(centre), LANE_RADIUS);
const centreOf = (fight: Fight, unit: Unit) => recall(laneKeeper(fight, unit), 'battle');

export const laneAround = (fight: Fight, unit: Unit, centre: Cell) =>
  surroundings(fight, centre).filter(laneTest(fight, unit, centre));

export const hasLane = (fight: Fight, unit: Unit, centre: Cell) =>
  surroundings(fight, centre).some(laneTest(fight, unit, centre));

export const watchedLane = (fight: Fight, unit: Unit) => laneAround(fight, unit, centreOf(fight, unit));

export function keepWatch(fight: Fight, unit: Unit, centre: Cell): void {
  if (!hasLane(fight, unit, centre)) return;
  remember(laneKeeper(fight, unit), 'battle', centre);
  addStatus(fight, unit, WATCHING, { ends: 'turn-start' });
}

/** The weapon with which the watcher would fire if the other showed itself where it stands. */
export function watchWeapon(fight: Fight, unit: Unit, other: Unit): Profile | undefined {
  const centre = centreOf(fight, unit);
  if (!takesTurns(other) || !knownTo(other, unit.side) || distance(other, spot(centre)) > LANE_RADIUS)
    return undefined;
  if (!footprint(other).some(laneTest(fight, unit, centre))) return undefined;
  return canReact(fight, unit, WATCHING, other)
    ? bestWeapon(fight, unit, other, () => true, WATCH)
    : undefined;
}

function spring({ fight, unit }: Self, other: Unit): void {
  const weapon = other.side !== unit.side && watchWeapon(fight, unit, other);
  if (!weapon) return;
  tally(keeper(fight, unit, 'reaction'), 'turn');
  endStatus(fight, unit, WATCHING);
  fight.emit({ type: 'action', unit: unit.id, name: 'Watch Sprung', reaction: true });
  shoot(fight, weapon, other, WATCH);
}

export const watching: Mark = {
  name: 'Watching',
  text: 'As a reaction, it attacks the first of the squad to step in its lane or attack from it. Ends then, if it is moved, or as its next turn starts.',
  any: {
    stepped: (self, { unit, how }) => how !== 'shoved' && how !== 'carried' && spring(self, unit),
    fired: (self, { unit }) => unit === self.fight.acting && spring(self, unit),
  },
  own: { moved: ({ fight, unit }) => endStatus(fight, unit, WATCHING) },
};
