import { reroll } from '../../battle/checks.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import type { Attack } from '../../battle/hooks.ts';
import { keeper, recall, remember } from '../../battle/memory.ts';
import { addStatus } from '../../battle/status.ts';
import { has, statusOf } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemyWithin } from '../common/nearby.ts';
import { accuracy, announce } from '../common/phrases.ts';
import { stancePower } from '../common/stance.ts';
import { countingShots, isFirstShot } from './shots.ts';

const TRAIT = 'trait:deaths-head';

/** The trait keeps the count, for the power too. */
const opensRound = ({ fight, unit }: Self, attack: Attack) =>
  attack.profile.kind === 'ranged' && isFirstShot(keeper(fight, unit, TRAIT), 'round', attack);

const secondSolution: Effect = {
  own: {
    aim(self, attack) {
      attack.rerolled ||= attack.target.side !== self.unit.side && opensRound(self, attack);
    },
    rolling(self, rolling) {
      if (!rolling.attack?.rerolled || rolling.roll.success) return;
      announce(self);
      reroll(self.fight, rolling);
    },
    fired: countingShots('round', 'ranged'),
  },
};

const neuralShunt = stancePower('neural-shunt', 15, {
  name: 'Neural Shunt',
  text: 'Its first ranged shot each round is critical and deals +1d6 if it hits from more than 5 cells away.',
  own: {
    aim(self, attack) {
      if (!opensRound(self, attack) || distance(self.unit, attack.target) <= 5) return;
      attack.critical = 'always';
      attack.extra.push('1d6');
    },
  },
});

const trackingBug: Effect = {
  actions: [
    {
      id: 'tracking-bug',
      cost: 'free',
      limit: 'turn',
      target: { kind: 'enemy', range: 15 },
      allows: (_, { target }) => !has(target, 'bugged'),
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, 'bugged', { by: unit, ends: 'battle' }),
      worth: ({ fight, unit }, { target }) => coverBetween(fight.board, unit, target) * 2,
    },
  ],
  marks: {
    bugged: {
      name: 'Bugged',
      text: 'It cannot hide, and has no cover from the mech that tagged it.',
      harmful: true,
      own: {
        concealment(_, event) {
          event.concealed = false;
        },
      },
      against: {
        aim({ unit }, attack) {
          if (statusOf(unit, 'bugged')?.by === attack.unit.id) attack.ignoresCover = 2;
        },
      },
    },
  },
};

const coreSiphon: Effect = {
  actions: [
    {
      id: 'core-siphon',
      cost: 'protocol',
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'core-siphon', { lasts: 0 }),
      // With one action there is no later shot to pay for it.
      worth: (self) => (has(self.unit, 'braced') && enemyWithin(self, 15) ? 5 : 0),
    },
  ],
  marks: {
    'core-siphon': {
      name: 'Core Siphon',
      text: 'Its first shot or blow this turn has +1 Accuracy, and later ones +1 Difficulty.',
      own: {
        aim(self, attack) {
          if (attack.gear) accuracy(self, attack, isFirstShot(self, 'turn', attack) ? 1 : -1);
        },
        fired: countingShots('turn'),
      },
    },
  },
};

const kineticCompensator: Effect = {
  own: {
    aim(self, attack) {
      if (attack.profile.kind === 'ranged' && !attack.followUp && recall(self, 'battle'))
        accuracy(self, attack, 1);
    },
    attacked(self, { profile, hit, followUp }) {
      // A follow-up cannot use the bonus, so its hit does not spend it.
      if (profile.kind === 'ranged' && !(hit && followUp)) remember(self, 'battle', hit ? 0 : 1);
    },
  },
};

export const deathsHead: Catalogue = {
  [TRAIT]: secondSolution,
  'power:deaths-head': neuralShunt,
  'system:tracking-bug': trackingBug,
  'system:core-siphon': coreSiphon,
  'system:kinetic-compensator': kineticCompensator,
};
