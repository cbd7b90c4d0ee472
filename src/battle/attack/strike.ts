import { sum } from '../../basics/lists.ts';
import { CRITICAL, type Roll } from '../../dice/check.ts';
import { parseFormula } from '../../dice/formula.ts';
import { dealDamage, type Rolled, rollDice } from '../damage.ts';
import type { Fight } from '../fight.ts';
import { hurtRandomGear } from '../gear.ts';
import type { Attack, Profile, Strike } from '../hooks.ts';
import { shove } from '../placing.ts';
import { endStatus } from '../status.ts';
import { has, isActive } from '../unit.ts';
import { spendVulnerability } from './aim.ts';
import { averageRoll, sourceOf } from './forecast.ts';

/** A weapon's damage dice. They are rolled when first needed, and once for a whole area. */
export class DamageDice {
  /** How many 1s Overkill has rolled again, at 1 heat each. */
  rerolls = 0;
  private readonly rolls: Rolled[] = [];

  constructor(
    private readonly fight: Fight,
    private readonly profile: Profile,
  ) {}

  private die(sides: number): number {
    const face = this.fight.dice.die(sides);
    if (face > 1 || sides === 1 || !this.profile.tags.overkill) return face;
    this.rerolls++;
    return this.die(sides);
  }

  private roll(index: number): Rolled {
    if (!this.rolls[index]) {
      const { dice, flat } = parseFormula(this.profile.damage);
      const faces = dice.map((sides) => this.die(sides));
      this.rolls[index] = { total: flat + sum(faces, (face) => face), faces };
    }
    return this.rolls[index];
  }

  /** A critical hit rolls twice and keeps the higher. */
  result(critical = false): Rolled {
    const first = this.roll(0);
    return critical && this.roll(1).total > first.total ? this.roll(1) : first;
  }
}

function rollToHit(fight: Fight, attack: Attack): Roll {
  const { unit, target } = attack;
  const first = fight.rules.parts.roll(fight, attack, attack.threshold);
  const { roll } = fight.fire('rolled', fight.fire('rolling', { unit, target, attack, roll: first }));
  return roll.success && roll.d20 < attack.lowestFace ? { ...roll, success: false } : roll;
}

function landHit(fight: Fight, attack: Attack, dice: DamageDice, critical: boolean): number {
  const { damage, tags } = attack.profile;
  const extras = [...attack.extra, ...(critical ? attack.criticalExtra : [])];
  if (damage === '0' && !extras.length && !tags.burn) return 0;
  const base = attack.averaged ? { total: averageRoll(damage), faces: [] } : dice.result(critical);
  const rolls = [base, ...extras.map((extra) => rollDice(fight, extra))];
  const faces = rolls.flatMap((roll) => roll.faces);
  return dealDamage(
    fight,
    attack.target,
    sum(rolls, (roll) => roll.total),
    sourceOf(attack),
    faces,
  );
}

/** The core's way to settle one attack on one target. */
export function strike(fight: Fight, attack: Attack, dice: DamageDice): Strike | undefined {
  const { unit, target, profile } = attack;
  fight.fire('attacking', attack);
  if (attack.cancelled || !isActive(unit) || !isActive(target)) return undefined;
  const roll = attack.sure ? undefined : rollToHit(fight, attack);
  const hit = roll ? roll.success : attack.sure === 'hit';
  const lucky = attack.critical === 'possible' && roll !== undefined && roll.total >= CRITICAL;
  const isCritical = hit && (attack.critical === 'always' || lucky);
  if (roll) fight.emit({ type: 'roll', ...roll, victim: target.id, critical: isCritical || undefined });
  else fight.emit({ type: 'note', text: attack.verdict ?? (hit ? 'It cannot miss.' : 'It cannot hit.') });
  endStatus(fight, target, 'locked-on');

  let dealt = 0;
  if (hit) {
    if (isCritical && has(target, 'vulnerable')) spendVulnerability(fight, target);
    dealt = landHit(fight, attack, dice, isCritical);
    const natural = roll?.d20 === 20 && attack.critical !== 'never';
    if (isActive(target) && (attack.criticalDamage || natural)) hurtRandomGear(fight, target, unit);
    if (profile.tags.knockback) shove(fight, target, unit, profile.tags.knockback, unit);
  } else if (profile.tags.reliable)
    dealt = dealDamage(fight, target, profile.tags.reliable, sourceOf(attack, true));
  return Object.assign(attack, { roll, hit, isCritical, dealt });
}
