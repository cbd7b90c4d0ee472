import { dealDamage, reduced } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { addHeat } from '../../battle/heat.ts';
import type { Attack } from '../../battle/hooks.ts';
import { react } from '../../battle/reactions.ts';
import { alliesOf, within } from '../../battle/roster.ts';
import { statsOf } from '../../battle/stats.ts';
import { addStatus } from '../../battle/status.ts';
import { has, type Unit } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear, isInMarker } from '../common/nearby.ts';
import { accuracy, announce } from '../common/phrases.ts';
import { stancePower } from '../common/stance.ts';
import { newlySheltered, raisingDome } from './domes.ts';

const SHIELD = 'tachyon-shield';
const STOPS = 6;
/** A lighter hit is not worth the question. */
const LEAST = 3;
const RETURNS = 3;

/** The owner itself counts. */
const isFriendWithin = ({ unit }: Self, other: Unit, range: number) =>
  other.side === unit.side && distance(unit, other) <= range;

const tachyonShield: Effect = {
  own: {
    reaction(_, limits) {
      if (limits.kind === SHIELD) limits.perRound++;
    },
  },
  any: {
    harming(self, harm) {
      const { fight, unit, name } = self;
      const { target, attack } = harm;
      const full = reduced(harm);
      if (
        !attack ||
        target === unit ||
        full < LEAST ||
        !isFriendWithin(self, target, statsOf(fight, unit).sensors)
      )
        return;
      const left = Math.max(0, full - STOPS);
      const looped = has(unit, 'tachyon-loop');
      const text = `${attack.unit.name} hits ${target.name} (${target.hp} HP) for ${full}. Have ${unit.name} shield it, so that it takes ${left}${looped ? '' : ', for 1 heat'}?`;
      const wise = target.kind !== 'drone' && (looped || unit.heat < unit.stats.heatCap);
      if (!react(fight, unit, { kind: SHIELD, name, text, target: attack.unit, wise })) return;
      // As a cap it comes off after any halving, so the question's figure holds.
      harm.cap = left;
      if (!looped) addHeat(fight, unit, 1);
      else if (attack.unit.side !== unit.side)
        dealDamage(fight, attack.unit, RETURNS, { unit, type: 'energy' });
    },
  },
};

const tachyonLoop = stancePower('tachyon-loop', 10, {
  name: 'Tachyon Loop',
  text: 'Its Tachyon Shield makes no heat, and deals 3 energy to the attacker.',
});

const enclave: Effect = {
  actions: [
    {
      id: 'enclave',
      cost: 'short',
      heat: 1,
      ...raisingDome('enclave'),
      worth: (self) =>
        enemiesNear(self, 12).length
          ? newlySheltered(self, 'enclave').length * 1.5 - heatCost(self.unit, 1)
          : 0,
    },
  ],
  markers: {
    enclave: {
      name: 'ENCLAVE Shield',
      glyph: '()',
      text: 'Ranged attacks into the dome from outside take +2 Difficulty.',
      any: {
        aim(self, attack) {
          if (
            attack.profile.kind === 'ranged' &&
            isInMarker(self, attack.target) &&
            !isInMarker(self, attack.unit)
          )
            accuracy(self, attack, -2);
        },
      },
    },
  },
};

/** True, with a line in the log, if an enemy is doing this to somebody whom the anchor holds. */
function anchors(self: Self, { unit: by, target }: { unit?: Unit; target: Unit }): boolean {
  const holds = !!by && by.side !== self.unit.side && isFriendWithin(self, target, 5);
  if (holds) announce(self);
  return holds;
}

const flashAnchor: Effect = {
  any: {
    shoving(self, shove) {
      if (anchors(self, shove)) shove.cells = 0;
    },
    afflicting(self, event) {
      event.blocked ||= event.status.id === 'prone' && anchors(self, event);
    },
  },
};

const intercepts = (self: Self, { unit, target, profile }: Attack) =>
  profile.kind === 'ranged' && unit.side !== self.unit.side && isFriendWithin(self, target, 2);

const noah: Effect = {
  actions: [
    {
      id: 'noah',
      cost: 'short',
      heat: 2,
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'noah', { ends: 'turn-start' }),
      worth(self) {
        const { fight, unit } = self;
        const friends = 1 + within(alliesOf(fight, unit), unit, 2).length;
        return has(unit, 'noah')
          ? 0
          : Math.min(friends, enemiesNear(self, 10).length) * 2 - heatCost(unit, 2);
      },
    },
  ],
  marks: {
    noah: {
      name: 'NOAH',
      text: 'Enemy ranged attacks on it or its allies within 2 take +1 Difficulty, and each miss deals 4 kinetic to the attacker.',
      any: {
        aim(self, attack) {
          if (intercepts(self, attack)) accuracy(self, attack, -1);
        },
        missed(self, strike) {
          if (!intercepts(self, strike)) return;
          announce(self);
          dealDamage(self.fight, strike.unit, 4, { unit: self.unit, type: 'kinetic' });
        },
      },
    },
  },
};

export const saladin: Catalogue = {
  'trait:saladin': tachyonShield,
  'power:saladin': tachyonLoop,
  'system:enclave-pattern-support-shield': enclave,
  'system:flash-anchor': flashAnchor,
  'system:noah-class-nhp': noah,
};
