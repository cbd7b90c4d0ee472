import { breach, destroy, disable } from '../../../battle/breach.ts';
import { wound as coreWound } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Harm, Triggers } from '../../../battle/hooks.ts';
import { choose } from '../../../battle/reactions.ts';
import { edit, isOnFoot, type Unit } from '../../../battle/unit.ts';
import { setFate } from '../../../pilot/danger.ts';
import { HIT, hitLocation, hitPart, type Part, partAimedAt, partOf } from '../shared/body.ts';
import {
  diagram,
  intactParts,
  loseLimb,
  nameOfPart,
  partLabel,
  placeFor,
  setStructure,
  structureOf,
} from './structure.ts';
import { isLethal, settlementOf } from './terms.ts';

const CAPACITY_EACH = 2;

/** What so much damage takes off people on foot: one of them, or all that are under an area. */
export function tollOnFoot(harm: Harm, amount: number): number {
  const { target, attack } = harm;
  if (!amount || !isLethal(harm)) return amount;
  return target.kind === 'squad' && attack && !attack.profile.area
    ? Math.min(target.hp, CAPACITY_EACH)
    : target.hp;
}

/** The player is asked only when a limb would go or the torso lose a third, which keeps the question rare. */
function placed(fight: Fight, { target, unit }: Harm, amount: number): Part {
  const [advice, parts] = [placeFor(fight, target, amount), intactParts(target)];
  if (amount * (advice === 'torso' ? 3 : 1) < structureOf(target, advice)) return advice;
  const text = `${unit?.name} hits ${target.name} for ${amount}. Which part takes it?`;
  const options = parts.map((part) => ({ id: part, label: partLabel(target, part) }));
  const answer = choose(fight, target, { kind: 'place-hit', text }, options, advice);
  return parts.find((part) => part === answer) ?? advice;
}

function partTaking(fight: Fight, harm: Harm, amount: number, dice?: number[]): Part {
  const { unit, target, attack, type, glancing } = harm;
  // What nobody dealt and no die rolled is a price paid in HP.
  if (type === 'heat' || type === 'burn' || (!unit && !dice)) return 'torso';
  const said = glancing
    ? 'target'
    : attack
      ? settlementOf(attack).part
      : (partAimedAt(fight, target) ?? 'die');
  if (said === 'target') return placed(fight, harm, amount);
  const part = said === 'die' ? hitLocation(fight) : said;
  return intactParts(target).includes(part) ? part : 'torso';
}

/** A tough machine rolls its breach there and then, and is at best Disabled. */
function loseTorso(fight: Fight, target: Unit, by?: Unit): void {
  if (target.tough) breach(fight, target, by);
  (target.tough ? disable : destroy)(fight, target, by);
}

export function wound(fight: Fight, harm: Harm, amount: number, dice?: number[]): void {
  const { target, unit, type: kind } = harm;
  if (isOnFoot(target) && !fight.resting) {
    const pilot = fight.pilotOf(target);
    if (pilot && amount && isLethal(harm)) setFate(fight.asTable, pilot, 'dead');
    coreWound(fight, harm, tollOnFoot(harm, amount), dice);
    return;
  }
  if (!amount || fight.resting || !diagram(target)) {
    coreWound(fight, harm, amount, dice);
    return;
  }
  const part = partTaking(fight, harm, amount, dice);
  const left = Math.max(0, structureOf(target, part) - amount);
  if (part === 'torso') edit(target).hp = left;
  const [rolled, armor] = [harm.amount + harm.burn, Math.min(harm.armor, harm.amount) || undefined];
  const { id, hp } = target;
  fight.emit({
    type: 'damage',
    unit: id,
    kind,
    dice,
    rolled,
    amount,
    armor,
    hp,
    part: nameOfPart(target, part),
  });
  if (part !== 'torso') setStructure(fight, target, part, left);
  if (!left && part === 'torso') loseTorso(fight, target, unit);
  else if (!left) loseLimb(fight, target, part);
}

export function blowOut(fight: Fight, { unit, target, piece, condition }: Triggers['hurting']): void {
  if (condition === 'destroyed' && piece.kind !== 'core' && diagram(target) && !fight.resting)
    hitPart(fight, target, partOf(target, piece), HIT, { unit, type: 'explosive', unavoidable: true });
}
