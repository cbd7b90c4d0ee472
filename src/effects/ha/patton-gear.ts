import type { Effect } from '../../battle/effect.ts';
import { shove } from '../../battle/placing.ts';
import { unitsIn, unitsNear } from '../../battle/roster.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, statusOf, takesTurns } from '../../battle/unit.ts';
import { distance, spot } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce } from '../common/phrases.ts';
import { inflict, resultWorth } from '../common/results.ts';

const gravityGun: Effect = {
  with: {
    fired({ fight, unit }, { at, cells }) {
      const centre = spot(at);
      // The nearest go first, to make room for the rest.
      const caught = unitsIn(fight, cells).sort((a, b) => distance(a, centre) - distance(b, centre));
      for (const other of caught) if (other !== unit) shove(fight, other, centre, -2, unit);
    },
  },
};

const BOMB = { damage: '1d6+3', type: 'explosive', ap: true } as const;

const clampBombs: Effect = {
  actions: [
    {
      id: 'clamp-bomb',
      cost: 'short',
      target: { kind: 'enemy', range: 10 },
      allows: (_, { target }) => takesTurns(target) && !has(target, 'clamp-bomb'),
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, 'clamp-bomb', { by: unit, ends: 'battle' }),
      worth: (self, { target }) => resultWorth(self, [target], BOMB) * 0.7,
    },
  ],
  marks: {
    'clamp-bomb': {
      name: 'Clamp Bomb',
      text: 'As its turn ends, it and all adjacent take 1d6+3 AP explosive. Stabilize can pull the bomb off.',
      harmful: true,
      own: {
        turnEnd(self) {
          const { fight, unit } = self;
          const bomber = fight.find(statusOf(unit, 'clamp-bomb')?.by) ?? unit;
          announce(self);
          endStatus(fight, unit, 'clamp-bomb');
          inflict({ ...self, unit: bomber }, [unit, ...unitsNear(fight, unit, 1)], BOMB);
        },
      },
    },
  },
};

export const pattonGear: Catalogue = { 'weapon:gravity-gun': gravityGun, 'system:clamp-bombs': clampBombs };
