import type { Effect, Order, Self } from '../../../battle/effect.ts';
import { addHeat, cool } from '../../../battle/heat.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { keeper, recall, tally } from '../../../battle/memory.ts';
import { unitsIn } from '../../../battle/roster.ts';
import { turnOf } from '../../../battle/turn.ts';
import { isHot } from '../../../battle/unit.ts';
import { heatCost } from '../../../battle/worth.ts';
import type { Catalogue } from '../../catalogue.ts';
import { covering } from '../../common/nearby.ts';
import { announce } from '../../common/phrases.ts';
import { inflict, type Result, resultWorth } from '../../common/results.ts';
import { aCell } from '../../common/using.ts';

const ledger = ({ fight, unit }: Self) => keeper(fight, unit, 'running-hot');

const isCharged = (self: Self, attack: Attack) =>
  isHot(self.unit) &&
  !!turnOf(self.fight, self.unit) &&
  !attack.followUp &&
  attack.profile.kind !== 'tech' &&
  attack.profile.damage !== '0' &&
  !recall(ledger(self), 'turn', ':spent');

const adding = (damage: string) => (self: Self, attack: Attack) => {
  if (isCharged(self, attack)) attack.extra.push(damage);
};

const runningHot: Effect = {
  own: {
    aim: adding('2'),
    hit(self, strike) {
      if (!isCharged(self, strike)) return;
      tally(ledger(self), 'turn', ':hit');
      announce(self);
      addHeat(self.fight, strike.target, 2, self.unit);
    },
    // Spent only once the shot is over, so that everybody hit in its area fares alike.
    fired: (self) => recall(ledger(self), 'turn', ':hit') && tally(ledger(self), 'turn', ':spent'),
  },
};

const CONE = { shape: 'cone', size: 3 } as const;
const MOST_VENTED = 4;

const vented = ({ unit }: Self) => Math.min(MOST_VENTED, unit.heat);
const scald = (self: Self): Result => ({ damage: `${vented(self)}d3`, type: 'energy' });
const cone = covering(CONE);
const caught = (self: Self, order: Order) => unitsIn(self.fight, cone(self, order));

const openTheVents: Effect = {
  actions: [
    {
      id: 'open-the-vents',
      cost: 'short',
      limit: 'mission',
      times: 2,
      target: aCell(CONE.size),
      blocked: (self) => (vented(self) ? undefined : 'no heat to vent'),
      allows: (self, order) => cone(self, order).length > 0,
      area: cone,
      worth: (self, order) =>
        vented(self) &&
        resultWorth(self, caught(self, order), scald(self)) - heatCost(self.unit, -vented(self)) - 2,
      perform(self, order) {
        const result = scald(self);
        cool(self.fight, self.unit, vented(self));
        inflict(self, caught(self, order), result);
      },
    },
  ],
};

export const nuclearCavalier: Catalogue = {
  'skill:nuclear-cavalier.1': runningHot,
  'skill:nuclear-cavalier.2': { own: { aim: adding('1d6') } },
  'skill:nuclear-cavalier.3': openTheVents,
};
