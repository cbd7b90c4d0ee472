import { sum } from '../basics/lists.ts';
import { isActive } from '../battle/unit.ts';
import { isReady, type Pilot } from '../pilot/pilot.ts';
import { atLastBattle, OPPOSITIONS, SQUAD_SIZE } from './campaign.ts';
import type { Gm } from './gm.ts';
import { DIFFICULTIES } from './setup.ts';

/** What a squad of three can beat at each level, in points; tiers 2 and 3 are stronger point for point. */
const BUDGETS = [39, 44, 51, 54, 57, 46, 47, 48, 50, 51, 47, 49, 50, 51, 52, 53];
/** By the number of battles in the mission, since damage carries from one to the next. */
const STAMINA = [1.05, 0.97, 0.9];
/** For a battle that is not the mission's last. */
const ON_THE_WAY = 0.82;
/** For a squad that cannot see what the enemy means to do, and so cannot foil it. */
const UNWARNED = 0.76;
const ALARM_SHARE = 0.06;
const ACE_SHARE = 0.3;
/** What a pilot counts for on foot, and in a mech with no HP. Each is more than they are worth, so harm never pays. */
const ON_FOOT = 0.3;
const BATTERED = 0.7;

/** A rescue has to be winnable, and one bad battle should not settle the next. */
function fitnessOf(gm: Gm, pilot: Pilot): number {
  if (pilot.fate === 'captive') return 0;
  const mech = gm.fight.find(pilot.id);
  if (!mech || !isActive(mech) || !isReady(pilot)) return ON_FOOT;
  return BATTERED + ((1 - BATTERED) * mech.hp) / mech.stats.hp;
}

/** The points that the enemy may spend on the coming battle, besides its aces. */
export function budgetFor(gm: Gm, aces = 0): number {
  const { objectives, alarm, opposition } = gm.mission;
  const base =
    (BUDGETS[gm.leader.level] ?? 0) * DIFFICULTIES[gm.setup.difficulty] * OPPOSITIONS[opposition].share;
  const pace = (STAMINA[objectives.length - 1] ?? 1) * (atLastBattle(gm.mission) ? 1 : ON_THE_WAY);
  const fitness = sum(gm.campaign.crew, (pilot) => fitnessOf(gm, pilot)) / SQUAD_SIZE;
  const warned = gm.setup.modules.includes('intents') ? 1 : UNWARNED;
  return base * pace * fitness * warned * (1 + alarm * ALARM_SHARE) * (1 - aces * ACE_SHARE);
}
