import type { Effect } from '../../battle/effect.ts';
import { setLoaded } from '../../battle/gear.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { grantMove, turnOf } from '../../battle/turn.ts';
import { has } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import type { Catalogue } from '../catalogue.ts';
import { FREE_BOOST, meriting } from '../common/handlers.ts';
import { enemyWithin } from '../common/nearby.ts';
import { accuracy } from '../common/phrases.ts';
import { stancePower } from '../common/stance.ts';
import { isMeleeBlow } from './melee.ts';

const THIS_TURN = { lasts: 0 };

const hitAndRun: Effect = {
  own: {
    ...meriting(['boost'], ({ unit }) => (has(unit, 'full-tilt') ? 0 : 3)),
    moved: ({ fight, unit }, { how }) => how === 'boost' && addStatus(fight, unit, 'full-tilt', THIS_TURN),
    attacked({ fight, unit }, { profile }) {
      if (profile.kind !== 'melee' || !turnOf(fight, unit) || has(unit, 'breaking-away')) return;
      grantMove(fight, unit, has(unit, 'perpetual-motion') ? 4 : 2);
      addStatus(fight, unit, 'breaking-away', THIS_TURN);
    },
  },
  marks: {
    'full-tilt': {
      name: 'Full Tilt',
      text: 'Melee attacks this turn deal +1d6 damage, until one hits.',
      own: {
        aim: (_, attack) => isMeleeBlow(attack) && attack.extra.push('1d6'),
        hit: ({ fight, unit }, strike) => isMeleeBlow(strike) && endStatus(fight, unit, 'full-tilt'),
      },
    },
    'breaking-away': {
      name: 'Breaking Away',
      text: 'Its movement this turn provokes no Overwatch.',
      own: {
        gait(_, gait) {
          gait.provokes = false;
        },
      },
    },
  },
};

const perpetualMotion = stancePower('perpetual-motion', 10, {
  name: 'Perpetual Motion',
  text: 'The first Boost each turn is free, and Hit and Run gives 4 movement.',
  own: FREE_BOOST,
});

const warPike: Effect = {
  own: { turnStart: ({ fight, unit, gear }) => gear && setLoaded(fight, unit, gear, true) },
};

const armorLock: Effect = {
  own: {
    stats({ unit }, { stats }) {
      if (has(unit, 'braced')) stats.armor += 2;
    },
  },
  against: { aim: (self, attack) => has(self.unit, 'braced') && accuracy(self, attack, -1) },
};

const thermalCharge: Effect = {
  actions: [
    {
      id: 'arm-thermal-charge',
      cost: 'free',
      blocked: ({ unit }) => (has(unit, 'charge-armed') ? 'a charge is already armed' : undefined),
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'charge-armed', { ends: 'never' }),
      worth: (self) => (enemyWithin(self, 3) ? 8 : 0),
    },
  ],
  marks: {
    'charge-armed': {
      name: 'Charge Armed',
      text: 'Its next hit with a melee weapon deals +1d6 damage.',
      own: {
        aim: (_, { profile, extra }) => profile.weapon === 'melee' && extra.push('1d6'),
        hit: ({ fight, unit }, { profile }) =>
          profile.weapon === 'melee' && endStatus(fight, unit, 'charge-armed'),
      },
    },
  },
};

const ramjet: Effect = {
  actions: [
    {
      id: 'light-ramjet',
      cost: 'protocol',
      heat: 2,
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'ramjet-lit', THIS_TURN),
      worth: (self) => (enemyWithin(self, 14) && !enemyWithin(self, 6) ? 2 - heatCost(self.unit, 2) : 0),
    },
  ],
  marks: {
    'ramjet-lit': {
      name: 'Ramjet Lit',
      text: '+2 Speed, and 2 more Knockback on melee weapons.',
      own: {
        stats(_, { stats }) {
          stats.speed += 2;
        },
        profile(_, { weapon, tags }) {
          if (weapon === 'melee') tags.knockback = (tags.knockback ?? 0) + 2;
        },
      },
    },
  },
};

export const nelson: Catalogue = {
  'trait:nelson': hitAndRun,
  'power:nelson': perpetualMotion,
  'weapon:war-pike': warPike,
  'system:armor-lock-plating': armorLock,
  'system:thermal-charge': thermalCharge,
  'system:ramjet': ramjet,
};
