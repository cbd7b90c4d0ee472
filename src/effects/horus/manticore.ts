import type { Effect, Self } from '../../battle/effect.ts';
import { cool } from '../../battle/heat.ts';
import { firstTime } from '../../battle/memory.ts';
import { unitsNear } from '../../battle/roster.ts';
import { heatCost } from '../../battle/worth.ts';
import { cellsWithin } from '../../board/board.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear, foesWithin, nearest } from '../common/nearby.ts';
import { inflict, type Result, resultWorth, visit } from '../common/results.ts';
import { exploits } from './exploit.ts';
import { teleportBeside } from './shared.ts';

const ARC_RANGE = 6;
const STRONGEST_ARC = 6;

const lightning = (damage: string | number): Result => ({ damage: String(damage), type: 'energy', ap: true });

const chargedCarcass: Effect = {
  against: {
    heating(self, { amount }) {
      const victim = nearest(enemiesNear(self, ARC_RANGE), self.unit);
      if (victim && amount > 0) visit(self, [victim], lightning(Math.min(STRONGEST_ARC, amount + 2)));
    },
    fell(self) {
      if (firstTime(self, 'battle'))
        visit(self, unitsNear(self.fight, self.unit, 2), { damage: '3d6', type: 'explosive' });
    },
  },
};

const discharge = ({ unit }: Self): Result => ({ ...lightning(`1d6+${unit.heat}`), save: 'engineering' });

/** Bots hold it back until it would do about this much. */
const WORTH_WAITING_FOR = 6;

const castigation: Effect = {
  actions: [
    {
      id: 'castigation',
      cost: 'short',
      limit: 'mission',
      area: ({ fight, unit }) => cellsWithin(fight.board, unit, ARC_RANGE),
      perform(self) {
        const { fight, unit } = self;
        inflict(self, foesWithin(self, ARC_RANGE), discharge(self));
        cool(fight, unit, unit.heat);
      },
      worth: (self) =>
        resultWorth(self, enemiesNear(self, ARC_RANGE), discharge(self)) -
        heatCost(self.unit, -self.unit.heat) -
        WORTH_WAITING_FOR,
    },
  ],
};

const arcProjector: Effect = {
  with: {
    hit(self, { target }) {
      const struck = [target];
      for (const damage of ['3', '2']) {
        const last = struck.at(-1) ?? target;
        const next = nearest(
          enemiesNear(self, 3, last).filter((enemy) => !struck.includes(enemy)),
          last,
        );
        if (!next) return;
        struck.push(next);
        visit(self, [next], { damage, type: 'energy' });
      }
    },
  },
};

const BACKLASH = 2;

const beckoner = exploits({
  id: 'beckon',
  label: 'Beckon: teleport beside it, 2 heat',
  allows: ({ unit }, target) => distance(unit, target) > 1,
  heat: BACKLASH,
  onHit: ({ fight, unit }, target) => teleportBeside(fight, unit, target),
  worth: ({ unit }, target) => (distance(unit, target) > 5 && unit.hp * 2 > unit.stats.hp ? 3 : 0),
});

const SMITING = lightning('1d6+1');

const smite = exploits({
  id: 'smite',
  label: 'Smite: 1d6+1 energy, 2 heat',
  heat: BACKLASH,
  onHit: (self, target) => inflict(self, [target], SMITING),
  worth: (self, target) => resultWorth(self, [target], SMITING),
});

export const manticore: Catalogue = {
  'trait:manticore': chargedCarcass,
  'power:manticore': castigation,
  'weapon:arc-projector': arcProjector,
  'system:beckoner': beckoner,
  'system:smite': smite,
};
