import type { Fight } from '../../../battle/fight.ts';
import type { Harm, Strike, Triggers } from '../../../battle/hooks.ts';
import { keeper, recall, remember } from '../../../battle/memory.ts';
import { has, type Unit } from '../../../battle/unit.ts';
import { FLANKING } from './terms.ts';

const caughtBy = (fight: Fight, unit: Unit, enemy: Unit) => keeper(fight, unit, `rolled.${enemy.id}`);

/** Once dice have fallen between two units, what follows from them this turn has been rolled for. */
export function noteRoll(fight: Fight, { unit, target }: Strike | Triggers['checked']): void {
  if (!target) return;
  if (has(target, FLANKING)) remember(caughtBy(fight, target, unit), 'turn', 1);
  if (has(unit, FLANKING)) remember(caughtBy(fight, unit, target), 'turn', 1);
}

/** At flanking speed, an enemy's damage that nobody rolled for misses. Heat and Burn are already aboard. */
export function evade(fight: Fight, harm: Harm): void {
  const { unit, target, attack, type } = harm;
  if (attack || !unit || unit.side === target.side || type === 'heat' || type === 'burn') return;
  if (!has(target, FLANKING) || recall(caughtBy(fight, target, unit), 'turn')) return;
  harm.cap = 0;
  fight.emit({
    type: 'note',
    unit: target.id,
    text: `${target.name} is too quick to be hit without a roll.`,
  });
}
