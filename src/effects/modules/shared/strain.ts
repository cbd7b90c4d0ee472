import { disable } from '../../../battle/breach.ts';
import { dealDamage } from '../../../battle/damage.ts';
import type { Effect } from '../../../battle/effect.ts';
import type { BattleEvent } from '../../../battle/events.ts';
import type { Fight } from '../../../battle/fight.ts';
import { addStatus, endStatus } from '../../../battle/status.ts';
import { isClass, statusOf, type Unit } from '../../../battle/unit.ts';
import type { Side, Table } from '../../../dice/table.ts';
import { checkOffTrait } from '../../../pilot/danger.ts';
import { intactTraits, isReady, type Pilot } from '../../../pilot/pilot.ts';
import { crewOf, inZones } from './body.ts';

export const CAPACITY = 6;
export const LIGHT_STRAIN = 2;
export const HEAVY_STRAIN = 6;

export const strain: Effect = {
  marks: {
    strain: {
      name: 'Strain',
      text: `Harm to whoever is inside. At ${CAPACITY} a pilot checks off a trait and counts afresh; a nameless crew is out.`,
    },
  },
};

/** Strain on the sheet alone, as in a scene. */
export function strainPilot(table: Table<BattleEvent>, pilot: Pilot, amount: number, side: Side = 'squad') {
  if (amount <= 0 || !isReady(pilot)) return;
  const total = pilot.strain + amount;
  pilot.strain = total % CAPACITY;
  table.emit({ type: 'note', text: `${pilot.callsign} takes ${amount} strain (${total} of ${CAPACITY}).` });
  for (let left = total; left >= CAPACITY; left -= CAPACITY) checkOffTrait(table, pilot, undefined, side);
}

/** For bots, in HP: little until it costs a trait, and everything if that trait is the last. */
export function strainCost(pilot: Pilot, amount: number): number {
  const trait = intactTraits(pilot).length > 1 ? 2 : 50;
  return amount * 0.7 + (pilot.strain + amount >= CAPACITY ? trait : 0);
}

export const strainOf = (fight: Fight, unit: Unit) =>
  fight.pilotOf(unit)?.strain ?? statusOf(unit, 'strain')?.value ?? 0;

/** The mark is a nameless crew's count, and shows a pilot's. */
export function showStrain(fight: Fight, unit: Unit, value = strainOf(fight, unit)): void {
  if (value) addStatus(fight, unit, 'strain', { ends: 'battle', cause: 'crew', value });
  else endStatus(fight, unit, 'strain', 'crew');
}

/** In zones a nameless crew share their strain out, and so last until every one of them is spent. */
export const capacityOf = (fight: Fight, unit: Unit) => CAPACITY * (inZones(fight) ? crewOf(unit) : 1);

/** Whether anybody is inside to feel it. */
export const isCrewed = (unit: Unit) => !['drone', 'object', 'turret'].includes(unit.kind);

/** A unit whose pilot or crew is out stops where it stands. An infantry squad's Capacity is its HP. */
export function addStrain(fight: Fight, unit: Unit, amount: number): void {
  if (amount <= 0 || !isCrewed(unit)) return;
  const pilot = fight.pilotOf(unit);
  if (pilot) {
    strainPilot(fight.asTable, pilot, amount, unit.side);
    showStrain(fight, unit);
    if (!isReady(pilot) && !fight.resting) disable(fight, unit);
  } else if (unit.kind === 'squad') dealDamage(fight, unit, amount, { type: 'kinetic', unavoidable: true });
  // A frame with no pilot in it is being run by its AI, which feels nothing.
  else if (isClass(unit)) {
    const total = strainOf(fight, unit) + amount;
    const text = `${unit.name}'s crew takes ${amount} strain (${total} of ${capacityOf(fight, unit)}).`;
    // In zones every fast move strains, and a line for each would bury the log.
    fight.emit({ type: 'note', unit: unit.id, text, ...(inZones(fight) && amount === 1 && { minor: true }) });
    if (total >= capacityOf(fight, unit)) disable(fight, unit);
    else showStrain(fight, unit, total);
  }
}
