import { overwatch } from '../../battle/attack/overwatch.ts';
import type { Effect } from '../../battle/effect.ts';
import { enemiesOf, unitsIn } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { isActive } from '../../battle/unit.ts';
import { distance, footprint, heading } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemyWithin } from '../common/nearby.ts';
import { accuracy } from '../common/phrases.ts';
import { visit } from '../common/results.ts';
import { laySmoke } from '../common/smoke.ts';
import { stancePower } from '../common/stance.ts';

const sentinel: Effect = {
  own: {
    profile(_, profile) {
      if (profile.kind === 'ranged' && !profile.area) profile.threat = Math.max(profile.threat, 4);
    },
    aim: (self, attack) => attack.action === 'overwatch' && accuracy(self, attack, 1),
    hit({ fight, unit }, { action, target }) {
      if (action === 'overwatch' && isActive(target))
        addStatus(fight, target, 'immobilized', { by: unit, lasts: 0, cause: 'sentinel' });
    },
  },
};

const hyperReflex = stancePower('hyper-reflex', 8, {
  name: 'Hyper-Reflex',
  text: 'It may Overwatch three times a round, and also when an enemy steps into its threat.',
  own: {
    reaction(_, limits) {
      if (limits.kind === 'overwatch') limits.perRound = Math.max(limits.perRound, 3);
    },
  },
  any: {
    stepped({ fight, unit }, { unit: mover, from, provokes }) {
      const before = distance(unit, { at: from, size: mover.size });
      if (provokes)
        overwatch(fight, unit, mover, ({ threat }) => before > threat && distance(unit, mover) <= threat);
    },
  },
});

const daisyCutter: Effect = { with: { fired: (self, { cells }) => laySmoke(self, cells) } };

const siegeRam: Effect = { own: { aim: (_, { action, extra }) => action === 'ram' && extra.push('1d6') } };

const hyperDense: Effect = {
  actions: [
    {
      id: 'harden-armor',
      cost: 'protocol',
      perform({ fight, unit }) {
        addStatus(fight, unit, 'hyperdense', { ends: 'turn-start' });
        addStatus(fight, unit, 'crippled', { ends: 'turn-start', cause: 'hyperdense' });
      },
      worth: (self) => (enemyWithin(self, 3) && enemiesOf(self.fight, self.unit).length > 2 ? 2 : 0),
    },
  ],
  marks: {
    hyperdense: {
      name: 'HyperDense',
      text: 'Damage between it and anyone more than 3 away is halved, both ways.',
      any: {
        resist(self, harm) {
          const { unit, target } = harm;
          if (unit && (unit === self.unit || target === self.unit) && distance(unit, target) > 3)
            harm.halvings++;
        },
      },
    },
  },
};

const throughbolt: Effect = {
  own: {
    hit(self, { profile, target }) {
      if (profile.kind !== 'ranged' || profile.area || profile.damage === '0') return;
      const step = heading(self.unit, target);
      const path = [1, 2, 3].flatMap((count) =>
        footprint({ at: target.at + step * count, size: target.size }),
      );
      const behind = unitsIn(self.fight, path).filter(
        (other) => other !== target && other.side !== self.unit.side,
      );
      visit(self, behind, { damage: '2', ap: true });
    },
  },
};

export const tortuga: Catalogue = {
  'trait:tortuga': sentinel,
  'power:tortuga': hyperReflex,
  'weapon:daisy-cutter': daisyCutter,
  'system:siege-ram': siegeRam,
  'system:hyperdense-armor': hyperDense,
  'system:throughbolt-rounds': throughbolt,
};
