import { perObject, remembered } from '../../basics/lists.ts';
import { type Body, distance } from '../../board/cell.ts';
import { type Content, entry } from '../../content/content.ts';
import type { Tags, Weapon } from '../../content/schema/mechs.ts';
import type { Gear } from '../../mech/machine.ts';
import type { Fight } from '../fight.ts';
import { gearFault, isWielded } from '../gear.ts';
import type { Profile } from '../hooks.ts';
import { sees } from '../sight.ts';
import { has, type Unit } from '../unit.ts';

export type Means = Pick<Profile, 'name'> & Partial<Omit<Profile, 'unit'>>;

/** Every profile, and every set of tags, has the same fields in the same order, as V8 reads them faster. */
function profileOf(unit: Unit, means: Means, gear = means.gear, mode = means.mode): Profile {
  const {
    name,
    kind = 'melee',
    weapon,
    size,
    range = 0,
    threat = 1,
    area,
    damage = '0',
    type = 'kinetic',
    easyRange,
    fault,
  } = means;
  return {
    unit,
    gear,
    mode,
    name,
    kind,
    weapon,
    size,
    range,
    threat,
    area,
    damage,
    type,
    tags: copyTags(means.tags),
    easyRange,
    fault,
  };
}

function shaped(fight: Fight, profile: Profile): Profile {
  fight.shape('profile', profile);
  fight.rules.parts.lastProfile?.(fight, profile);
  return profile;
}

function copyTags(tags: Tags = {}): { [Tag in keyof Required<Tags>]: Tags[Tag] } {
  const { accurate, inaccurate, ap, smart, arcing, seeking, loading, ordnance, overkill, unique } = tags;
  const { limited, reliable, thrown, knockback, heat, burn, rateOfFire } = tags;
  return {
    accurate,
    inaccurate,
    ap,
    smart,
    arcing,
    seeking,
    loading,
    ordnance,
    overkill,
    unique,
    limited,
    reliable,
    thrown,
    knockback,
    heat,
    burn,
    rateOfFire,
  };
}

function meansOf({ name, kind, size, range, threat, area, damage, type, tags }: Weapon): Means {
  return {
    name,
    kind: kind === 'melee' ? 'melee' : 'ranged',
    weapon: kind,
    size,
    range: range ?? (kind === 'melee' ? 0 : (area?.size ?? 0)),
    threat,
    area,
    damage,
    type,
    tags: copyTags(tags),
  };
}

const armoryOf = perObject((content: Content) =>
  remembered((id: string) => meansOf(entry(content, 'weapons', id))),
);

export const weaponProfile = (fight: Fight, unit: Unit, gear: Gear, mode?: string) =>
  shaped(fight, profileOf(unit, armoryOf(fight.rules.content)(gear.id), gear, mode));

/** An attack made with no weapon. By default it is in melee and does no damage. */
export const bareProfile = (fight: Fight, unit: Unit, means: Means) => shaped(fight, profileOf(unit, means));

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

/** It then has to be fetched, as a Loading weapon has to be reloaded. */
export function thrown(held: Profile): Profile {
  const profile = profileOf(held.unit, held);
  profile.kind = 'ranged';
  profile.tags.loading = true;
  return profile;
}
