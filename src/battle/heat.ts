import { destroy } from './breach.ts';
import { passes, tableDie } from './checks.ts';
import { dealDamage, dealDice } from './damage.ts';
import type { Fight } from './fight.ts';
import { reveal } from './hiding.ts';
import { unitsNear } from './roster.ts';
import { addStatus, endStatus } from './status.ts';
import { edit, has, isActive, isOnFoot, isOverheating, onBoard, statusOf, type Unit } from './unit.ts';

function setHeat(fight: Fight, unit: Unit, heat: number): void {
  if (heat === unit.heat) return;
  fight.emit({ type: 'heat', unit: unit.id, amount: heat - unit.heat, heat });
  edit(unit).heat = heat;
}

/** Each point above capacity is 1 damage, past armor, as it is gained. */
export function addHeat(fight: Fight, target: Unit, heat: number, by: Unit = target): void {
  if (heat <= 0 || !isActive(target) || target.kind === 'object') return;
  const { amount } = fight.fire('heating', {
    unit: by,
    target,
    amount: has(target, 'volatile') ? heat * 2 : heat,
  });
  if (amount <= 0) return;
  const over = Math.min(amount, target.heat + amount - target.stats.heatCap);
  setHeat(fight, target, target.heat + amount);
  if (over > 0) dealDamage(fight, target, over, { unit: by, type: 'heat', unavoidable: true });
}

export const cool = (fight: Fight, unit: Unit, amount: number) =>
  setHeat(fight, unit, Math.max(0, unit.heat - amount));

/** All heat and all tech effects end. */
export function shutDown(fight: Fight, unit: Unit, by?: Unit): void {
  addStatus(fight, unit, 'shut-down', { by });
}

/** The reactor goes at the end of the next round. */
export function overload(fight: Fight, unit: Unit): void {
  if (!has(unit, 'overloading'))
    addStatus(fight, unit, 'overloading', { ends: 'round', lasts: 1, cause: 'reactor' });
}

export function meltDown(fight: Fight): void {
  for (const unit of [...fight.battle.units]) {
    const status = statusOf(unit, 'overloading');
    if (!status || status.lasts || !onBoard(unit)) continue;
    reveal(fight, unit);
    fight.emit({ type: 'note', unit: unit.id, text: `${unit.name}'s reactor lets go.` });
    dealDice(fight, unitsNear(fight, unit, 2), '4d6', { unit, type: 'explosive' });
    destroy(fight, unit, unit);
  }
}

/** At the start of each turn above capacity. People on foot have no reactor, and just cool off. */
export function rollOverheating(fight: Fight, unit: Unit): void {
  if (isOnFoot(unit)) cool(fight, unit, unit.heat);
  if (!isOverheating(unit)) return;
  const face = tableDie(fight, unit, 'overheating');
  if (face >= 3) addStatus(fight, unit, face >= 5 ? 'impaired' : 'jammed', { lasts: 0 });
  else if (face === 2) addStatus(fight, unit, 'volatile');
  else if (has(unit, 'volatile')) overload(fight, unit);
  else shutDown(fight, unit);
}

/** At the end of each turn on fire: an Engineering check puts it out, or it burns again. */
export function burnOn(fight: Fight, unit: Unit): void {
  const burning = statusOf(unit, 'burning');
  if (!burning) return;
  if (passes(fight, unit, 'engineering', 'burn')) endStatus(fight, unit, 'burning');
  else dealDamage(fight, unit, burning.value ?? 1, { unit: fight.find(burning.by), type: 'burn' });
}
