import { SQUAD_SIZE } from './campaign.ts';
import type { Gm } from './gm.ts';
import { DIFFICULTIES } from './setup.ts';

/** What a squad of three can beat at each level, in points; tiers 2 and 3 are stronger point for point. */
const BUDGETS = [35, 38, 41, 44, 46, 39, 40, 41, 42, 44, 41, 42, 43, 44, 45, 47];
/** By the number of battles in the mission, since damage carries from one to the next. */
const STAMINA = [1.1, 0.9, 0.8];
/** For a battle that is not the mission's last. */
const ON_THE_WAY = 0.85;
const ALARM_SHARE = 0.06;
const ACE_SHARE = 0.3;

/** The points that the enemy may spend on the coming battle, besides its aces. */
export function budgetFor(gm: Gm, aces = 0): number {
  const { objectives, results, alarm } = gm.mission;
  const base = (BUDGETS[gm.leader.level] ?? 0) * DIFFICULTIES[gm.setup.difficulty];
  const pace =
    (STAMINA[objectives.length - 1] ?? 1) * (results.length + 1 < objectives.length ? ON_THE_WAY : 1);
  // The dead and the captive leave gaps that no rest can fill, and a rescue has to be winnable.
  const present = gm.campaign.crew.filter(({ fate }) => fate !== 'captive').length / SQUAD_SIZE;
  return base * pace * present * (1 + alarm * ALARM_SHARE) * (1 - aces * ACE_SHARE);
}
