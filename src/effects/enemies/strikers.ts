import type { Effect, Self } from '../../battle/effect.ts';
import { canHide, hide } from '../../battle/hiding.ts';
import { recall, remember } from '../../battle/memory.ts';
import { unitsNear } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { has, isActive } from '../../battle/unit.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy, announce, withPunch } from '../common/phrases.ts';
import { inflict } from '../common/results.ts';
import { onArrival } from './kit.ts';

const seeingRed: Effect = {
  against: {
    harmed: ({ fight, unit }, { dealt }) => dealt && isActive(unit) && addStatus(fight, unit, 'seeing-red'),
  },
  marks: {
    'seeing-red': {
      name: 'Seeing Red',
      text: '+2 Speed, and 1d6 more damage with melee weapons on its own turn.',
      own: {
        stats(_, { stats }) {
          stats.speed += 2;
        },
        aim: (_, { gear, profile, reaction, extra }) =>
          gear && profile.kind === 'melee' && !reaction && extra.push('1d6'),
      },
    },
  },
};

const fuelTanks: Effect = {
  against: {
    fell(self) {
      const { fight, unit } = self;
      if (unit.state !== 'destroyed') return;
      announce(self);
      inflict(self, unitsNear(fight, unit, 1), { damage: withPunch(unit, '2d6'), type: 'explosive' });
    },
  },
};

const liftFans: Effect = {
  any: onArrival(({ fight, unit }) => addStatus(fight, unit, 'flying')),
  own: {
    aim({ unit }, attack) {
      if (has(unit, 'flying')) attack.ignoresCover = 2;
    },
  },
  against: {
    aim: (self, attack) => has(self.unit, 'flying') && accuracy(self, attack, -1),
    hit({ fight, unit }, strike) {
      if (strike.dealt && has(unit, 'flying')) addStatus(fight, unit, 'prone', { by: strike.unit });
    },
  },
};

function vanish({ fight, unit }: Self): void {
  if (canHide(fight, unit)) hide(fight, unit);
}

const mirageShroud: Effect = {
  any: onArrival(vanish),
  own: {
    concealment(_, event) {
      event.concealed = true;
    },
    // Stepping up to its victim reveals it, so the ambush goes by how the turn began.
    turnStart: (self) => remember(self, 'turn', Number(has(self.unit, 'hidden')), 'ambush'),
    aim(self, attack) {
      if (attack.gear && (has(self.unit, 'hidden') || recall(self, 'turn', 'ambush')))
        attack.extra.push('1d6');
    },
    attacked(self) {
      remember(self, 'turn', 0, 'ambush');
      remember(self, 'turn', 1, 'struck');
    },
    turnEnd: (self) => recall(self, 'turn', 'struck') || vanish(self),
  },
};

export const strikers: Catalogue = {
  'class:brawler': seeingRed,
  'class:flamer': fuelTanks,
  'system:lift-fans': liftFans,
  'system:mirage-shroud': mirageShroud,
};
