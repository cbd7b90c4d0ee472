import { type Body, distance } from '../../board/cell.ts';
import { entry } from '../../content/content.ts';
import type { Gear } from '../../mech/machine.ts';
import type { Fight } from '../fight.ts';
import { gearFault, isWielded } from '../gear.ts';
import type { Profile } from '../hooks.ts';
import { sees } from '../sight.ts';
import { has, type Unit } from '../unit.ts';

function shaped(fight: Fight, profile: Profile): Profile {
  fight.shape('profile', profile);
  fight.rules.parts.lastProfile?.(fight, profile);
  return profile;
}

export function weaponProfile(fight: Fight, unit: Unit, gear: Gear, mode?: string): Profile {
  const { name, kind, size, range, threat, area, damage, type, tags } = entry(
    fight.rules.content,
    'weapons',
    gear.id,
  );
  return shaped(fight, {
    unit,
    gear,
    mode,
    name,
    kind: kind === 'melee' ? 'melee' : 'ranged',
    weapon: kind,
    size,
    range: range ?? (kind === 'melee' ? 0 : (area?.size ?? 0)),
    threat,
    area,
    damage,
    type,
    tags: { ...tags },
  });
}

export type Means = Pick<Profile, 'name'> & Partial<Omit<Profile, 'unit'>>;

/** An attack made with no weapon. By default it is in melee and does no damage. */
export const bareProfile = (fight: Fight, unit: Unit, means: Means): Profile =>
  shaped(fight, {
    unit,
    kind: 'melee',
    range: 0,
    threat: 1,
    damage: '0',
    type: 'kinetic',
    ...means,
    tags: { ...means.tags },
  });

export const UNARMED = 'Unarmed';
export const unarmedProfile = (fight: Fight, unit: Unit, mode?: string) =>
  bareProfile(fight, unit, { name: UNARMED, damage: '1d3', mode });

export const wieldedProfiles = (fight: Fight, unit: Unit) =>
  unit.gear.filter(isWielded).map((gear) => weaponProfile(fight, unit, gear));

/** The furthest that it can strike, thrown or not. */
export const reachOfProfile = (profile: Profile) =>
  profile.kind === 'melee' ? Math.max(profile.threat, profile.tags.thrown ?? 0) : profile.range;

/** Why it cannot be used at all just now, if it cannot. */
export function profileFault(profile: Profile): string | undefined {
  const { unit, gear, fault } = profile;
  if (fault) return fault;
  if (profile.kind !== 'melee' && has(unit, 'jammed')) return 'Jammed';
  if (profile.tags.ordnance && unit.steps > 0) return `${profile.name} is Ordnance: fire it before moving`;
  return gear && gearFault(gear);
}

export function reaches(fight: Fight, profile: Profile, target: Body): boolean {
  const { unit, tags } = profile;
  const far = distance(unit, target);
  if (far > reachOfProfile(profile) || (far > profile.threat && has(unit, 'jammed'))) return false;
  return !!(tags.arcing || tags.seeking) || sees(fight, unit, target);
}

/** A melee weapon used beyond its reach is thrown, and makes a ranged attack. */
export function isThrown(profile: Profile, target: Body): boolean {
  return profile.kind === 'melee' && !!profile.tags.thrown && distance(profile.unit, target) > profile.threat;
}
