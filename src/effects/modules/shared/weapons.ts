import { profileFault, weaponProfile } from '../../../battle/attack/profile.ts';
import type { Fight } from '../../../battle/fight.ts';
import { weaponsOf } from '../../../battle/gear.ts';
import type { Profile } from '../../../battle/hooks.ts';
import type { Unit } from '../../../battle/unit.ts';

/** Those that could be used now, given a target. */
export const readyWeapons = (fight: Fight, unit: Unit): Profile[] =>
  weaponsOf(unit)
    .map((gear) => weaponProfile(fight, unit, gear))
    .filter((profile) => !profileFault(profile));
