import type { Effect } from '../../battle/effect.ts';
import { firstTime, keeper, remember } from '../../battle/memory.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce } from '../common/phrases.ts';

const heatfall: Effect = {
  own: {
    acted({ fight, unit }, { action }) {
      // The count of Overcharges sets the next one's heat, and stops at the second step.
      if (action === 'overcharge') remember(keeper(fight, unit, 'overcharges'), 'mission', 1);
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
