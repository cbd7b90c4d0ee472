import { sum } from '../basics/lists.ts';
import { parseFormula } from '../dice/formula.ts';
import { breach, destroy } from './breach.ts';
import type { Fight } from './fight.ts';
import { reveal } from './hiding.ts';
import type { Harm } from './hooks.ts';
import { canReact, react } from './reactions.ts';
import { statsOf } from './stats.ts';
import { addStatus } from './status.ts';
import { edit, isActive, isCritical, membersOf, statusOf, type Unit } from './unit.ts';

export interface Source extends Pick<Harm, 'unit' | 'gear' | 'attack' | 'glancing' | 'type'> {
  readonly ap?: boolean;
  readonly burn?: number;
  /** Half, as when a check was passed. */
  readonly halved?: boolean;
  /** No armor, resistance or reaction applies. */
  readonly unavoidable?: boolean;
}

/** What would stand between this damage and the target. It changes nothing, so previews use it too. */
export function assess(fight: Fight, target: Unit, source: Source): Harm {
  const { unit, gear, attack, glancing, type, burn = 0, unavoidable } = source;
  const drone = target.kind === 'drone';
  const pierces = source.ap || drone || unavoidable || type === 'burn' || type === 'heat';
  const armor = pierces ? 0 : statsOf(fight, target).armor;
  const halvings = source.halved ? 1 : 0;
  const harm = {
    unit,
    target,
    gear,
    attack,
    glancing,
    type,
    amount: 0,
    armor,
    less: 0,
    halvings,
    shears: undefined,
    cap: drone && glancing ? 0 : Infinity,
    burn,
  };
  return unavoidable ? harm : fight.shape('resist', harm);
}

/** Armor first, then halving; never below 0. */
export function reduced(harm: Harm, amount = harm.amount): number {
  const through = Math.max(0, amount - harm.armor - harm.less);
  const resisted = through - (through >> harm.halvings);
  return Math.min(harm.cap, through - (harm.shears ? resisted >> 1 : resisted) + harm.burn);
}

/** Worth a question: it takes a third of the target's HP, or all that is left. */
export const isSerious = (harm: Harm) =>
  reduced(harm) > 0 && (reduced(harm) * 3 >= harm.target.stats.hp || reduced(harm) >= harm.target.hp);

/** The rank and file never Brace, so a kill chance on screen is exact. */
function offerBrace(fight: Fight, harm: Harm): void {
  const { target, attack } = harm;
  if (!attack || harm.glancing || !target.tough || !isSerious(harm) || !canReact(fight, target, 'brace'))
    return;
  const braced = fight.shape('brace', { ...harm, halvings: harm.halvings + 1 });
  const [full, half] = [reduced(harm), reduced(braced)];
  if (isCritical(target) && half > 0) return;
  const text = `${attack.unit.name} hits ${target.name} (${target.hp} HP) for ${full}. Brace to take ${half}, and have only one short action next turn?`;
  const wise = isCritical(target) || full - half >= 5 || (full >= target.hp && half < target.hp);
  if (!react(fight, target, { kind: 'brace', name: 'Brace', text, target: attack.unit, wise })) return;
  Object.assign(harm, braced);
  addStatus(fight, target, 'braced');
}

/** The core's way to take damage: HP, and once that is gone, breaches. */
export function wound(fight: Fight, harm: Harm, amount: number, dice?: number[]): void {
  const { target, unit, type: kind, amount: rolled } = harm;
  const wasCritical = isCritical(target);
  const hp = target.kind === 'drone' && amount > 0 ? 0 : Math.max(0, target.hp - amount);
  const fallen = target.kind === 'squad' ? membersOf(target) - membersOf({ hp }) : 0;
  edit(target).hp = hp;
  const armor = Math.min(harm.armor, rolled) || undefined;
  fight.emit({ type: 'damage', unit: target.id, kind, dice, rolled: rolled + harm.burn, amount, armor, hp });
  if (fallen && hp)
    fight.emit({
      type: 'note',
      unit: target.id,
      text: `${target.name} loses ${fallen}, with ${membersOf(target)} left standing.`,
    });
  if (amount > 0 && wasCritical) breach(fight, target, unit);
  else if (hp === 0 && !target.tough) destroy(fight, target, unit);
}

/** Deals damage that has already been rolled. Returns how much got through. */
export function dealDamage(
  fight: Fight,
  target: Unit,
  amount: number,
  source: Source,
  dice?: number[],
): number {
  if (!isActive(target)) return 0;
  reveal(fight, target);
  const harm = assess(fight, target, source);
  harm.amount = amount;
  if (!source.unavoidable) {
    fight.fire('harming', harm);
    offerBrace(fight, harm);
  }
  if (!isActive(target)) return 0;
  const dealt = reduced(harm);
  fight.rules.parts.wound(fight, harm, dealt, dice?.length ? dice : undefined);
  if (harm.burn && dealt && isActive(target)) {
    const value = Math.max(harm.burn, statusOf(target, 'burning')?.value ?? 0);
    addStatus(fight, target, 'burning', { by: source.unit, value });
  }
  fight.fire('harmed', Object.assign(harm, { dealt }));
  return dealt;
}

export interface Rolled {
  readonly total: number;
  readonly faces: number[];
}

export function rollDice(fight: Fight, formula: string): Rolled {
  const { dice, flat } = parseFormula(formula);
  const faces = dice.map((sides) => fight.dice.die(sides));
  return { total: flat + sum(faces, (face) => face), faces };
}

/** Rolls once and deals it to each target. */
export function dealDice(fight: Fight, targets: readonly Unit[], formula: string, source: Source): void {
  if (!targets.length) return;
  const { total, faces } = rollDice(fight, formula);
  for (const target of targets) dealDamage(fight, target, total, source, faces);
}

/** Healing above 0 ends Critical. */
export function heal(fight: Fight, unit: Unit, amount: number): void {
  const hp = Math.min(unit.stats.hp, unit.hp + amount);
  if (hp <= unit.hp || unit.state === 'destroyed') return;
  fight.emit({ type: 'healed', unit: unit.id, amount: hp - unit.hp, hp });
  edit(unit).hp = hp;
}

/** Spends (below 0) or gains repairs. */
export function addRepairs(fight: Fight, unit: Unit, amount: number): void {
  const repairs = Math.max(0, unit.repairs + amount);
  if (repairs === unit.repairs) return;
  edit(unit).repairs = repairs;
  fight.emit({ type: 'repairs', unit: unit.id, repairs });
}
