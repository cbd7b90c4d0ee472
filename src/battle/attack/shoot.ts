import { best, sum } from '../../basics/lists.ts';
import { areaCells } from '../../board/area.ts';
import { type Body, type Cell, heading } from '../../board/cell.ts';
import { aimPoint } from '../../board/sight.ts';
import type { Fight } from '../fight.ts';
import { addUses, setLoaded, weaponsOf } from '../gear.ts';
import { addHeat } from '../heat.ts';
import { reveal } from '../hiding.ts';
import type { Attack, Profile, Strike } from '../hooks.ts';
import { unitsIn } from '../roster.ts';
import { batter, canBatter } from '../terrain.ts';
import { edit, isActive, knownTo, type Unit } from '../unit.ts';
import { aim, type Manner } from './aim.ts';
import { isThrown, profileFault, reaches, thrown, weaponProfile } from './profile.ts';
import { DamageDice } from './strike.ts';

/** A unit, or a bare cell. */
export type Aimed = Unit | Body;

const isUnit = (aimed: Aimed): aimed is Unit => 'id' in aimed;

/** The cells that a shot would cover; none unless it has an area. */
export const cellsCovered = (fight: Fight, { unit, area }: Profile, aimed: Aimed): Cell[] =>
  area ? areaCells(fight.board, area, unit, aimPoint(fight.board, unit, aimed)) : [];

function victims(fight: Fight, profile: Profile, aimed: Aimed, cells: readonly Cell[]): Unit[] {
  if (profile.area) return unitsIn(fight, cells);
  return isUnit(aimed) ? [aimed] : [];
}

const asUsed = (profile: Profile, aimed: Aimed) => (isThrown(profile, aimed) ? thrown(profile) : profile);

/** The attacks that a shot would roll, as far as the shooter's side knows. */
export function planShot(fight: Fight, profile: Profile, aimed: Aimed, manner?: Manner): Attack[] {
  return victims(fight, profile, aimed, cellsCovered(fight, profile, aimed))
    .filter((target) => knownTo(target, profile.unit.side))
    .map((target) => aim(fight, asUsed(profile, aimed), target, manner));
}

export interface Shot extends Manner {
  /** It spends no ammunition and makes no heat. */
  readonly free?: boolean;
  /** What the action itself does on a hit, before the effects hear of it. */
  readonly onHit?: (strike: Strike) => void;
}

/** Makes one attack with one weapon: at a unit, at an area, or at the terrain in a cell. */
export function shoot(fight: Fight, ready: Profile, aimed: Aimed, shot: Shot = {}): Strike[] {
  const profile = asUsed(ready, aimed);
  const { unit, gear, tags, name, kind } = profile;
  const cells = cellsCovered(fight, profile, aimed);
  // Everything is aimed first, so that an attack from hiding counts as one.
  const attacks = victims(fight, profile, aimed, cells).map((target) => aim(fight, profile, target, shot));
  for (const one of [unit, ...attacks.map((attack) => attack.target)]) reveal(fight, one);
  edit(unit).facing = heading(unit, aimed) || unit.facing;
  const target = isUnit(aimed) ? aimed.id : undefined;
  fight.emit({
    type: 'attack',
    unit: unit.id,
    name,
    kind,
    target,
    at: aimed.at,
    area: profile.area && cells,
  });

  const dice = new DamageDice(fight, profile);
  const strikes: Strike[] = [];
  for (const attack of attacks) {
    const strike = isActive(attack.target) ? fight.rules.parts.strike(fight, attack, dice) : undefined;
    if (attack.cancelled && !profile.area) return [];
    if (!strike) continue;
    strikes.push(strike);
    if (strike.hit) shot.onHit?.(strike);
    fight.fire(strike.hit ? 'hit' : 'missed', strike);
    fight.fire('attacked', strike);
  }
  for (const cell of profile.area || target ? cells : [aimed.at])
    if (canBatter(fight, cell)) batter(fight, cell, dice.result().total, unit, gear);
  if (gear && !shot.free) {
    addUses(fight, unit, gear, -1);
    if (tags.loading) setLoaded(fight, unit, gear, false);
  }
  addHeat(fight, unit, (shot.free ? 0 : (tags.heat ?? 0)) + dice.rerolls);
  fight.fire('fired', { unit, gear, profile, at: aimed.at, cells });
  return strikes;
}

/** Expected damage to the other side, less that to its own. */
export function expectedDamage(fight: Fight, attacks: readonly Attack[]): number {
  return sum(attacks, (attack) => {
    const { mean } = fight.rules.parts.forecast(fight, attack);
    return attack.target.side === attack.unit.side ? -mean : mean;
  });
}

/** The weapons that could attack the target now. It aims none of them. */
export function weaponsBearing(fight: Fight, unit: Unit, target: Unit, action = 'attack'): Profile[] {
  if (fight.shape('targeting', { unit, target, action, tech: false, barred: false }).barred) return [];
  return weaponsOf(unit)
    .map((gear) => weaponProfile(fight, unit, gear))
    .filter((profile) => !profileFault(profile) && reaches(fight, profile, target));
}

/** Of the weapons that could attack the target now and pass the test, the one that would do most. */
export function bestWeapon(
  fight: Fight,
  unit: Unit,
  target: Unit,
  suits: (profile: Profile) => boolean,
  manner?: Manner,
) {
  const profiles = weaponsBearing(fight, unit, target, manner?.action).filter(suits);
  if (profiles.length < 2) return profiles[0];
  return best(profiles, (profile) => expectedDamage(fight, planShot(fight, profile, target, manner)));
}
