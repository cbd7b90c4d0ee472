import type { Effect, Order, Self } from '../../battle/effect.ts';
import type { Profile } from '../../battle/hooks.ts';
import { isVacant } from '../../battle/roster.ts';
import { setTerrain } from '../../battle/terrain.ts';
import { heatCost } from '../../battle/worth.ts';
import { inside } from '../../board/board.ts';
import { heading, offset, STRIDE, spot } from '../../board/cell.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { aCell, onVacantCell } from '../common/using.ts';
import { isUnder, newlySheltered, raisingDome } from './domes.ts';
import { enemiesNear } from './patterns.ts';

function barrierCells({ fight, unit }: Self, { cell }: Order) {
  const [dx, dy] = offset(unit, spot(cell));
  const across = Math.abs(dx) >= Math.abs(dy) ? STRIDE : 1;
  return [cell - across, cell, cell + across].filter(
    (at) => inside(fight.board, at) && isVacant(fight, at, unit.side),
  );
}

/** Best right in front of the user, against enemies who have a clear shot. */
function barrierWorth(self: Self, { cell }: Order): number {
  const { fight, unit } = self;
  const blocked = enemiesNear(self, 10).filter(
    (enemy) => unit.at + heading(unit, enemy) === cell && !coverBetween(fight.board, enemy, unit),
  );
  return blocked.length * 1.2;
}

const stasisBarrier: Effect = {
  actions: [
    {
      id: 'stasis-barrier',
      cost: 'short',
      target: aCell(3),
      allows: onVacantCell,
      area: barrierCells,
      worth: barrierWorth,
      perform(self, order) {
        for (const cell of barrierCells(self, order))
          if (isVacant(self.fight, cell)) setTerrain(self.fight, cell, 'r');
      },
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
      glyph: '<>',
      text: 'Every attack into the dome or out of it misses.',
      any: {
        aim(self, attack) {
          if (isUnder(self, attack.unit) !== isUnder(self, attack.target)) attack.sure = 'miss';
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
