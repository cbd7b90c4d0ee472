import { tableDie } from '../../../battle/checks.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Triggers } from '../../../battle/hooks.ts';
import { isActive } from '../../../battle/unit.ts';
import { type Part, partName, partStruck } from './body.ts';

/** Where some damage landed, and the one d6 that every module reads for it. */
export interface Wound {
  readonly part: Part;
  face(): number;
  /** A module has given that face its meaning. */
  read: boolean;
}

const wounds = new WeakMap<Triggers['harmed'], Wound>();

/** Nothing unless a machine in battle took a blow and still stands: heat and fire land on no one part. */
export function woundOf(fight: Fight, harm: Triggers['harmed']): Wound | undefined {
  const { target, dealt, type } = harm;
  if (!dealt || type === 'heat' || type === 'burn' || fight.resting || !isActive(target)) return undefined;
  if (target.kind !== 'mech' && target.kind !== 'vehicle') return undefined;
  if (!wounds.has(harm)) {
    const part = partStruck(fight, target);
    let face: number | undefined;
    wounds.set(harm, {
      part,
      read: false,
      face: () => (face ??= tableDie(fight, target, `${partName(part)} hit`)),
    });
  }
  return wounds.get(harm);
}
