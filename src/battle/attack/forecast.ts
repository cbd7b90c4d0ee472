import { groupBy, sum } from '../../basics/lists.ts';
import { CRITICAL } from '../../dice/check.ts';
import {
  added,
  atLeast,
  average,
  certainly,
  higherOfTwo,
  meanOf,
  type Spread,
  spreadOf,
} from '../../dice/formula.ts';
import { assess, reduced, type Source } from '../damage.ts';
import type { Fight } from '../fight.ts';
import type { Attack, Harm } from '../hooks.ts';
import type { Unit } from '../unit.ts';

/** The exact odds of one attack, before any reaction. */
export interface Forecast {
  readonly attack: Attack;
  /** `critical` is part of `hit`. */
  readonly hit: number;
  readonly critical: number;
  /** Damage after armor, misses included. */
  readonly spread: Spread;
  readonly mean: number;
}

export const sourceOf = (attack: Attack, glancing = false): Source => ({
  unit: attack.unit,
  gear: attack.gear,
  attack,
  glancing,
  type: attack.profile.type,
  ap: attack.ap,
  burn: glancing ? 0 : attack.profile.tags.burn,
});

export const averageRoll = (formula: string) => Math.ceil(average(formula));

export function hitChance(fight: Fight, attack: Attack): number {
  if (attack.sure) return attack.sure === 'hit' ? 1 : 0;
  return fight.rules.parts.chance(attack, attack.threshold, attack.lowestFace);
}

function criticalChance(fight: Fight, attack: Attack, hit: number): number {
  if (attack.critical === 'always') return hit;
  if (attack.critical === 'never' || attack.sure) return 0;
  return fight.rules.parts.chance(attack, Math.max(CRITICAL, attack.threshold), attack.lowestFace);
}

const withExtras = (spread: Spread, extras: readonly string[]) =>
  extras.reduce((total, extra) => added(total, spreadOf(extra)), spread);

export function forecast(fight: Fight, attack: Attack): Forecast {
  const { profile, target } = attack;
  const hit = hitChance(fight, attack);
  const critical = criticalChance(fight, attack, hit);
  const spread: number[] = [];
  const add = (harm: Harm, rolls: Spread, weight: number) =>
    rolls.forEach((chance, total) => {
      const dealt = reduced(harm, total);
      while (spread.length <= dealt) spread.push(0);
      spread[dealt] = (spread[dealt] ?? 0) + chance * weight;
    });
  const harm = assess(fight, target, sourceOf(attack));
  const base = attack.averaged
    ? certainly(averageRoll(profile.damage))
    : spreadOf(profile.damage, profile.tags.overkill);
  add(harm, withExtras(base, attack.extra), hit - critical);
  if (critical)
    add(harm, withExtras(higherOfTwo(base), [...attack.extra, ...attack.criticalExtra]), critical);
  const { reliable } = profile.tags;
  if (reliable) add(assess(fight, target, sourceOf(attack, true)), certainly(reliable), 1 - hit);
  else spread[0] = (spread[0] ?? 0) + 1 - hit;
  return { attack, hit, critical, spread, mean: meanOf(spread) };
}

/** What several attacks would do to one unit between them. */
export interface Prospect {
  readonly target: Unit;
  readonly shots: readonly Forecast[];
  readonly mean: number;
  /** The chance that it is left with no HP. */
  readonly kill: number;
}

export function prospects(fight: Fight, attacks: readonly Attack[]): Prospect[] {
  return [...groupBy(attacks, (attack) => attack.target)].map(([target, group]) => {
    const shots = group.map((attack) => fight.rules.parts.forecast(fight, attack));
    const total = shots.map((shot) => shot.spread).reduce(added);
    const kill = atLeast(total, target.kind === 'drone' ? 1 : Math.max(1, target.hp));
    return { target, shots, mean: sum(shots, (shot) => shot.mean), kill };
  });
}
