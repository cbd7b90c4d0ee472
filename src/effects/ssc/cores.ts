import type { Effect } from '../../battle/effect.ts';
import { recall, tally } from '../../battle/memory.ts';
import type { Catalogue } from '../catalogue.ts';
import { extendRange, waive } from '../common/phrases.ts';
import { countingShots, hasFired } from './shots.ts';

const neurolinkTargeting: Effect = {
  own: {
    profile: (_, profile) => extendRange(profile, 3),
    aim(_, attack) {
      waive(attack, 'enemy adjacent');
    },
  },
};

const ghostweave: Effect = {
  own: {
    price(self, price) {
      if (price.action === 'hide' && !recall(self, 'turn') && !hasFired(self, 'turn')) price.cost = 'free';
    },
    acted(self, { action }) {
      if (action === 'hide') tally(self, 'turn');
    },
    fired: countingShots('turn'),
  },
};

export const cores: Catalogue = {
  'core:neurolink-targeting': neurolinkTargeting,
  'core:ghostweave': ghostweave,
};
