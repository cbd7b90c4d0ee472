import { best } from '../../../basics/lists.ts';
import type { Contest } from '../../../battle/checks.ts';
import type { Fight } from '../../../battle/fight.ts';
import { isWorking } from '../../../battle/gear.ts';
import { relocate, shove } from '../../../battle/placing.ts';
import { hasRoom, nearestRoom } from '../../../battle/roster.ts';
import { setTerrain, wreck } from '../../../battle/terrain.ts';
import { has, type Unit } from '../../../battle/unit.ts';
import { cellsAround, cellsWithin, codeAt, levelAt, terrainAt } from '../../../board/board.ts';
import { type Cell, distance, footprint, heading, spot } from '../../../board/cell.ts';
import { gearOn, PARTS, type Part, partName } from '../shared/body.ts';

/** What the game master makes of one thing that the ground allows. */
export interface Ruling extends Pick<Contest, 'stat' | 'against'> {
  readonly id: string;
  /** "Leap on its right arm". */
  readonly deed: string;
  /** Hits of damage: two when the position is both strong and precarious. */
  readonly hits: number;
  /** The part that the pilot picks. */
  readonly part?: Part;
  /** Success leaves the target Prone. */
  readonly floors?: boolean;
  /** Failure leaves the mech Prone, and perhaps costs it a hit; or only wastes what was used. */
  readonly price: 'prone' | 'fall' | 'waste';
  /** What happens to the ground and the mech either way, and what more on a success. */
  attempt?(): void;
  succeed?(): void;
}

export const STUNT_RANGE = 4;
const DIVE_RANGE = 3;
const HEAVE_RANGE = 2;

type Ruler = (fight: Fight, unit: Unit, target: Unit) => Ruling[];

const canLeap = (unit: Unit) => !has(unit, 'prone') && !has(unit, 'immobilized');
const isMachine = ({ kind }: Unit) => kind === 'mech' || kind === 'vehicle' || kind === 'turret';
const canFall = (target: Unit) => !has(target, 'flying') && target.kind !== 'turret';
const nameAt = (fight: Fight, cell: Cell) => terrainAt(fight.board, cell).name;

/** The parts with something to break that the attacker knows of, or else the torso. */
function partsWorthHitting(target: Unit): Part[] {
  const plain = (part: Part) => gearOn(target, part).some((gear) => isWorking(gear) && gear.known);
  const parts = PARTS.filter(plain);
  return parts.length ? parts : ['torso'];
}

const leap: Ruler = (_, unit, target) =>
  distance(unit, target) > 1 ||
  !canLeap(unit) ||
  !isMachine(target) ||
  target.size < unit.size ||
  has(target, 'flying')
    ? []
    : partsWorthHitting(target).map((part) => ({
        id: `leap-${part}`,
        deed: `Leap on its ${partName(part)}`,
        part,
        stat: 'agility',
        against: 'agility',
        hits: 1,
        price: 'prone',
      }));

const dive: Ruler = (fight, unit, target) => {
  const { board } = fight;
  if (levelAt(board, unit.at) <= levelAt(board, target.at) || distance(unit, target) > DIVE_RANGE) return [];
  const spots = cellsWithin(board, target, Math.ceil(unit.size)).filter(
    (at) => distance({ at, size: unit.size }, target) === 1 && hasRoom(fight, unit, at, unit.side),
  );
  const lower = spots.filter((at) => levelAt(board, at) < levelAt(board, unit.at));
  const landing = best(lower, (at) => -distance(spot(at), unit));
  if (landing === undefined || !canLeap(unit) || has(target, 'flying')) return [];
  const attempt = () => relocate(fight, unit, [nearestRoom(fight, unit, landing)], 'carried');
  return [
    { id: 'dive', deed: 'Dive on it', stat: 'agility', against: 'agility', hits: 2, price: 'fall', attempt },
  ];
};

const topple: Ruler = (fight, unit, target) => {
  const cell = cellsAround(fight.board, target).find(
    (at) => '#hr+'.includes(codeAt(fight.board, at)) && distance(unit, spot(at)) <= HEAVE_RANGE,
  );
  if (cell === undefined || !canFall(target)) return [];
  const deed = `Pull the ${nameAt(fight, cell)} down on it`;
  const succeed = () => wreck(fight, cell, unit);
  return [
    { id: 'topple', deed, stat: 'hull', against: 'agility', hits: 1, floors: true, price: 'prone', succeed },
  ];
};

const hurl: Ruler = (fight, unit, target) => {
  const cell = cellsWithin(fight.board, unit, 1).find((at) => 'wl%'.includes(codeAt(fight.board, at)));
  if (cell === undefined || distance(unit, target) < 2) return [];
  const deed = `Hurl the ${nameAt(fight, cell)}`;
  const attempt = () => setTerrain(fight, cell, '.');
  return [{ id: 'hurl', deed, stat: 'hull', against: 'agility', hits: 1, price: 'waste', attempt }];
};

const kick: Ruler = (fight, unit, target) => {
  if (distance(unit, target) > 1 || !canFall(target) || target.size > unit.size) return [];
  const behind = target.at + heading(unit, target);
  const cell = footprint({ at: behind, size: target.size }).find((at) =>
    '^~'.includes(codeAt(fight.board, at)),
  );
  if (cell === undefined || !hasRoom(fight, target, behind, unit.side)) return [];
  const deed = `Kick it into the ${nameAt(fight, cell)}`;
  const succeed = () => shove(fight, target, unit, 1, unit);
  return [
    { id: 'kick', deed, stat: 'hull', against: 'hull', hits: 1, floors: true, price: 'prone', succeed },
  ];
};

const undermine: Ruler = (fight, unit, target) => {
  const span = footprint(target).filter((at) => codeAt(fight.board, at) === '=');
  if (!span.length || !canFall(target) || distance(unit, target) > HEAVE_RANGE) return [];
  const precarious = footprint(unit).some((at) => codeAt(fight.board, at) === '=');
  const succeed = () => {
    for (const cell of span) wreck(fight, cell, unit);
  };
  return [
    {
      id: 'undermine',
      deed: 'Tear the bridge from under it',
      floors: true,
      succeed,
      stat: 'engineering',
      against: 'agility',
      hits: precarious ? 2 : 1,
      price: precarious ? 'fall' : 'prone',
    },
  ];
};

const RULERS = [leap, dive, topple, hurl, kick, undermine];

export const rulingsOn = (fight: Fight, unit: Unit, target: Unit): Ruling[] =>
  target.kind === 'object' ? [] : RULERS.flatMap((ruler) => ruler(fight, unit, target));
