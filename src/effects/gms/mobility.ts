import { IN_FLIGHT } from '../../battle/attack/aim.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import type { Catalogue } from '../catalogue.ts';
import { waive } from '../common/phrases.ts';

const jumpJets: Effect = {
  own: {
    gait(_, gait) {
      gait.flying ||= gait.boost;
    },
  },
};

const inVacuum = ({ fight }: Self) => fight.battle.biome === 'hull';

const evaModule: Effect = {
  own: {
    stats(self, { stats }) {
      if (!inVacuum(self)) return;
      stats.flight++;
      stats.speed++;
    },
    aim(self, attack) {
      if (inVacuum(self)) waive(attack, IN_FLIGHT);
    },
    gait({ fight }, gait) {
      gait.sureFooted ||= fight.battle.biome === 'marsh';
    },
  },
};

const stableStructure: Effect = {
  against: {
    shoving(_, shove) {
      shove.cells = Math.max(0, shove.cells - 1);
    },
  },
};

export const mobility: Catalogue = {
  'system:jump-jets': jumpJets,
  'system:eva-module': evaModule,
  'system:stable-structure': stableStructure,
};
