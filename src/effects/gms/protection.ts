import { bestWeapon } from '../../battle/attack/shoot.ts';
import { tableDie } from '../../battle/checks.ts';
import { reduced } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import type { Harm } from '../../battle/hooks.ts';
import { recall, tally } from '../../battle/memory.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, takesTurns } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy, announce, markedBy } from '../common/phrases.ts';

const PROJECTED = 'projected-shield';

const projectedShield: Effect = {
  actions: [
    {
      id: PROJECTED,
      cost: 'protocol',
      heat: 1,
      target: { kind: 'enemy', range: 'sensors' },
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, PROJECTED, {
          by: unit,
          clock: unit,
          ends: 'turn-start',
          cause: unit.id,
        }),
      // Best on somebody who can shoot at us while we are busy with a nearer enemy.
      worth({ fight, unit }, { target }) {
        const busy = within(enemiesOf(fight, unit), unit, distance(unit, target) - 1).length > 0;
        const threat = takesTurns(target) && bestWeapon(fight, target, unit, () => true);
        return busy && threat ? 1 - heatCost(unit, 1) : 0;
      },
    },
  ],
  any: {
    aim(self, attack) {
      const { unit, target } = attack;
      const other = unit === self.unit ? target : target === self.unit && unit;
      if (other && attack.profile.kind !== 'tech' && markedBy(self, other, PROJECTED))
        accuracy(self, attack, -2);
    },
  },
  marks: {
    [PROJECTED]: {
      name: 'Screened Off',
      text: 'Ranged and melee attacks between it and the owner of the shield take +2 Difficulty.',
    },
  },
};

const BARRIER = 'barrier-raised';
const BARRIER_STRENGTH = 4;

const isHit = (harm: Harm) => !!harm.attack && !harm.glancing;
const raiseBarrier = ({ fight, unit }: Self) => void addStatus(fight, unit, BARRIER, { ends: 'battle' });

const barrierShield: Effect = {
  actions: [
    {
      id: 'raise-barrier',
      name: 'Raise the Barrier',
      cost: 'short',
      heat: 1,
      relevant: ({ unit }) => !has(unit, BARRIER),
      perform: raiseBarrier,
      worth: ({ unit }) => BARRIER_STRENGTH / 2 - heatCost(unit, 1),
    },
  ],
  own: { battleStart: raiseBarrier },
  against: {
    resist({ unit }, harm) {
      if (isHit(harm) && has(unit, BARRIER)) harm.less += BARRIER_STRENGTH;
    },
    harmed: ({ fight, unit }, harm) => isHit(harm) && endStatus(fight, unit, BARRIER),
  },
  marks: {
    [BARRIER]: {
      name: 'Barrier',
      text: `While the shield works, the next hit deals ${BARRIER_STRENGTH} less.`,
    },
  },
};

const paintJob: Effect = {
  against: {
    harming(self, harm) {
      const { fight, unit } = self;
      if (!isHit(harm) || !unit.hp || reduced(harm) < unit.hp || recall(self, 'mission')) return;
      if (tableDie(fight, unit, 'paint job') < 4) return;
      tally(self, 'mission');
      announce(self);
      harm.cap = 0;
    },
  },
};

export const protection: Catalogue = {
  'system:projected-shield': projectedShield,
  'system:barrier-shield': barrierShield,
  'system:paint-job': paintJob,
};
