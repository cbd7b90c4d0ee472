import { capital } from '../../../basics/text.ts';
import type { Battle } from '../../../battle/battle.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Triggers } from '../../../battle/hooks.ts';
import { isActive, isOnFoot } from '../../../battle/unit.ts';
import type { Roll } from '../../../dice/check.ts';
import type { Module } from '../../rulebook.ts';
import { addStrain, isCrewed } from '../shared/strain.ts';
import { type Bargain, isNearMiss, offerPush } from './offer.ts';
import { equipmentPrices, type Stake, stakePrices, strainPrice } from './prices.ts';

type Rolled = Triggers['rolled'];
type Sale = Pick<Bargain, 'what' | 'prize' | 'gain'>;

/** The named stakes that the story has lent to this battle. */
export const stakesIn = (battle: Battle) => (battle.notes.pushes ?? []) as Stake[];

const KILL_WORTH = 4;

function gainOf(fight: Fight, { attack, check }: Rolled): number {
  if (!attack) return check?.purpose === 'objective' ? 5 : 2;
  const { target } = attack;
  const { mean } = fight.rules.parts.forecast(fight, { ...attack, sure: 'hit' });
  // An attack that deals nothing is made for what else it does.
  return (mean || 2) + attack.worth + (mean >= target.hp && !target.tough ? KILL_WORTH : 0);
}

/** A mech does everything by body or electronics; on foot only the pilot's own body can be strained. */
const isBodily = ({ unit, attack, check }: Rolled) =>
  !isOnFoot(unit) ||
  (attack ? attack.profile.kind !== 'tech' : check?.stat === 'hull' || check?.stat === 'agility');

/** On foot it takes a hostile mech to do the harm. */
const risksCollateral = ({ unit, target }: Rolled) =>
  !isOnFoot(unit) || (target?.kind === 'mech' && target.side !== unit.side);

/** Offers the unit's pilot a roll that is just short, and returns it as it then stands. */
function push(fight: Fight, event: Rolled, lowestFace: number, sale: () => Sale): Roll {
  const { unit, roll } = event;
  const pilot = fight.pilotOf(unit);
  if (!pilot || !isActive(unit) || !isNearMiss(roll, lowestFace)) return roll;
  const table = fight.asTable;
  const collateral = risksCollateral(event);
  const bargain = {
    pilot,
    side: unit.side,
    ...sale(),
    strain: isBodily(event) ? strainPrice(pilot, () => addStrain(fight, unit, 1)) : undefined,
    stakes: collateral && unit.side === 'squad' ? stakePrices(table, pilot, stakesIn(fight.battle)) : [],
    equipment: collateral ? equipmentPrices(fight, unit, pilot) : [],
  };
  return offerPush(table, bargain, roll);
}

const nameOf = ({ attack, check }: Rolled) => attack?.profile.name ?? `${capital(check?.stat ?? '')} check`;

function pushOwn(fight: Fight, event: Rolled): Roll {
  const { attack } = event;
  return push(fight, event, Math.max(fight.rules.parts.lowestFace, attack?.lowestFace ?? 1), () => ({
    what: attack ? `${nameOf(event)} on ${attack.target.name}` : nameOf(event),
    gain: gainOf(fight, event),
  }));
}

/** Where a roll carries its answer, whoever gave that may push a loss to a tie, or a tie to a win. */
function pushBack(fight: Fight, event: Rolled): Roll {
  const { unit, target, attack, check, roll } = event;
  const { answer, total, success } = roll;
  const { lowestFace } = fight.rules.parts;
  const against = (attack ?? check)?.against;
  if (answer === undefined || !against || !target || roll.d20 < lowestFace) return roll;
  // All that a win adds to a tie is that nobody is left with a feeling.
  if (!success && (total !== answer || !isCrewed(unit))) return roll;
  const needed = success ? total : total + 1;
  const defence = { ...roll, d20: answer - against.bonus, total: answer, target: needed, success: false };
  const pushed = push(fight, { ...event, unit: target, target: unit, roll: defence }, lowestFace, () => ({
    what: `defence against ${unit.name}'s ${nameOf(event)}`,
    prize: success ? 'a standstill' : 'break the tie',
    gain: success ? gainOf(fight, event) : 0,
  }));
  return pushed.success ? { ...roll, answer: needed, target: needed + 1, success: false } : roll;
}

/** Each side pushes once at most: the one that is behind, and then the other. */
function rolled(fight: Fight, event: Rolled): void {
  const { unit, attack, roll: first } = event;
  // Between battles a roll belongs to a scene, and the story makes the offer. A blast that spares a friend is no failure.
  if (fight.resting || attack?.target.side === unit.side) return;
  event.roll = pushOwn(fight, event);
  if (first.answer === undefined) return;
  event.roll = pushBack(fight, event);
  if (first.success && !event.roll.success) event.roll = pushOwn(fight, event);
}

export const pushes: Module = {
  text: 'Buy a near miss with strain, or with something that you care about.',
  hooks: { rolled },
};
