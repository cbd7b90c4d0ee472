import type { Cost, Handlers, Self } from '../../battle/effect.ts';
import { recall, tally } from '../../battle/memory.ts';
import { turnOf } from '../../battle/turn.ts';
import type { Span, Unit } from '../../battle/unit.ts';

/** Handlers that several effects have in common, to be spread into a scope. */

/** An action costs less, the first time that it is taken in each span. */
export const discount = (id: string, cost: Cost, span: Span): Handlers => ({
  price(self, price) {
    if (price.action === id && !recall(self, span, id)) price.cost = cost;
  },
  acted(self, { action }) {
    if (action === id) tally(self, span, id);
  },
});

/** The first Boost of each turn takes no action. */
export const FREE_BOOST: Handlers = {
  price({ fight, unit }, price) {
    if (price.action === 'boost' && !turnOf(fight, unit)?.boosts) price.cost = 'move';
  },
};

export const NO_ARMOR: Handlers = {
  stats(_, { stats }) {
    stats.armor = 0;
  },
};

/** Tells the bots what an action, or staying still, will bring about. */
export const meriting = (ids: readonly string[], worth: (self: Self, target: Unit) => number): Handlers => ({
  merit(self, merit) {
    if (ids.includes(merit.action)) merit.worth += worth(self, merit.target);
  },
});
