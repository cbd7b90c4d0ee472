import { stabilize } from '../../battle/actions/reactor.ts';
import type { Action, Effect } from '../../battle/effect.ts';
import { unitsNear } from '../../battle/roster.ts';
import { grantActions, hasAttacked } from '../../battle/turn.ts';
import { heatCost } from '../../battle/worth.ts';
import type { Catalogue } from '../catalogue.ts';
import { counter } from '../common/counter.ts';
import { meriting } from '../common/handlers.ts';
import { inflict } from '../common/results.ts';
import { stance } from '../common/stance.ts';

const core = counter('solidcore-charge', { unmarked: 1, most: 4 });

const redundantSystems: Action = { ...stabilize, id: 'redundant-systems', name: undefined, cost: 'short' };

export const isStabilizing = (action: string) => action === stabilize.id || action === redundantSystems.id;

const heatRecovery: Effect = {
  own: {
    ...meriting([stabilize.id, redundantSystems.id], ({ unit }) => 2 * Math.min(2, 4 - core.held(unit))),
    acted(self, { action }) {
      if (isStabilizing(action)) core.add(self, 2);
    },
  },
  marks: {
    'solidcore-charge': {
      name: 'SOLIDCORE Charge',
      text: 'For each charge, the ZF4 SOLIDCORE deals 1d6 and its line is 4 long.',
    },
  },
};

const solidcore: Effect = {
  with: {
    profile({ unit }, profile) {
      const held = core.held(unit);
      profile.damage = `${held}d6`;
      profile.area = { shape: 'line', size: 4 * held };
      profile.range = profile.area.size;
    },
    fired: core.reset,
  },
};

const coreburn: Effect = {
  actions: [stance('coreburn', 10, { also: (self) => core.add(self, 1) })],
  marks: {
    coreburn: {
      name: 'Coreburn',
      text: 'Stabilize is a short action.',
      own: {
        price(_, price) {
          if (price.action === stabilize.id) price.cost = 'short';
        },
      },
    },
  },
};

const tachyonLance: Effect = {
  with: {
    fired: (self) => inflict(self, unitsNear(self.fight, self.unit, 1), { damage: '3', type: 'energy' }),
  },
};

const asura: Effect = {
  actions: [
    {
      id: 'asura',
      cost: 'free',
      limit: 'turn',
      heat: 4,
      perform: ({ fight, unit }) => grantActions(fight, unit, 2),
      worth: ({ fight, unit }) => (hasAttacked(fight, unit) ? 6 - heatCost(unit, 4) : 0),
    },
  ],
};

export const sherman: Catalogue = {
  'trait:sherman': heatRecovery,
  'power:sherman': coreburn,
  'weapon:zf4-solidcore': solidcore,
  'weapon:tachyon-lance': tachyonLance,
  'system:redundant-systems-upgrade': { actions: [redundantSystems] },
  'system:asura-class-nhp': asura,
};
