import { best } from '../../../basics/lists.ts';
import { capital } from '../../../basics/text.ts';
import type { Mark } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { choose } from '../../../battle/reactions.ts';
import { addStatus } from '../../../battle/status.ts';
import { has, type Unit } from '../../../battle/unit.ts';
import {
  freeHands,
  gearOn,
  isIntact,
  PARTS,
  type Part,
  partName,
  partOf,
  partWorth,
} from '../shared/body.ts';

const LIMBS = PARTS.filter((part) => part !== 'torso');
const lockOf = (limb: Part) => `held-${limb}`;

const held = (limb: Part): Mark => ({
  name: `${capital(partName(limb))} held`,
  text: `Until the grapple ends, nothing on its ${partName(limb)} can attack, bar a system at range.`,
  own: {
    profile({ unit }, profile) {
      const { gear, kind } = profile;
      if (gear && partOf(unit, gear) === limb && (gear.kind === 'weapon' || kind === 'melee'))
        profile.fault = `${gear.name} is on a limb that is held`;
    },
  },
});

export const LIMB_MARKS = Object.fromEntries(LIMBS.map((limb) => [lockOf(limb), held(limb)]));

/** A vehicle has none. */
export const looseLimbs = (unit: Unit) =>
  unit.kind === 'vehicle' ? [] : LIMBS.filter((limb) => isIntact(unit, limb) && !has(unit, lockOf(limb)));

export const handsOf = (fight: Fight, unit: Unit) =>
  Math.max(
    0,
    freeHands(fight, unit) - LIMBS.filter((limb) => limb !== 'legs' && has(unit, lockOf(limb))).length,
  );

export function partOption(unit: Unit, part: Part) {
  const names = gearOn(unit, part).map(({ name }) => name);
  return { id: part, label: `${capital(partName(part))}${names.length ? ` (${names.join(', ')})` : ''}` };
}

/** The statuses share the grapple's cause, and so end with it. */
function lock(fight: Fight, by: Unit, target: Unit, limb: Part): void {
  const terms = { by, ends: 'battle', cause: 'grapple' } as const;
  addStatus(fight, target, lockOf(limb), terms);
  if (limb === 'legs') addStatus(fight, target, 'crippled', terms);
}

/** Immobilizes so many limbs of the holder's choice, and says which. */
export function lockLimbs(fight: Fight, unit: Unit, target: Unit, count: number): Part[] {
  const loose = looseLimbs(target);
  if (count < 1 || !loose.length) return [];
  const query = { kind: 'hold-limb', text: `Which of ${target.name}'s limbs does ${unit.name} hold?` };
  const options = loose.map((limb) => partOption(target, limb));
  const advice = best(loose, (limb) => partWorth(target, limb));
  const answer = count < loose.length ? choose(fight, unit, query, options, advice) : undefined;
  const limbs = loose.filter((limb) => !answer || limb === answer);
  for (const limb of limbs) lock(fight, unit, target, limb);
  return answer ? [...limbs, ...lockLimbs(fight, unit, target, count - 1)] : limbs;
}
