import type { Self } from './effect.ts';
import type { Fight } from './fight.ts';
import type { Span, Unit } from './unit.ts';

type Keeper = Pick<Self, 'fight' | 'unit' | 'key'>;

/** A number that an effect keeps on its unit until the span ends. `topic` tells several apart. */
export const recall = ({ unit, key }: Keeper, span: Span, topic = '') => unit.memory[span][key + topic] ?? 0;

export function remember({ fight, unit, key }: Keeper, span: Span, value: number, topic = ''): void {
  if (unit !== fight.quiet) fight.quiet = undefined;
  unit.memory[span][key + topic] = value;
}

/** Adds one, and says what the count now is. */
export function tally(self: Keeper, span: Span, topic = ''): number {
  remember(self, span, recall(self, span, topic) + 1, topic);
  return recall(self, span, topic);
}

/** True the first time that it is called in the span. */
export const firstTime = (self: Keeper, span: Span, topic = '') => tally(self, span, topic) === 1;

/** For the core's own counts. */
export const keeper = (fight: Fight, unit: Unit, key: string): Keeper => ({ fight, unit, key });

export function forget(fight: Fight, span: Span): void {
  for (const unit of fight.battle.units) unit.memory[span] = {};
}
