import { sum } from '../../basics/lists.ts';
import { chanceOfCheck, passes, prepareCheck } from '../../battle/checks.ts';
import { assess, dealDamage, heal, reduced, rollDice, type Source } from '../../battle/damage.ts';
import type { Self } from '../../battle/effect.ts';
import { addHeat, cool } from '../../battle/heat.ts';
import { shove } from '../../battle/placing.ts';
import { addStatus, endStatus, type StatusTerms } from '../../battle/status.ts';
import { has, isActive, knownTo, type Unit } from '../../battle/unit.ts';
import { harmWorth, healingWorth, heatCost, statusBurden, statusCost } from '../../battle/worth.ts';
import type { Body } from '../../board/cell.ts';
import type { Result as DataResult } from '../../content/schema/effects.ts';
import { average } from '../../dice/formula.ts';
import { announce } from './phrases.ts';

/** What befalls a unit. With `save`, passing that mech check halves the damage and avoids the rest. */
export interface Result extends Partial<Omit<DataResult, 'status' | 'ends'>> {
  /** A core status, or an effect's own mark. */
  readonly status?: string;
  readonly terms?: StatusTerms;
  readonly ends?: readonly string[];
}

const sourceOf = ({ unit, gear }: Self, { type = 'kinetic', ap, burn }: Result, saved: boolean): Source => ({
  unit,
  gear,
  type,
  ap,
  burn: saved ? 0 : burn,
  halved: saved,
});

/** Damage is rolled once for all. Pushes go away from `from`. */
export function inflict(self: Self, targets: readonly Unit[], result: Result, from: Body = self.unit): void {
  const { fight, unit } = self;
  const { save, damage, burn, heat, status, push } = result;
  const rolled = targets.length && damage ? rollDice(fight, damage) : undefined;
  for (const target of targets) {
    if (!isActive(target)) continue;
    const saved = save !== undefined && passes(fight, target, save, 'save', unit);
    if (rolled || (burn && !saved))
      dealDamage(fight, target, rolled?.total ?? 0, sourceOf(self, result, saved), rolled?.faces);
    if (saved || !isActive(target)) continue;
    if (heat) addHeat(fight, target, fight.dice.roll(heat), unit);
    if (result.heal) heal(fight, target, fight.dice.roll(result.heal));
    if (result.cool) cool(fight, target, fight.dice.roll(result.cool));
    for (const id of result.ends ?? []) endStatus(fight, target, id);
    if (status && isActive(target)) addStatus(fight, target, status, { by: unit, ...result.terms });
    if (push) shove(fight, target, from, push, unit);
  }
}

/** Makes it befall the targets under the effect's name, if there are any. */
export function visit(self: Self, targets: readonly Unit[], result: Result): void {
  if (!targets.length) return;
  announce(self);
  inflict(self, targets, result);
}

function harmDone(self: Self, target: Unit, result: Result): number {
  const { fight } = self;
  const { save, damage = '0', heat = '0', status, push = 0 } = result;
  const saves = save ? chanceOfCheck(fight, prepareCheck(fight, target, save, 'save', self.unit)) : 0;
  const dealt = (saved: boolean) =>
    reduced(assess(fight, target, sourceOf(self, result, saved)), Math.round(average(damage)));
  const rest =
    heatCost(target, average(heat) - average(result.cool ?? '0')) -
    healingWorth(target, average(result.heal ?? '0')) -
    sum(result.ends ?? [], (id) => (has(target, id) ? statusBurden(fight, id) : 0)) +
    (status ? statusCost(fight, target, status) : 0) +
    Math.abs(push) * 0.3;
  return saves * dealt(true) + (1 - saves) * (dealt(false) + rest);
}

/** What `inflict` would be worth to a bot, counting only the units that it knows of. */
export const resultWorth = (self: Self, targets: readonly Unit[], result: Result) =>
  sum(targets, (target) =>
    knownTo(target, self.unit.side) ? harmWorth(self.unit, target, harmDone(self, target, result)) : 0,
  );
