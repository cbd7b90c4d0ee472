import { distance } from '../../board/cell.ts';
import { coverBetween } from '../../board/sight.ts';
import { COVER_NAMES, type Cover } from '../../board/terrain.ts';
import type { Reason } from '../../dice/check.ts';
import type { Fight } from '../fight.ts';
import type { Attack, Profile } from '../hooks.ts';
import { keeper, recall, remember } from '../memory.ts';
import { statsOf } from '../stats.ts';
import { has, isHelpless, knownTo, takesTurns, type Unit } from '../unit.ts';

export interface Manner {
  /** The action behind it; `attack` if left out. */
  readonly action?: string;
  readonly reaction?: boolean;
  readonly followUp?: boolean;
  /** Changes this attack alone, before the effects have their say. */
  readonly adjust?: (attack: Attack) => void;
}

export const IN_FLIGHT = 'in flight';

const vulnerability = (fight: Fight, unit: Unit) => keeper(fight, unit, 'vulnerable');

/** Being Vulnerable brings the unit no more critical damage this round. */
export const spendVulnerability = (fight: Fight, unit: Unit) =>
  remember(vulnerability(fight, unit), 'round', 1);

function isEngaged(fight: Fight, unit: Unit): boolean {
  for (const other of fight.battle.units)
    if (other.side !== unit.side && distance(unit, other) <= 1 && takesTurns(other))
      if (knownTo(other, unit.side) && !isHelpless(other)) return true;
  return false;
}

function coreReasons(fight: Fight, { unit, kind, tags }: Profile, target: Unit, followUp: boolean): Reason[] {
  const reasons: Reason[] = [];
  if (tags.accurate) reasons.push({ why: 'Accurate', amount: 1 });
  if (tags.inaccurate) reasons.push({ why: 'Inaccurate', amount: -1 });
  if (has(unit, 'impaired')) reasons.push({ why: 'Impaired', amount: -1 });
  if (kind !== 'tech' && has(unit, 'flying')) reasons.push({ why: IN_FLIGHT, amount: -1 });
  if (kind === 'ranged' && isEngaged(fight, unit)) reasons.push({ why: 'enemy adjacent', amount: -1 });
  if (has(target, 'prone')) reasons.push({ why: 'target Prone', amount: 1 });
  if (has(target, 'locked-on') && !followUp) reasons.push({ why: 'Lock On', amount: 1 });
  return reasons;
}

/** A drone must be rolled against, and any blow that lands destroys it. */
function againstDrone(attack: Attack): void {
  if (attack.sure === 'hit') attack.sure = undefined;
  if (attack.profile.kind !== 'tech' && attack.profile.damage === '0') attack.extra.push('1');
}

/** The one to-hit function: the roll, the preview and the bots all start here. It changes nothing. */
export function aim(fight: Fight, profile: Profile, target: Unit, manner: Manner = {}): Attack {
  const { unit, gear, mode, kind, tags } = profile;
  const { action = 'attack', reaction = false, followUp = false } = manner;
  const stats = statsOf(fight, unit);
  const vulnerable = has(target, 'vulnerable');
  // An arcing shot over total cover falls as if into heavy cover.
  const cover =
    kind === 'ranged' && !has(target, 'flying') ? Math.min(2, coverBetween(fight.board, unit, target)) : 0;
  const attack: Attack = {
    unit,
    target,
    gear,
    profile,
    action,
    mode,
    reaction,
    followUp,
    bonus: kind === 'tech' ? stats.tech : stats.aim,
    reasons: coreReasons(fight, profile, target, followUp),
    defense: kind === 'tech' || tags.smart ? 'eDefense' : 'evasion',
    threshold: 0,
    cover: cover as Cover,
    ignoresCover: tags.smart || tags.seeking || profile.area?.shape === 'blast' ? 2 : 0,
    against: undefined,
    sure: undefined,
    verdict: undefined,
    harmless: undefined,
    part: undefined,
    lowestFace: 1,
    critical: kind === 'tech' || action === 'ram' || action === 'grapple' ? 'never' : 'possible',
    criticalDamage: false,
    extra: stats.punch && profile.damage !== '0' ? [String(stats.punch)] : [],
    criticalExtra: [],
    ap: !!tags.ap,
    averaged: false,
    rerolled: false,
    sequels: [],
    worth: 0,
    cancelled: false,
  };
  manner.adjust?.(attack);
  fight.shape('aim', attack);
  if (attack.harmless) Object.assign(attack, { extra: [], critical: 'never', criticalDamage: false });
  if (vulnerable && attack.critical !== 'never') {
    attack.critical = 'always';
    attack.criticalDamage ||= !recall(vulnerability(fight, target), 'round');
  }
  if (kind === 'ranged' && attack.cover > attack.ignoresCover)
    attack.reasons.push({ why: COVER_NAMES[attack.cover], amount: -attack.cover });
  if (target.kind === 'drone') againstDrone(attack);
  attack.threshold = statsOf(fight, target)[attack.defense];
  fight.rules.parts.lastAim?.(fight, attack);
  return attack;
}
