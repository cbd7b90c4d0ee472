import { sum } from '../basics/lists.ts';
import type { Area } from '../board/area.ts';
import type { Inspect, Inspector } from '../content/checks/fault.ts';
import { type Content, entries, entry } from '../content/content.ts';
import type { DataEffect } from '../content/schema/effects.ts';
import type { Bonuses, EnemyClass } from '../content/schema/mechs.ts';
import { textsIn } from '../content/slots.ts';
import { FORMULA, parseFormula } from '../dice/formula.ts';
import { partsOf } from '../mech/machine.ts';
import { LIMITS } from './limits.ts';

/** Content that fits the schemas, but that the engine could not run, or not quickly. */

interface Ruled {
  readonly effects: readonly DataEffect[];
  readonly bonuses?: Bonuses;
  readonly area?: Area;
  readonly limited?: number;
  readonly weapons?: readonly string[];
  readonly systems?: readonly string[];
}

const ROLLED = new Set<PropertyKey | undefined>(['damage', 'heat', 'heal', 'cool']);
/** The rules count on these never falling below 0. */
const STOCKS = ['storage', 'limited', 'heatCap', 'cooling', 'repairCap', 'repairRate'] as const;

function highest(formula: string): number {
  const { dice, flat } = parseFormula(formula);
  return flat + sum(dice, (sides) => sides);
}

function deploys(content: Content, { weapons, gear, trick }: EnemyClass): boolean {
  const abilities = trick ? [trick] : [];
  const parts = [...abilities, ...partsOf(content, { mounts: [weapons], systems: gear, abilities })];
  return parts.some(({ effects }) => effects.some((effect) => effect.on === 'use' && effect.deploy));
}

function checkLength(
  inspector: Inspector,
  path: PropertyKey[],
  list: readonly unknown[] = [],
  most: number = LIMITS.gear,
) {
  if (list.length > most) inspector.fault(path, `this list must hold at most ${most}`);
}

function checkBlast(inspector: Inspector, path: PropertyKey[], area?: Area): void {
  if (area?.shape === 'blast' && area.size > LIMITS.blast)
    inspector.fault([...path, 'area', 'size'], `a blast must be at most ${LIMITS.blast}`);
}

function checkRuled(content: Content, inspector: Inspector, path: PropertyKey[], piece: Ruled): void {
  checkLength(inspector, [...path, 'effects'], piece.effects, LIMITS.effects);
  for (const key of ['weapons', 'systems'] as const) checkLength(inspector, [...path, key], piece[key]);
  checkBlast(inspector, path, piece.area);
  for (const stat of STOCKS)
    if ((piece.bonuses?.[stat] ?? 0) < 0)
      inspector.fault([...path, 'bonuses', stat], 'this must be at least 0');
  for (const [text, at] of textsIn(piece, path))
    if (ROLLED.has(at.at(-1)) && FORMULA.test(text) && highest(text) > LIMITS.roll)
      inspector.fault(at, `dice may come to ${LIMITS.roll} at most, and these could roll ${highest(text)}`);
  piece.effects.slice(0, LIMITS.effects).forEach((effect, index) => {
    if (effect.on !== 'use') return;
    checkBlast(inspector, [...path, 'effects', index], effect.area);
    if (!effect.deploy) return;
    const at = [...path, 'effects', index, 'deploy'];
    const plan = entry(content, 'enemies', effect.deploy);
    if (!['drone', 'turret', 'object'].includes(plan.kind) || plan.size > 1)
      inspector.fault(at, 'only a drone, turret or object of size 1 or less can be deployed');
    if (deploys(content, plan))
      inspector.fault(at, `the ${plan.name} deploys things itself, so there would be no end to them`);
    if (!effect.limit && !piece.limited && path[0] !== 'power')
      inspector.fault(at, 'deploying needs a "limit", or a system that is "limited"');
  });
}

export function checkBounds(content: Content, inspect: Inspect): void {
  for (const shelf of ['weapons', 'systems', 'cores', 'templates'] as const)
    for (const piece of entries(content, shelf)) checkRuled(content, inspect(shelf, piece.id), [], piece);
  for (const { id, ranks } of entries(content, 'skills'))
    for (const [index, rank] of ranks.entries())
      checkRuled(content, inspect('skills', id), ['ranks', index], rank);
  for (const frame of entries(content, 'frames')) {
    const inspector = inspect('frames', frame.id);
    for (const key of ['trait', 'power'] as const) checkRuled(content, inspector, [key], frame[key]);
    checkLength(inspector, ['kit', 'systems'], frame.kit.systems);
  }
  for (const plan of entries(content, 'enemies')) {
    const inspector = inspect('enemies', plan.id);
    if (plan.trick) checkRuled(content, inspector, ['trick'], plan.trick);
    for (const key of ['weapons', 'gear'] as const) checkLength(inspector, [key], plan[key]);
    if (plan.cost && (plan.kind === 'drone' || plan.kind === 'object'))
      inspector.fault(['cost'], `no ${plan.kind} takes turns, so it cannot be bought for a force`);
  }
}
