import type { Effect, Order, Self } from '../../battle/effect.ts';
import type { Profile } from '../../battle/hooks.ts';
import { heatCost } from '../../battle/worth.ts';
import { heading } from '../../board/cell.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear, isInMarker } from '../common/nearby.ts';
import { aCell } from '../common/using.ts';
import { raisingWall } from '../common/walls.ts';
import { newlySheltered, raisingDome } from './domes.ts';

/** Best right in front of the user, against enemies who have a clear shot. */
function barrierWorth(self: Self, { cell }: Order): number {
  const { fight, unit } = self;
  const blocked = enemiesNear(self, 10).filter(
    (enemy) => unit.at + heading(unit, enemy) === cell && !coverBetween(fight.board, enemy, unit),
  );
  return blocked.length * 1.2 - heatCost(unit, 2);
}

const stasisBarrier: Effect = {
  actions: [
    {
      id: 'stasis-barrier',
      cost: 'protocol',
      heat: 2,
      target: aCell(3),
      ...raisingWall('r', '._%'),
      worth: barrierWorth,
    },
  ],
};

const phases = ({ kind, weapon, area }: Profile) =>
  kind === 'ranged' && !!weapon && weapon !== 'melee' && !area;

const phaseReady: Effect = {
  own: {
    profile(_, profile) {
      if (phases(profile)) profile.tags.arcing = true;
    },
    aim(_, attack) {
      if (phases(attack.profile) && attack.cover > 1) attack.cover = 1;
    },
  },
};

const blinkshield: Effect = {
  actions: [
    {
      id: 'blinkshield',
      cost: 'short',
      heat: 4,
      ...raisingDome('blinkshield'),
      worth(self) {
        const failing = newlySheltered(self, 'blinkshield').filter(({ hp, stats }) => hp * 3 <= stats.hp);
        return enemiesNear(self, 2).length ? 0 : failing.length * 4 - heatCost(self.unit, 4);
      },
    },
  ],
  markers: {
    blinkshield: {
      name: 'Blinkshield',
      glyph: '{}',
      text: 'Every attack into the dome or out of it misses.',
      any: {
        aim(self, attack) {
          if (isInMarker(self, attack.unit) !== isInMarker(self, attack.target)) attack.sure = 'miss';
        },
      },
    },
  },
};

export const napoleonGear: Catalogue = {
  'system:stasis-barrier': stasisBarrier,
  'system:phase-ready-mod': phaseReady,
  'system:blinkshield': blinkshield,
};
