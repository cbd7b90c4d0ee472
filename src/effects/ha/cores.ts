import { capOvercharge } from '../../battle/actions/reactor.ts';
import type { Effect } from '../../battle/effect.ts';
import { firstTime } from '../../battle/memory.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce } from '../common/phrases.ts';

const heatfall: Effect = {
  own: {
    acted({ fight, unit }, { action }) {
      if (action === 'overcharge') capOvercharge(fight, unit, 1);
    },
  },
};

const stasisShielding: Effect = {
  against: {
    hurting(self, hurt) {
      if (!firstTime(self, 'battle')) return;
      announce(self);
      hurt.condition = hurt.piece.condition;
    },
  },
};

export const cores: Catalogue = {
  'core:heatfall-coolant-system': heatfall,
  'core:stasis-shielding': stasisShielding,
};
