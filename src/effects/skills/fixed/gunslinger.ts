import { percent } from '../../../basics/text.ts';
import { aim } from '../../../battle/attack/aim.ts';
import { hitChance } from '../../../battle/attack/forecast.ts';
import { profileFault, reaches, weaponProfile, wieldedProfiles } from '../../../battle/attack/profile.ts';
import { bestWeapon, expectedDamage, planShot, shoot } from '../../../battle/attack/shoot.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { isWielded, isWorking, weaponsOf } from '../../../battle/gear.ts';
import type { Attack, Profile } from '../../../battle/hooks.ts';
import { recall, remember } from '../../../battle/memory.ts';
import { canReact, react } from '../../../battle/reactions.ts';
import { addStatus, endStatus } from '../../../battle/status.ts';
import { has } from '../../../battle/unit.ts';
import type { Catalogue } from '../../catalogue.ts';
import { counter } from '../../common/counter.ts';
import { accuracy } from '../../common/phrases.ts';
import { isTwentyPlus } from './common.ts';

const isAuxiliary = ({ size }: Profile) => size === 'auxiliary';
const isSidearm = (profile: Profile) => isAuxiliary(profile) && profile.weapon !== 'melee';

const truthAndJustice: Effect = {
  own: {
    aim(self, attack) {
      if (!isWielded(attack.gear) || !isSidearm(attack.profile)) return;
      if (wieldedProfiles(self.fight, self.unit).filter(isSidearm).length >= 2) accuracy(self, attack, 1);
    },
  },
};

const HIP = { action: 'from-the-hip', reaction: true };

function drawFirst(self: Self, attack: Attack): void {
  const { fight, unit, name } = self;
  const target = attack.unit;
  if (attack.profile.kind !== 'ranged' || attack.cancelled || target.side === unit.side) return;
  const gun = canReact(fight, unit, HIP.action, target) && bestWeapon(fight, unit, target, isAuxiliary, HIP);
  if (!gun) return;
  const chance = percent(hitChance(fight, aim(fight, gun, target, HIP)));
  const text = `${target.name} is about to shoot ${unit.name}. Fire the ${gun.name} first, ${chance} to hit?`;
  const wise = expectedDamage(fight, planShot(fight, gun, target, HIP)) > 0;
  if (!react(fight, unit, { kind: HIP.action, name, text, target, wise })) return;
  remember(self, 'turn', 1, target.id);
  if (shoot(fight, gun, target, HIP).some((strike) => strike.target === target && isTwentyPlus(strike)))
    accuracy(self, attack, -1);
}

const fromTheHip: Effect = {
  any: {
    // A disabled weapon loses its attack on everybody that its area has yet to reach.
    attacking(self, attack) {
      if (attack.target === self.unit) drawFirst(self, attack);
      if (attack.gear && !isWorking(attack.gear) && recall(self, 'turn', attack.unit.id))
        attack.cancelled = true;
    },
  },
};

const DIE = 'gunslinger-die';
const SPENT = 'from-the-heart';
const FULL = 6;
const die = counter(DIE, { unmarked: FULL, ends: 'never' });

/** Whether an auxiliary earlier on the mount fires first, and so takes the spent die. */
function isSecondDraw({ fight, unit }: Self, { gear, target, followUp }: Attack): boolean {
  if (!followUp || !gear) return false;
  return weaponsOf(unit)
    .filter(({ mount, slot }) => mount === gear.mount && slot < gear.slot)
    .map((other) => weaponProfile(fight, unit, other))
    .some((other) => isAuxiliary(other) && !profileFault(other) && reaches(fight, other, target));
}

const iKillWithMyHeart: Effect = {
  own: {
    battleStart: (self) => die.set(self, die.held(self.unit)),
    hit(self, { profile }) {
      if (isAuxiliary(profile) && die.held(self.unit) > 1) die.add(self, -1);
    },
  },
  actions: [
    {
      id: 'spend-the-die',
      cost: 'free',
      relevant: ({ unit }) => !has(unit, SPENT),
      blocked: (self) =>
        die.held(self.unit) > 1 ? `the die is at ${die.held(self.unit)}, not 1` : undefined,
      perform: ({ fight, unit }) => void addStatus(fight, unit, SPENT, { ends: 'battle' }),
      worth: () => 8,
    },
  ],
  marks: {
    [DIE]: { name: 'Gunslinger Die', text: 'Each auxiliary hit lowers it by 1. At 1 it can be spent.' },
    [SPENT]: {
      name: 'From the Heart',
      text: 'Its next auxiliary attack ignores light and heavy cover, and a hit adds 3d6 and critical damage.',
      own: {
        aim(self, attack) {
          if (!isAuxiliary(attack.profile) || isSecondDraw(self, attack)) return;
          attack.ignoresCover = 2;
          attack.extra.push('3d6');
          attack.criticalDamage = true;
        },
        fired(self, { profile }) {
          if (!isAuxiliary(profile)) return;
          endStatus(self.fight, self.unit, SPENT);
          die.set(self, FULL);
        },
      },
    },
  },
};

export const gunslinger: Catalogue = {
  'skill:gunslinger.1': truthAndJustice,
  'skill:gunslinger.2': fromTheHip,
  'skill:gunslinger.3': iKillWithMyHeart,
};
