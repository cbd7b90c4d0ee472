import { unarmedProfile, weaponProfile, wieldedProfiles } from '../../../battle/attack/profile.ts';
import { checkChance, passes } from '../../../battle/checks.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import type { Attack, Profile, Shapes } from '../../../battle/hooks.ts';
import { recall, remember } from '../../../battle/memory.ts';
import { statsOf } from '../../../battle/stats.ts';
import { addStatus, endStatus } from '../../../battle/status.ts';
import { grantActions, interject } from '../../../battle/turn.ts';
import { isActive } from '../../../battle/unit.ts';
import { statusCost } from '../../../battle/worth.ts';
import { distance } from '../../../board/cell.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy, announce } from '../../common/phrases.ts';
import { inMelee, isTwentyPlus, untilNextTurn } from './common.ts';

const LUNGE = 2;
const FLURRY_MARGIN = 5;

const FLOURISHES = {
  guard: 'Guard: +1 Difficulty on the next melee attack at you',
  feint: 'Feint: your moves provoke nothing from it',
  trip: 'Trip: it passes an Agility check or falls Prone',
  lunge: `Lunge: +${LUNGE} reach`,
};
type Flourish = keyof typeof FLOURISHES;

const isFlourish = ({ mode }: Attack) => mode !== undefined && mode in FLOURISHES;

/** Shields are systems, so they never count. */
function hasOneBlade({ fight, unit }: Self): boolean {
  const [blade, second] = wieldedProfiles(fight, unit).filter(({ kind }) => kind === 'melee');
  return !second && (blade?.size === 'main' || blade?.size === 'auxiliary');
}

const manAtArms: Effect = {
  own: {
    aim(self, attack) {
      if (inMelee(attack) && !isFlourish(attack) && hasOneBlade(self)) accuracy(self, attack, 1);
    },
  },
};

function bladesOf({ fight, unit }: Self, { action, weapons }: Shapes['modes']): Profile[] {
  if (action === 'unarmed') return [unarmedProfile(fight, unit)];
  if (action !== 'attack') return [];
  return weapons.map((gear) => weaponProfile(fight, unit, gear)).filter(({ kind }) => kind === 'melee');
}

function flourishesFor(self: Self, modes: Shapes['modes']): Flourish[] {
  if (modes.action === 'ram') return ['guard', 'feint'];
  const far = distance(self.unit, modes.target);
  const reach = Math.max(...bladesOf(self, modes).map(({ threat }) => threat));
  if (far <= reach || modes.action === 'grapple') return ['guard', 'feint', 'trip'];
  return far <= reach + LUNGE ? ['lunge'] : [];
}

const blademaster: Effect = {
  own: {
    modes(self, modes) {
      const ids = flourishesFor(self, modes);
      if (ids.length && hasOneBlade(self))
        modes.options.push(...ids.map((id) => ({ id, label: FLOURISHES[id] })));
    },
    profile(_, profile) {
      if (profile.kind === 'melee' && profile.mode === 'lunge') profile.threat += LUNGE;
    },
    aim({ fight }, attack) {
      const { mode, target } = attack;
      if (mode === 'trip' && inMelee(attack))
        attack.worth +=
          statusCost(fight, target, 'prone') * (1 - checkChance(fight, target, 'agility', 'trip'));
    },
    attacked({ fight, unit }, strike) {
      const { mode, target } = strike;
      if (!inMelee(strike)) return;
      if (mode === 'guard') addStatus(fight, unit, 'on-guard', untilNextTurn(unit));
      if (!isActive(target)) return;
      if (mode === 'feint') addStatus(fight, target, 'feinted', { ...untilNextTurn(unit), cause: unit.id });
      if (mode === 'trip' && !passes(fight, target, 'agility', 'trip', unit))
        addStatus(fight, target, 'prone', { by: unit });
    },
  },
  marks: {
    'on-guard': {
      name: 'On Guard',
      text: 'The next melee attack on it has +1 Difficulty.',
      against: {
        aim: (self, attack) => inMelee(attack) && accuracy(self, attack, -1),
        attacked: ({ fight, unit }, strike) => inMelee(strike) && endStatus(fight, unit, 'on-guard'),
      },
    },
    feinted: {
      name: 'Feinted',
      text: 'It cannot react to the moves of whoever fooled it.',
      own: {
        reaction({ unit }, limits) {
          limits.barred ||=
            limits.kind === 'overwatch' &&
            unit.statuses.some(({ id, by }) => id === 'feinted' && by === limits.target?.id);
        },
      },
    },
  },
};

const flurry: Effect = {
  own: {
    hit(self, strike) {
      const { fight, unit } = self;
      if (!inMelee(strike) || !isTwentyPlus(strike) || recall(self, 'round') || !fight.battle.turn) return;
      const evasion = strike.defense === 'evasion' ? strike.threshold : statsOf(fight, strike.target).evasion;
      if ((strike.roll?.total ?? 0) < evasion + FLURRY_MARGIN) return;
      remember(self, 'round', 1);
      announce(self);
      if (fight.acting === unit) grantActions(fight, unit);
      else interject(fight, unit, { actions: 1 });
    },
  },
};

export const duelist: Catalogue = {
  'skill:duelist.1': manAtArms,
  'skill:duelist.2': blademaster,
  'skill:duelist.3': flurry,
};
