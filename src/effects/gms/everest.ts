import type { Effect, Self } from '../../battle/effect.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { grantActions, turnOf } from '../../battle/turn.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy } from '../common/phrases.ts';

const inAFight = ({ fight, unit }: Self) => within(enemiesOf(fight, unit), unit, 8).length > 0;

const initiative: Effect = {
  actions: [
    {
      id: 'initiative',
      cost: 'free',
      limit: 'battle',
      perform: ({ fight, unit }) => grantActions(fight, unit),
      worth: (self) => (turnOf(self.fight, self.unit)?.used.some((key) => key.startsWith('attack')) ? 3 : 0),
    },
  ],
  own: {
    repair(_, terms) {
      terms.cost = Math.min(terms.cost, 1);
      terms.heals += 2;
    },
  },
};

const summitPush: Effect = {
  actions: [
    {
      id: 'summit-push',
      cost: 'protocol',
      limit: 'mission',
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'summit-push', { ends: 'battle' }),
      worth: (self) => (inAFight(self) ? 5 : 0),
    },
  ],
  marks: {
    'summit-push': {
      name: 'Summit Push',
      text: '+1 Accuracy on attacks and checks, and the first Boost each turn is free.',
      own: {
        aim: (self, attack) => accuracy(self, attack, 1),
        check: (self, check) => accuracy(self, check, 1),
        price({ fight, unit }, price) {
          if (price.action === 'boost' && !turnOf(fight, unit)?.boosts) price.cost = 'move';
        },
      },
    },
  },
};

export const everest: Catalogue = { 'trait:everest': initiative, 'power:everest': summitPush };
