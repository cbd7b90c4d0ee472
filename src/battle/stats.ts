import { clamp } from '../basics/lists.ts';
import { entry } from '../content/content.ts';
import { MAX_ARMOR, type Stats, statsWith } from '../mech/machine.ts';
import type { Fight } from './fight.ts';
import { has, isHelpless, type Unit } from './unit.ts';

export const HELPLESS_EVASION = 5;

/** Bonuses that a system gives only while it works. The rest are built into the frame. */
const POWERED = ['armor', 'evasion', 'speed', 'eDefense', 'tech', 'aim', 'sensors', 'flight'] as const;

/** Most of the time nothing bears on a unit's figures, and they are asked for very often. */
function isUnaltered({ listeners }: Fight, unit: Unit): boolean {
  const audience = listeners.audiences.get('stats');
  if (
    audience?.rules.length ||
    unit.stats.armor !== clamp(unit.stats.armor, 0, MAX_ARMOR) ||
    unit.stats.spareArmor ||
    unit.stats.speed < 0
  )
    return false;
  if (has(unit, 'crippled') || isHelpless(unit)) return false;
  for (const gear of unit.gear) if (gear.condition !== 'working') return false;
  if (audience)
    for (const { scope, self } of audience.effects) if (scope !== 'own' || self.unit === unit) return false;
  return true;
}

/** A unit's figures right now, after its effects and statuses. */
export function statsOf(fight: Fight, unit: Unit): Readonly<Stats> {
  if (isUnaltered(fight, unit)) return unit.stats;
  const stats = statsWith(unit.stats);
  stats.armor += stats.spareArmor;
  for (const gear of unit.gear) {
    if (gear.condition === 'working' || gear.kind !== 'system') continue;
    const { bonuses } = entry(fight.rules.content, 'systems', gear.id);
    for (const stat of POWERED) stats[stat] -= bonuses?.[stat] ?? 0;
  }
  stats.armor = Math.min(stats.armor, MAX_ARMOR);
  fight.shape('stats', { unit, stats });
  stats.armor = clamp(stats.armor, 0, MAX_ARMOR);
  stats.speed = Math.max(0, stats.speed);
  if (has(unit, 'crippled')) stats.speed = Math.floor(stats.speed / 2);
  if (isHelpless(unit)) stats.evasion = Math.min(stats.evasion, HELPLESS_EVASION);
  return stats;
}
