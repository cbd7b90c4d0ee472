import { checkChance, passes } from '../../battle/checks.ts';
import type { Effect, Order, Self } from '../../battle/effect.ts';
import { alliesOf, enemiesOf, within } from '../../battle/roster.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, isHelpless, takesTurns } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear } from '../common/nearby.ts';

const flashAegis: Effect = {
  against: {
    brace(_, harm) {
      harm.cap = Math.min(harm.cap, 1);
    },
  },
};

const trueblackAegis: Effect = {
  actions: [
    {
      id: 'trueblack-aegis',
      cost: 'protocol',
      limit: 'mission',
      perform({ fight, unit }) {
        for (const id of ['trueblack-aegis', 'crippled'])
          addStatus(fight, unit, id, { ends: 'turn-start', lasts: 1, cause: 'trueblack-aegis' });
      },
      worth(self) {
        const { fight, unit } = self;
        const pressed = unit.hp < unit.stats.hp || within(alliesOf(fight, unit), unit, 1).length > 0;
        return pressed && enemiesNear(self, 8).length > 1 ? 6 : 0;
      },
    },
  ],
  marks: {
    'trueblack-aegis': {
      name: 'Trueblack Aegis',
      text: 'Nothing but excess heat deals more than 1 damage to it or to an adjacent ally.',
      any: {
        resist({ unit }, harm) {
          if (harm.target.side === unit.side && distance(unit, harm.target) <= 1)
            harm.cap = Math.min(harm.cap, 1);
        },
      },
    },
  },
};

const stasisChance = ({ fight }: Self, { target }: Order) => 1 - checkChance(fight, target, 'hull', 'save');

const stasisGenerator: Effect = {
  actions: [
    {
      id: 'stasis-generator',
      cost: 'short',
      target: { kind: 'enemy', range: 5 },
      allows: (_, { target }) => takesTurns(target),
      chance: stasisChance,
      perform({ fight, unit }, { target }) {
        if (passes(fight, target, 'hull', 'save', unit)) return;
        if (addStatus(fight, target, 'stunned', { by: unit, cause: 'stasis' }))
          addStatus(fight, target, 'stasis', { by: unit, cause: 'stasis' });
      },
      // It is wasted on the last enemy, and on one that is about to fall.
      worth: (self, order) =>
        isHelpless(order.target) || enemiesOf(self.fight, self.unit).length < 2
          ? 0
          : stasisChance(self, order) * Math.min(8, order.target.hp * 0.7),
    },
  ],
  marks: {
    stasis: {
      name: 'Stasis',
      text: 'Out of time: it cannot be targeted, and takes no damage.',
      against: {
        targeting(_, targeting) {
          targeting.barred = true;
        },
        resist(_, harm) {
          harm.cap = 0;
        },
      },
    },
  },
};

const stasisBolt: Effect = {
  actions: [
    {
      id: 'stasis-bolt',
      cost: 'protocol',
      heat: 2,
      target: { kind: 'friend', range: 8 },
      allows: (_, { target }) => !has(target, 'stasis-bolt'),
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, 'stasis-bolt', { ends: 'turn-start', clock: unit }),
      worth: ({ fight, unit }, { target }) =>
        within(enemiesOf(fight, unit), target, 10).length
          ? 3.5 - (2 * target.hp) / target.stats.hp - heatCost(unit, 2)
          : 0,
    },
  ],
  marks: {
    'stasis-bolt': {
      name: 'Stasis Bolt',
      text: 'The next ranged attack on it misses.',
      against: {
        aim(_, attack) {
          if (attack.profile.kind === 'ranged' && !attack.followUp) attack.sure = 'miss';
        },
        attacked({ fight, unit }, strike) {
          if (strike.profile.kind === 'ranged') endStatus(fight, unit, 'stasis-bolt');
        },
      },
    },
  },
};

export const napoleon: Catalogue = {
  'trait:napoleon': flashAegis,
  'power:napoleon': trueblackAegis,
  'system:stasis-generator': stasisGenerator,
  'system:stasis-bolt': stasisBolt,
};
