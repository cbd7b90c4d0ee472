import type { Effect } from '../../battle/effect.ts';
import { firstTime } from '../../battle/memory.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { wreck } from '../../battle/terrain.ts';
import { statusOf, type Unit } from '../../battle/unit.ts';
import { terrainAt } from '../../board/board.ts';
import { distance, spot } from '../../board/cell.ts';
import { lineOfFire } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy } from '../common/phrases.ts';

const crossfire: Effect = {
  own: {
    aim(self, attack) {
      if (attack.profile.kind === 'ranged' && !attack.cover) accuracy(self, attack, 1);
    },
  },
};

const SPIN_STEP = 2;
const FULL_SPIN = 4;
const spinOf = (unit: Unit) => statusOf(unit, 'barrels-spinning')?.value ?? 0;

const spinUp: Effect = {
  own: {
    aim({ unit }, attack) {
      if (attack.gear && spinOf(unit) && !unit.steps) attack.extra.push(String(spinOf(unit)));
    },
    fired(self, { gear }) {
      const { fight, unit } = self;
      if (!gear || !firstTime(self, 'round')) return;
      addStatus(fight, unit, 'barrels-spinning', { value: Math.min(FULL_SPIN, spinOf(unit) + SPIN_STEP) });
    },
    moved: ({ fight, unit }) => endStatus(fight, unit, 'barrels-spinning'),
  },
  marks: {
    'barrels-spinning': {
      name: 'Spun Up',
      text: 'Its gun deals this much more. Ends if it moves or is moved, or goes a turn without firing.',
    },
  },
};

const breachingGun: Effect = {
  with: {
    attacked({ fight, unit, gear }, { target }) {
      for (const cell of lineOfFire(fight.board, unit, target))
        if (distance(spot(cell), target) === 1 && terrainAt(fight.board, cell).cover)
          wreck(fight, cell, unit, gear);
    },
    aim(_, attack) {
      attack.worth += attack.cover;
    },
  },
};

export const line: Catalogue = {
  'class:rifleman': crossfire,
  'class:gunner': spinUp,
  'weapon:breaching-gun': breachingGun,
};
