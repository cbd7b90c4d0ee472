import { best } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack, Harm, Shapes } from '../../../battle/hooks.ts';
import { statsOf } from '../../../battle/stats.ts';
import { has, isOnFoot, statusOf, type Unit } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import { SUCCESS } from '../../../dice/check.ts';
import { parseFormula } from '../../../dice/formula.ts';
import { edgesOf } from '../ground/angles.ts';
import { shieldAgainst } from '../ground/cover.ts';
import { ground } from '../ground/index.ts';
import { UPPER_HAND } from '../holds/moves.ts';
import type { Part } from '../shared/body.ts';
import { defenceBonus, speedBonus } from './conversion.ts';
import { ACROSS_SCALES, isAcrossScales } from './rolls.ts';
import { intactParts, loadOf, nameOfPart, structureOf, valueOfPart } from './structure.ts';

export const FLANKING = 'flanking-speed';
export const FULL = 'full-speed';
export const SURE = 'sure';

const SURE_HIT = { id: SURE, label: 'Sure hit', niche: false };

/** How one attack is to be settled. */
export interface Settlement {
  /** `half` and `full` are hits with no roll, and `stopped` is one that cover takes. */
  readonly way: 'rolled' | 'half' | 'full' | 'stopped';
  /** The part that it lands on, or who says: the target, or the die. */
  readonly part: Part | 'target' | 'die';
}

const VERDICTS = { half: 'A sure hit, for half.', full: 'A sure hit, in full.', stopped: 'Cover stops it.' };

type Settled = Attack & { settlement?: Settlement };

export const settlementOf = (attack: Settled): Settlement =>
  attack.settlement ?? { way: 'rolled', part: 'die' };

const onGround = (fight: Fight) => fight.rules.modules.includes(ground);

/** Why the target cannot be hit without a roll, if it cannot. */
export function mustRoll(unit: Unit, target: Unit): string | undefined {
  if (has(target, FLANKING)) return 'flanking speed';
  if (has(target, FULL)) return 'full speed';
  if (target.kind === 'drone') return 'a drone';
  return isAcrossScales(unit, target) ? 'mech against foot' : undefined;
}

/** What makes a sure hit full, and what lets the attacker place it. */
export function edgesOn(fight: Fight, unit: Unit, target: Unit): { edge?: string; opening?: string } {
  const { edge, opening } = onGround(fight)
    ? edgesOf(fight, unit, target)
    : { edge: undefined, opening: undefined };
  return { edge: edge ?? (statusOf(unit, UPPER_HAND)?.by === target.id ? 'upper hand' : undefined), opening };
}

/** The actions that may take a sure hit. */
export const hasChoice = (action: string) =>
  action === 'attack' || action === 'unarmed' || action === 'bombard';

const limbsOf = (target: Unit) => intactParts(target).filter((part) => part !== 'torso');

/**
 * The plain attack rolls for the torso. An enemy's options are the same whatever the squad does, so that a
 * change of speed or a lost limb bends its intent and does not foil it.
 */
export function modes(fight: Fight, { unit, target, action, weapons, options }: Shapes['modes']): void {
  if (!hasChoice(action)) return;
  if (unit.side === 'enemy') {
    options.push(SURE_HIT);
    if (action !== 'bombard') options.push({ id: 'at-limb', label: 'Roll for a limb', niche: true });
    return;
  }
  const placed = action !== 'bombard' && !weapons.every(({ id }) => fight.rules.content.weapons[id]?.area);
  const limbs = placed || action === 'unarmed' ? limbsOf(target) : [];
  const each = (prefix: string, words: string) =>
    limbs.map((part) => ({
      id: `${prefix}at-${part}`,
      label: `${words} the ${nameOfPart(target, part)}${loadOf(target, part)}`,
      niche: true,
    }));
  if (target === unit || !mustRoll(unit, target)) {
    options.push(SURE_HIT);
    if (limbs.length && edgesOn(fight, unit, target).opening)
      options.push(...each(`${SURE}-`, 'Sure hit on'));
  }
  options.push(...each('', 'Roll for'));
}

function partPicked({ target, mode }: Attack): Part {
  const limbs = limbsOf(target);
  if (mode !== 'at-limb') return limbs.find((part) => mode?.endsWith(`at-${part}`)) ?? 'torso';
  return best(limbs, (part) => valueOfPart(target, part) / structureOf(target, part)) ?? 'torso';
}

function settle(fight: Fight, attack: Attack): Settlement {
  const { unit, target, profile, mode } = attack;
  const part = profile.area ? 'die' : partPicked(attack);
  if (onGround(fight) && shieldAgainst(fight, attack, false) !== undefined) return { way: 'stopped', part };
  if (!mode?.startsWith(SURE) || attack.sure || mustRoll(unit, target)) return { way: 'rolled', part };
  const { edge, opening } = edgesOn(fight, unit, target);
  return { way: edge ? 'full' : 'half', part: opening && !profile.area ? part : 'target' };
}

/** Turns the core's attack, as the effects have left it, into one of these. */
export function lastAim(fight: Fight, attack: Settled): void {
  const { unit, target, profile } = attack;
  if (attack.sure === 'hit' && unit.side !== target.side && mustRoll(unit, target))
    attack.sure = has(target, FLANKING) ? 'miss' : undefined;
  if (distance(unit, target) > (profile.easyRange ?? Infinity))
    attack.reasons.push({ why: 'long range', amount: -1 });
  if (isOnFoot(unit)) Object.assign(attack, { extra: [], criticalExtra: [] });
  attack.settlement = settle(fight, attack);
  const { way } = attack.settlement;
  if (way !== 'rolled')
    Object.assign(attack, { sure: way === 'stopped' ? 'miss' : 'hit', reasons: [], verdict: VERDICTS[way] });
  const fast = has(target, FLANKING) || has(target, FULL);
  const bonus = defenceBonus(attack.threshold) + (fast ? speedBonus(statsOf(fight, target).speed) : 0);
  const across = isAcrossScales(unit, target);
  attack.threshold = across ? ACROSS_SCALES : SUCCESS;
  if (!across && target.kind !== 'object') attack.against = { bonus, reasons: [] };
}

export const isLethal = ({ unit, type }: Harm) =>
  type === 'explosive'
    ? !unit || !isOnFoot(unit)
    : !!unit && !isOnFoot(unit) && type !== 'heat' && type !== 'burn';

/** Half for a sure hit, and armor once for each hit. What needs no roll gets past neither cover nor a flanker. */
export function resist(_fight: Fight, harm: Harm): void {
  const { attack, target, glancing } = harm;
  if (!attack) return;
  const { way } = settlementOf(attack);
  if (glancing && (way === 'stopped' || has(target, FLANKING) || isOnFoot(target))) harm.cap = 0;
  if (way === 'half') harm.halvings++;
  if (!glancing) harm.armor *= Math.max(1, parseFormula(attack.profile.damage).dice.length);
}
