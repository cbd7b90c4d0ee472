import type { Effect } from '../../battle/effect.ts';
import type { Catalogue } from '../catalogue.ts';

const briareos: Effect = {
  against: {
    resist({ fight, unit }, harm) {
      if (fight.rules.parts.isCritical(unit)) harm.less += 2;
    },
    breaching(_, breach) {
      breach.modifier--;
    },
  },
};

const gyges: Effect = {
  own: {
    profile(_, profile) {
      if (profile.weapon !== 'melee') return;
      profile.threat++;
      if (profile.area?.shape === 'line') profile.area = { shape: 'line', size: profile.area.size + 1 };
    },
  },
};

export const cores: Catalogue = { 'core:briareos-frame': briareos, 'core:gyges-frame': gyges };
