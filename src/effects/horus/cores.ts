import { reduced } from '../../battle/damage.ts';
import type { Effect } from '../../battle/effect.ts';
import { firstTime, recall } from '../../battle/memory.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy, announce } from '../common/phrases.ts';

const openDoor: Effect = {
  against: {
    check(self, check) {
      if (check.unit.side !== self.unit.side) accuracy(self, check, -1);
    },
  },
};

const transubstantiation: Effect = {
  against: {
    resist(self, harm) {
      if (self.unit.hp > 1 && !recall(self, 'battle')) harm.cap = Math.min(harm.cap, self.unit.hp - 1);
    },
    harmed(self, harm) {
      const spared = self.unit.hp === 1 && harm.dealt > 0 && reduced({ ...harm, cap: Infinity }) > harm.dealt;
      if (spared && firstTime(self, 'battle')) announce(self);
    },
  },
};

export const cores: Catalogue = {
  'core:lesson-of-the-open-door': openDoor,
  'core:lesson-of-transubstantiation': transubstantiation,
};
