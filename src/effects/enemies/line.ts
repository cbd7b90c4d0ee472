import type { Effect } from '../../battle/effect.ts';
import { firstTime } from '../../battle/memory.ts';
import { wreck } from '../../battle/terrain.ts';
import { terrainAt } from '../../board/board.ts';
import { distance, spot } from '../../board/cell.ts';
import { lineOfFire } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { counter } from '../common/counter.ts';
import { accuracy } from '../common/phrases.ts';

const crossfire: Effect = {
  own: {
    aim(self, attack) {
      if (attack.profile.kind === 'ranged' && !attack.cover) accuracy(self, attack, 1);
    },
  },
};

const SPIN_STEP = 2;
const spin = counter('barrels-spinning', { most: 4, ends: 'turn-end' });

const spinUp: Effect = {
  own: {
    aim({ unit }, attack) {
      if (attack.gear && spin.held(unit) && !unit.steps) attack.extra.push(String(spin.held(unit)));
    },
    fired(self, { gear }) {
      if (gear && firstTime(self, 'round')) spin.add(self, SPIN_STEP);
    },
    moved: spin.reset,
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
