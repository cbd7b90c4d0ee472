import type { Effect } from '../../battle/effect.ts';
import { grantActions, hasAttacked } from '../../battle/turn.ts';
import type { Catalogue } from '../catalogue.ts';
import { FREE_BOOST } from '../common/handlers.ts';
import { accuracy } from '../common/phrases.ts';
import { stancePower } from '../common/stance.ts';

const initiative: Effect = {
  actions: [
    {
      id: 'initiative',
      cost: 'free',
      limit: 'battle',
      perform: ({ fight, unit }) => grantActions(fight, unit),
      worth: ({ fight, unit }) => (hasAttacked(fight, unit) ? 3 : 0),
    },
  ],
  own: {
    repair(_, terms) {
      terms.cost = Math.min(terms.cost, 1);
      terms.heals += 2;
    },
  },
};

const summitPush = stancePower('summit-push', 8, {
  name: 'Summit Push',
  text: '+1 Accuracy on attacks and checks, and the first Boost each turn is free.',
  own: {
    aim: (self, attack) => accuracy(self, attack, 1),
    check: (self, check) => accuracy(self, check, 1),
    ...FREE_BOOST,
  },
});

export const everest: Catalogue = { 'trait:everest': initiative, 'power:everest': summitPush };
