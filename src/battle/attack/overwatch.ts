import { percent } from '../../basics/text.ts';
import { distance } from '../../board/cell.ts';
import type { Fight } from '../fight.ts';
import type { Profile } from '../hooks.ts';
import { canReact, react } from '../reactions.ts';
import { isActive, knownTo, takesTurns, type Unit } from '../unit.ts';
import { aim } from './aim.ts';
import { hitChance } from './forecast.ts';
import { bestWeapon, shoot } from './shoot.ts';

const MANNER = { action: 'overwatch', reaction: true };
/** No weapon threatens further than this, whatever is added to it. */
const FURTHEST_THREAT = 8;

const threatens = (mover: Unit) => (profile: Profile) => distance(profile.unit, mover) <= profile.threat;

/** The weapon with which the watcher could Overwatch the mover where it stands. */
export function watchingWeapon(
  fight: Fight,
  watcher: Unit,
  mover: Unit,
  covers = threatens(mover),
): Profile | undefined {
  if (watcher.side === mover.side || !takesTurns(watcher) || !isActive(mover)) return undefined;
  if (distance(watcher, mover) > FURTHEST_THREAT || !knownTo(mover, watcher.side)) return undefined;
  const quick = (profile: Profile) =>
    profile.size !== 'superheavy' &&
    !profile.tags.ordnance &&
    profile.area?.shape !== 'blast' &&
    covers(profile);
  const profile = bestWeapon(fight, watcher, mover, quick, MANNER);
  return profile && canReact(fight, watcher, 'overwatch', mover) ? profile : undefined;
}

export const overwatchChance = (fight: Fight, profile: Profile, mover: Unit) =>
  hitChance(fight, aim(fight, profile, mover, MANNER));

/** Offers one unit its Overwatch. `covers` widens or narrows which weapons may take it. */
export function overwatch(
  fight: Fight,
  watcher: Unit,
  mover: Unit,
  covers?: (profile: Profile) => boolean,
): void {
  const profile = watchingWeapon(fight, watcher, mover, covers);
  if (!profile) return;
  const chance = percent(overwatchChance(fight, profile, mover));
  const text = `${mover.name} is moving. Overwatch with ${watcher.name}'s ${profile.name}, ${chance} to hit?`;
  if (react(fight, watcher, { kind: 'overwatch', name: 'Overwatch', text, target: mover }))
    shoot(fight, profile, mover, MANNER);
}

export function provokeOverwatch(fight: Fight, mover: Unit): void {
  for (const watcher of [...fight.battle.units]) overwatch(fight, watcher, mover);
}
