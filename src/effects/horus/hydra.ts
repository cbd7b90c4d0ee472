import { retire } from '../../battle/breach.ts';
import { dealDamage, heal } from '../../battle/damage.ts';
import type { Action, Effect, Self } from '../../battle/effect.ts';
import { recall, tally } from '../../battle/memory.ts';
import { deploy, dronesOf } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { healingWorth } from '../../battle/worth.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear } from '../common/nearby.ts';
import { announce } from '../common/phrases.ts';
import { aCell, onVacantCell, postWorth } from '../common/using.ts';

const HEAD = 'hydra-head';
const HEAD_HP = 2;
const USUAL_HEADS = 2;
const MOST_HEADS = 5;

const headsOf = ({ fight, unit }: Self) => dronesOf(fight, unit).filter((drone) => drone.model === HEAD);

/** Shedding and taking back share one use a turn. */
const alreadySplit = (self: Self) => (recall(self, 'turn') ? 'used up this turn' : undefined);

const shed: Action = {
  id: 'shed-head',
  name: 'Shed a Head',
  text: 'Pay 2 HP to set down a Hydra Head within 2. It attacks for 1d3+1 as each round ends.',
  cost: 'free',
  target: aCell(2),
  allows: onVacantCell,
  blocked(self) {
    if (headsOf(self).length >= USUAL_HEADS) return 'two heads are out already';
    return self.unit.hp <= HEAD_HP ? 'too few HP' : alreadySplit(self);
  },
  perform(self, { cell }) {
    const { fight, unit } = self;
    tally(self, 'turn');
    deploy(fight, unit, HEAD, cell);
    dealDamage(fight, unit, HEAD_HP, { type: 'kinetic', unavoidable: true });
  },
  worth: (self, order) => postWorth(self, order, 9) - (self.unit.hp * 3 > self.unit.stats.hp ? 1 : 5),
};

const rejoin: Action = {
  id: 'rejoin-head',
  name: 'Take Back a Head',
  text: 'A Hydra Head within 2 rejoins you, and you regain 2 HP.',
  cost: 'free',
  target: { kind: 'ally', range: 2 },
  relevant: (self) => headsOf(self).length > 0,
  blocked: alreadySplit,
  allows: (self, { target }) => headsOf(self).includes(target),
  perform(self, { target }) {
    tally(self, 'turn');
    retire(self.fight, target, 'gone');
    heal(self.fight, self.unit, HEAD_HP);
  },
  worth: ({ unit }) => (unit.hp <= HEAD_HP ? healingWorth(unit, HEAD_HP) : 0),
};

function sproutTwo(self: Self): void {
  const count = Math.min(2, MOST_HEADS - headsOf(self).length);
  for (let grown = 0; grown < count; grown++) deploy(self.fight, self.unit, HEAD, self.unit.at);
}

const twoForOne: Effect = {
  actions: [
    {
      id: 'two-for-one',
      cost: 'short',
      limit: 'mission',
      perform(self) {
        addStatus(self.fight, self.unit, 'two-for-one', { ends: 'battle' });
        sproutTwo(self);
      },
      worth: (self) => (enemiesNear(self, 9).length > 1 ? 8 : 0),
    },
  ],
  marks: {
    'two-for-one': {
      name: 'Two for One',
      text: 'Each of its heads that is destroyed is replaced by two beside it, up to five at once.',
      any: {
        fell(self, { target }) {
          if (target.owner !== self.unit.id || target.model !== HEAD) return;
          announce(self);
          sproutTwo(self);
        },
      },
    },
  },
};

export const hydra: Catalogue = { 'trait:hydra': { actions: [shed, rejoin] }, 'power:hydra': twoForOne };
