import type { Cost, Handlers } from '../../battle/effect.ts';
import { recall, tally } from '../../battle/memory.ts';
import type { Span } from '../../battle/unit.ts';

/** Handlers under which an action costs less, the first time that it is taken in each span. */
export const discount = (id: string, cost: Cost, span: Span): Handlers => ({
  price(self, price) {
    if (price.action === id && !recall(self, span, id)) price.cost = cost;
  },
  acted(self, { action }) {
    if (action === id) tally(self, span, id);
  },
});
