import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import { profileFault, reaches, unarmedProfile, weaponProfile } from '../../../battle/attack/profile.ts';
import { planShot, shoot } from '../../../battle/attack/shoot.ts';
import type { Effect, Order, Self } from '../../../battle/effect.ts';
import { weaponsOf } from '../../../battle/gear.ts';
import type { Attack, Profile } from '../../../battle/hooks.ts';
import { recall, remember } from '../../../battle/memory.ts';
import { isStraight } from '../../../battle/movement.ts';
import { statsOf } from '../../../battle/stats.ts';
import type { Unit } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy } from '../../common/phrases.ts';
import { unstoppableForce } from './unstoppable-force.ts';

/** What a Boost earns is kept until it is used, the unit moves again or the turn ends. */
const isEarned = (self: Self) => recall(self, 'turn') > 0;

const strikes = ({ fight, unit }: Self, profile: Profile, target: Unit) =>
  profile.kind === 'melee' &&
  !profileFault(profile) &&
  distance(unit, target) <= profile.threat &&
  reaches(fight, profile, target);

function armOf({ fight, unit }: Self, { option }: Order): Profile {
  const gear = gearPicked(unit, option);
  return gear ? weaponProfile(fight, unit, gear) : unarmedProfile(fight, unit);
}

const charging = (self: Self) => ({ adjust: (attack: Attack) => accuracy(self, attack, 1) });

const momentum: Effect = {
  own: { moved: (self, { how }) => remember(self, 'turn', how === 'boost' ? 1 : 0) },
  actions: [
    {
      id: 'momentum',
      cost: 'free',
      quiet: true,
      target: { kind: 'enemy', blind: true },
      relevant: isEarned,
      options: ({ unit }) => [
        ...weaponsOf(unit).map((gear) => gearOption(gear, 'With')),
        { id: 'unarmed', label: 'Unarmed' },
      ],
      allows: (self, order) => strikes(self, armOf(self, order), order.target),
      attacks: (self, order) => planShot(self.fight, armOf(self, order), order.target, charging(self)),
      worth: () => 0,
      perform(self, order) {
        remember(self, 'turn', 0);
        shoot(self.fight, armOf(self, order), order.target, charging(self));
      },
    },
  ],
};

const afterburnerCharge: Effect = {
  own: {
    moved(self, { how, from, path }) {
      const runUp = () => Math.ceil(statsOf(self.fight, self.unit).speed / 2);
      remember(self, 'turn', how === 'boost' && isStraight(from, path) && path.length >= runUp() ? 1 : 0);
    },
    price(self, price) {
      if (price.action === 'ram' && isEarned(self)) price.cost = 'free';
    },
    aim: (self, attack) => attack.action === 'ram' && isEarned(self) && accuracy(self, attack, 2),
    acted: (self, { action }) => action === 'ram' && remember(self, 'turn', 0),
  },
};

export const lancer: Catalogue = {
  'skill:lancer.1': momentum,
  'skill:lancer.2': afterburnerCharge,
  'skill:lancer.3': unstoppableForce,
};
