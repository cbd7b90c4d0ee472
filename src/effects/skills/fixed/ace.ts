import { IN_FLIGHT } from '../../../battle/attack/aim.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import type { Triggers } from '../../../battle/hooks.ts';
import { enemiesOf, within } from '../../../battle/roster.ts';
import { addStatus } from '../../../battle/status.ts';
import { turnOf } from '../../../battle/turn.ts';
import { has, isCritical } from '../../../battle/unit.ts';
import type { Catalogue } from '../../catalogue.ts';
import { waive } from '../../common/phrases.ts';
import { untilNextTurn } from './common.ts';

const inFlight = ({ unit }: Self) => has(unit, 'flying');

/** A step on the ground is worth two in the air, so the same share of the move is left after a change. */
function convertMove({ fight, unit }: Self, { action }: Triggers['acted']): void {
  const turn = turnOf(fight, unit);
  if (turn && action === 'take-off') turn.spent *= 2;
  if (turn && action === 'land') turn.spent = Math.ceil(turn.spent / 2);
}

const strafingRun: Effect = {
  own: {
    aim(_, attack) {
      waive(attack, IN_FLIGHT);
    },
    check(self, check) {
      check.sure ||= check.stat === 'agility' && inFlight(self);
    },
  },
};

function afterburnersWorth({ fight, unit }: Self): number {
  const enemies = enemiesOf(fight, unit);
  // Reactions matter most up close, and obscurity at a distance.
  return within(enemies, unit, 1).length || isCritical(unit) ? 0 : Math.min(3, enemies.length);
}

const hitTheAfterburners: Effect = {
  actions: [
    {
      id: 'afterburners',
      cost: 'protocol',
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'afterburners', untilNextTurn(unit)),
      worth: afterburnersWorth,
    },
  ],
  own: {
    // Here and not on the mark, so that Supersonic doubles it.
    stats(self, { stats }) {
      if (inFlight(self) && has(self.unit, 'afterburners')) stats.speed += self.unit.stats.speed;
    },
  },
  marks: {
    afterburners: {
      name: 'Afterburners',
      text: 'Heavily obscured, with no reactions. In flight it adds its base Speed to its Speed.',
      own: {
        acted: convertMove,
        reaction(_, limits) {
          limits.barred = true;
        },
      },
      against: {
        aim(_, attack) {
          if (attack.profile.kind === 'ranged' && attack.cover < 2) attack.cover = 2;
        },
      },
    },
  },
};

const supersonic: Effect = {
  own: {
    acted: convertMove,
    stats(self, { stats }) {
      if (inFlight(self)) stats.speed *= 2;
    },
    // A jump flies without leaving the unit in flight, so its Speed has not been doubled.
    gait(self, gait) {
      if (!inFlight(self)) gait.flightPace *= 2;
    },
  },
};

export const ace: Catalogue = {
  'skill:ace.1': strafingRun,
  'skill:ace.2': hitTheAfterburners,
  'skill:ace.3': supersonic,
};
