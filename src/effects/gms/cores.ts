import { heal } from '../../battle/damage.ts';
import type { Effect } from '../../battle/effect.ts';
import type { Catalogue } from '../catalogue.ts';
import { discount } from '../common/handlers.ts';
import { announce } from '../common/phrases.ts';

const gyroMounts: Effect = {
  own: {
    profile(_, profile) {
      profile.tags.inaccurate = false;
    },
  },
};

const standardSpares: Effect = {
  own: {
    rest(self) {
      const { fight, unit } = self;
      if (unit.hp === unit.stats.hp) return;
      announce(self);
      heal(fight, unit, unit.stats.repairRate);
    },
  },
};

export const cores: Catalogue = {
  'core:gyro-mounts': gyroMounts,
  'core:deep-magazines': { own: discount('reload', 'free', 'battle') },
  'core:damage-control': { own: discount('stabilize', 'short', 'battle') },
  'core:standard-spares': standardSpares,
};
