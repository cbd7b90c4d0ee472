import { best } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack, Shapes, Strike } from '../../../battle/hooks.ts';
import { has, isActive, isHelpless, takesTurns, type Unit } from '../../../battle/unit.ts';
import { levelAt } from '../../../board/board.ts';
import { type Body, heading, STRIDE } from '../../../board/cell.ts';
import { aimAtPart, inZones, PARTS, partName, partWorth, strikeChosenPart } from '../shared/body.ts';

/** The eight steps, clockwise from east. */
const COMPASS = [1, STRIDE + 1, STRIDE, STRIDE - 1, -1, -1 - STRIDE, -STRIDE, 1 - STRIDE];
const EDGES = [undefined, 'high ground', 'flanking', 'from behind'] as const;
const BEHIND = EDGES.indexOf('from behind');

/** The best edge that an attack from there has, as its place in EDGES. */
export function vantage({ board }: Fight, from: Body, target: Unit): number {
  const step = heading(target, from);
  const apart =
    step && takesTurns(target) ? Math.abs(COMPASS.indexOf(step) - COMPASS.indexOf(target.facing)) : 0;
  const eighths = Math.min(apart, COMPASS.length - apart);
  if (eighths > 1) return eighths === 4 ? BEHIND : EDGES.indexOf('flanking');
  return levelAt(board, from.at) > levelAt(board, target.at) && !has(target, 'flying') ? 1 : 0;
}

/** The edge that gives a full hit, and the one that gives the choice of part. */
export function edgesOf(fight: Fight, unit: Unit, target: Unit) {
  const edge = EDGES[vantage(fight, unit, target)];
  const unaware = has(unit, 'hidden') || isHelpless(target);
  return { edge, opening: edge === 'from behind' ? edge : unaware ? 'surprise' : undefined };
}

/** The parts worth picking, if the attacker is behind the target or the target is unaware. */
function openParts(fight: Fight, unit: Unit, target: Unit) {
  const open = !inZones(fight) && edgesOf(fight, unit, target).opening;
  if (!open || target.side === unit.side || (target.kind !== 'mech' && target.kind !== 'vehicle')) return [];
  return PARTS.filter((part) => partWorth(target, part) > 0);
}

/** An enemy's declared attack names no part, so that turning round does not foil it. */
export function partModes(fight: Fight, { unit, target, action, options }: Shapes['modes']): void {
  if (unit.side !== 'squad' || (action !== 'attack' && action !== 'unarmed')) return;
  const parts = openParts(fight, unit, target);
  if (parts.length > 1)
    options.push(...parts.map((part) => ({ id: `at-${part}`, label: `At its ${partName(part)}` })));
}

export function takeAngle(fight: Fight, attack: Attack): void {
  const { unit, target, profile, mode } = attack;
  if (profile.kind === 'tech' || inZones(fight)) return;
  const why = EDGES[vantage(fight, unit, target)];
  if (why) attack.reasons.push({ why, amount: 1 });
  if (profile.area || profile.damage === '0' || attack.followUp) return;
  const parts = openParts(fight, unit, target);
  const part = parts.find((one) => mode === `at-${one}`) ?? best(parts, (one) => partWorth(target, one));
  if (!part) return;
  attack.part = part;
  attack.worth += partWorth(target, part) / 2;
}

const partOfAttack = (attack: Attack) => PARTS.find((part) => part === attack.part);

export function pickPart(fight: Fight, attack: Attack): void {
  if (attack.part) aimAtPart(fight, attack.target, partOfAttack(attack));
}

export function strikePart(fight: Fight, strike: Strike): void {
  const { unit, target } = strike;
  const part = partOfAttack(strike);
  if (!part) return;
  aimAtPart(fight, target);
  if (strike.hit && isActive(target)) strikeChosenPart(fight, target, part, unit);
}
