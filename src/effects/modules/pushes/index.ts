import { capital } from '../../../basics/text.ts';
import type { Battle } from '../../../battle/battle.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Triggers } from '../../../battle/hooks.ts';
import { isActive, isOnFoot } from '../../../battle/unit.ts';
import type { Module } from '../../rulebook.ts';
import { addStrain } from '../shared/strain.ts';
import { isNearMiss, offerPush } from './offer.ts';
import { equipmentPrices, type Stake, stakePrices, strainPrice } from './prices.ts';

type Rolled = Triggers['rolled'];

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

function rolled(fight: Fight, event: Rolled): void {
  const { unit, attack, check, roll } = event;
  const pilot = fight.pilotOf(unit);
  const lowestFace = Math.max(fight.rules.parts.lowestFace, attack?.lowestFace ?? 1);
  // Between battles a roll belongs to a scene, and the story makes the offer.
  if (!pilot || fight.resting || !isActive(unit) || !isNearMiss(roll, lowestFace)) return;
  // A blast that spares a friend is no failure.
  if (attack?.target.side === unit.side) return;
  const table = fight.asTable;
  const collateral = risksCollateral(event);
  const bargain = {
    pilot,
    side: unit.side,
    what: attack ? `${attack.profile.name} on ${attack.target.name}` : `${capital(check?.stat ?? '')} check`,
    gain: gainOf(fight, event),
    strain: isBodily(event) ? strainPrice(pilot, () => addStrain(fight, unit, 1)) : undefined,
    stakes: collateral && unit.side === 'squad' ? stakePrices(table, pilot, stakesIn(fight.battle)) : [],
    equipment: collateral ? equipmentPrices(fight, unit, pilot) : [],
  };
  event.roll = offerPush(table, bargain, roll);
}

export const pushes: Module = {
  text: 'Buy a near miss with strain, or with something that you care about.',
  hooks: { rolled },
};
