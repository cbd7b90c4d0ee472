import { sum } from '../../basics/lists.ts';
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
  /** For bots: what it gains, hit or miss, beyond its mean damage. */
  readonly worth?: number;
  /** How it is settled, for the screen, where that is not by the core's roll. `volley` is every shot of the order. */
  words?(volley: readonly Forecast[]): string[];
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

/** The chance of a hit with at least this total. */
function chanceOfTotal(fight: Fight, attack: Attack, total: number): number {
  const reaching = (least: number) => fight.rules.parts.chance(attack, least, attack.lowestFace);
  const first = reaching(Math.max(total, attack.threshold));
  return attack.rerolled ? first * (2 - reaching(attack.threshold)) : first;
}

export function hitChance(fight: Fight, attack: Attack): number {
  if (attack.sure) return attack.sure === 'hit' ? 1 : 0;
  return chanceOfTotal(fight, attack, attack.threshold);
}

function twentyPlusChance(fight: Fight, attack: Attack): number {
  const matters = attack.critical === 'possible' || attack.sequels.length;
  return matters && !attack.sure ? chanceOfTotal(fight, attack, CRITICAL) : 0;
}

/** What gets through of each roll. */
function past(harm: Harm, rolls: Spread): Spread {
  const spread: number[] = [];
  addTo(spread, rolls, 1, harm);
  return spread;
}

function addTo(spread: number[], rolls: Spread, weight: number, harm?: Harm): void {
  for (let total = 0; total < rolls.length; total++) {
    const dealt = harm ? reduced(harm, total) : total;
    while (spread.length <= dealt) spread.push(0);
    spread[dealt] = (spread[dealt] ?? 0) + (rolls[total] ?? 0) * weight;
  }
}

const withExtras = (spread: Spread, extras: readonly string[]) =>
  extras.reduce((total, extra) => added(total, spreadOf(extra)), spread);

export function forecast(fight: Fight, attack: Attack): Forecast {
  const { unit, profile, target } = attack;
  const hit = hitChance(fight, attack);
  const high = twentyPlusChance(fight, attack);
  const spread: number[] = [];
  const harm = assess(fight, target, sourceOf(attack));
  const base = attack.averaged
    ? certainly(averageRoll(profile.damage))
    : spreadOf(profile.damage, profile.tags.overkill);
  const isCritical = (twentyPlus: boolean) =>
    attack.critical === 'always' || (twentyPlus && attack.critical === 'possible');
  const land = (twentyPlus: boolean, weight: number) => {
    const rolls = isCritical(twentyPlus)
      ? withExtras(higherOfTwo(base), [...attack.extra, ...attack.criticalExtra])
      : withExtras(base, attack.extra);
    const sequels = attack.sequels
      .filter((sequel) => twentyPlus || !sequel.twentyPlus)
      .map(({ damage }) => past(assess(fight, target, { unit, type: profile.type }), spreadOf(damage)));
    if (sequels.length) addTo(spread, sequels.reduce(added, past(harm, rolls)), weight);
    else addTo(spread, rolls, weight, harm);
  };
  land(false, hit - high);
  if (high) land(true, high);
  const { reliable } = profile.tags;
  if (reliable) addTo(spread, certainly(reliable), 1 - hit, assess(fight, target, sourceOf(attack, true)));
  else spread[0] = (spread[0] ?? 0) + 1 - hit;
  const critical = isCritical(false) ? hit : isCritical(true) ? high : 0;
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

function prospectOf(fight: Fight, target: Unit, attacks: readonly Attack[]): Prospect {
  const shots = attacks.map((attack) => fight.rules.parts.forecast(fight, attack));
  const total = shots.map((shot) => shot.spread).reduce(added);
  const kill = atLeast(total, target.kind === 'drone' ? 1 : Math.max(1, target.hp));
  return { target, shots, mean: sum(shots, (shot) => shot.mean), kill };
}

export function prospects(fight: Fight, attacks: readonly Attack[]): Prospect[] {
  const all: Prospect[] = [];
  for (const { target } of attacks)
    if (!all.some((prospect) => prospect.target === target))
      all.push(
        prospectOf(
          fight,
          target,
          attacks.filter((attack) => attack.target === target),
        ),
      );
  return all;
}
