import { percent } from '../../../basics/text.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Profile } from '../../../battle/hooks.ts';
import { isOnFoot } from '../../../battle/unit.ts';
import type { Area } from '../../../board/area.ts';
import { average } from '../../../dice/formula.ts';
import type { Machine } from '../../../mech/machine.ts';
import { hitsIn } from '../shared/body.ts';

/** The frames with four legs or more. */
export const MANY_LEGS: readonly string[] = ['lancaster', 'deaths-head'];
/** Half a zone, in cells. */
export const ON_FOOT = 3;
export const SLOWED_CELLS = 3;
const TORSO_SHARE = 0.7;

const AREAS: Partial<Record<Area['shape'], number>> = { blast: 2, cone: 4, burst: 1 };

export const damageOf = (formula: string) => (formula === '0' ? formula : `${hitsIn(average(formula))}d6`);
export const areaOf = ({ shape, size }: Area): Area => ({ shape, size: AREAS[shape] ?? size });
export const defenceBonus = (defence: number) => defence - 10;
export const speedBonus = (speed: number) => Math.max(0, speed - 3);
export const limbStructure = ({ stats, size }: Machine) => Math.ceil(stats.hp / 4 + size);
export const torsoStructure = ({ stats }: Machine) => Math.ceil(stats.hp * TORSO_SHARE);
export const isCritical = ({ tough, hp, stats }: Machine & { hp: number }) => tough && hp * 3 <= stats.hp;

/** A weapon, as the effects have left it, in these rules. */
export function lastProfile({ board }: Fight, profile: Profile): void {
  const { unit, area, damage } = profile;
  profile.damage = isOnFoot(unit) && damage !== '0' ? '1' : damageOf(damage);
  profile.area = area && areaOf(area);
  if (profile.kind !== 'ranged') return;
  if (profile.area && profile.area.shape !== 'blast') profile.range = profile.area.size;
  else Object.assign(profile, { easyRange: profile.range, range: Math.max(board.width, board.height) });
}

/** Each of the core's terms, and what it means here. */
export const CONVERSION: Readonly<Record<string, string>> = {
  'Weapon damage':
    'a hit for every 4 points of its average, rounded, and at least one. Bonus damage is added as written. On foot, any weapon deals 1.',
  'Accuracy and Difficulty': 'net Accuracy keeps the higher of two d20, and net Difficulty the lower.',
  Field: 'in a pilot check, +2 in place of its first Accuracy.',
  Armor: 'it comes off once for each hit.',
  'Evasion and E-Defense': `take ${-defenceBonus(0)} off, and the rest is the target's bonus on its roll.`,
  Range:
    'a gun reaches the whole field, but a roll beyond its listed range has Difficulty. Melee, Sensors and systems keep their cells.',
  Areas: `a blast covers ${AREAS.blast} cells around its target. A cone is an arc, ${AREAS.cone} long. A burst is an area, ${AREAS.burst} around, a third of a zone. A line is as listed.`,
  HP: `the torso's Structure, and what repairs and healing restore. An enemy class has ${percent(TORSO_SHARE)} of its HP there. Each limb has a quarter of the HP, plus Size.`,
  Critical: 'for effects, a torso down to a third. A lost torso rolls one breach, and is at best Disabled.',
  Boost: 'a move at full speed.',
  Speed: 'each point above 3 is +1 on the defence roll at flanking or full speed.',
  'Extra movement': 'one move at half speed, for no action. Flight at twice the Speed goes one zone further.',
  'Slow ground': `terrain slows no machine. One move crosses at most ${SLOWED_CELLS} cells that an effect has slowed.`,
  Crippled: 'flanking speed only. So is a machine with no legs.',
  'Damage with no roll':
    "an enemy's misses a unit at flanking speed, unless a check goes with it. HP paid as a price comes off the torso.",
  'Everything else': 'heat, tech, reactions, statuses, critical hits and every other effect work as written.',
};
