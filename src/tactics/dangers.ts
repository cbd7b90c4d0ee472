import { sum } from '../basics/lists.ts';
import { watchingWeapon } from '../battle/attack/overwatch.ts';
import { reachOfProfile, weaponProfile } from '../battle/attack/profile.ts';
import type { Marker } from '../battle/battle.ts';
import type { Fight } from '../battle/fight.ts';
import { gearFault, weaponsOf } from '../battle/gear.ts';
import { inHazard } from '../battle/placing.ts';
import { enemiesOf } from '../battle/roster.ts';
import { has, type Unit } from '../battle/unit.ts';
import { type Body, type Cell, distance, spot } from '../board/cell.ts';
import { coverBetween } from '../board/sight.ts';
import { average } from '../dice/formula.ts';
import { HIT_RATE } from './value.ts';

/** The share of a ranged attack's damage that gets through each kind of cover, allowing for a step round it. */
const THROUGH_COVER = [1, 0.72, 0.6, 0.35];
const REACTOR_BLAST = 14;
const HAZARD = 2;

export interface Threat {
  readonly enemy: Unit;
  readonly range: number;
  /** How far it can move first. */
  readonly stride: number;
  readonly damage: number;
  /** Cover is of use against it. */
  readonly direct: boolean;
}

/** Each ready weapon that the other side has. */
export const threatsTo = (fight: Fight, unit: Unit): Threat[] =>
  enemiesOf(fight, unit).flatMap((enemy) =>
    weaponsOf(enemy)
      .filter((gear) => !gearFault(gear))
      .map((gear) => weaponProfile(fight, enemy, gear))
      .map((weapon) => ({
        enemy,
        range: reachOfProfile(weapon),
        stride: weapon.tags.ordnance ? 0 : enemy.stats.speed,
        damage: Math.max(1, average(weapon.damage) + enemy.stats.punch - unit.stats.armor) * HIT_RATE,
        direct: weapon.kind === 'ranged' && !weapon.tags.seeking && !weapon.tags.arcing,
      })),
  );

/** The damage that could be brought to bear on a place. */
export function exposure(fight: Fight, threats: readonly Threat[], body: Body): number {
  let total = 0;
  // An enemy's weapons are listed together, and share one line of fire.
  let lined: Unit | undefined;
  let through = 1;
  for (const { enemy, range, stride, damage, direct } of threats) {
    const beyond = distance(enemy, body) - range;
    if (beyond > stride) continue;
    if (direct && enemy !== lined) {
      through = THROUGH_COVER[coverBetween(fight.board, enemy, body)] ?? 1;
      lined = enemy;
    }
    total += damage * (direct ? through : 1) * (beyond > 0 ? 0.75 : 1);
  }
  return total;
}

function markerDanger(fight: Fight, unit: Unit, { kind, cells, owner, until }: Marker, body: Body): number {
  const { danger = 0, dangerRadius = 0 } = fight.rules.markers.get(kind) ?? {};
  if (!danger || !cells.some((cell) => distance(body, spot(cell)) <= dangerRadius)) return 0;
  // A trap waits for the other side, but what falls at a set time falls on anybody.
  return until === undefined && fight.find(owner)?.side === unit.side ? danger * 0.3 : danger;
}

/** What ending a turn here risks, whoever shoots. */
export function groundDanger(fight: Fight, unit: Unit, body: Body): number {
  const { markers, units } = fight.battle;
  const reactors = sum(units, (other) =>
    other !== unit && has(other, 'overloading') && distance(other, body) <= 2 ? REACTOR_BLAST : 0,
  );
  const burning = inHazard(fight, body) && !has(unit, 'flying') ? HAZARD : 0;
  return sum(markers, (marker) => markerDanger(fight, unit, marker, body)) + reactors + burning;
}

/** What the traps and hazards short of a path's end would cost. */
export function routeDanger(fight: Fight, unit: Unit, path: readonly Cell[]): number {
  if (has(unit, 'flying')) return 0;
  const bodies = path.slice(0, -1).map((at) => ({ at, size: unit.size }));
  const traps = fight.battle.markers.filter(
    ({ until, owner }) => until === undefined && fight.find(owner)?.side !== unit.side,
  );
  const sprung = sum(traps, (trap) =>
    Math.max(0, ...bodies.map((body) => markerDanger(fight, unit, trap, body))),
  );
  return sprung + (bodies.some((body) => inHazard(fight, body)) ? HAZARD : 0);
}

/** The Overwatch that the unit would draw by moving from where it stands. */
export const provoked = (fight: Fight, unit: Unit) =>
  sum(
    enemiesOf(fight, unit),
    (enemy) => average(watchingWeapon(fight, enemy, unit)?.damage ?? '0') * HIT_RATE,
  );
