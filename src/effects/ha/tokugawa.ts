import { spendVulnerability } from '../../battle/attack/aim.ts';
import { dealDice } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { addHeat } from '../../battle/heat.ts';
import type { Attack, Profile } from '../../battle/hooks.ts';
import { recall, remember } from '../../battle/memory.ts';
import { unitsNear } from '../../battle/roster.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, isHot } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear } from '../common/nearby.ts';
import { announce, extendRange } from '../common/phrases.ts';
import { inflict, resultWorth } from '../common/results.ts';
import { stancePower } from '../common/stance.ts';

const withWeapon = ({ gear }: Pick<Attack, 'gear'>) => gear?.kind === 'weapon';

/** Cones, lines and bursts keep their size. */
function lengthen(profile: Profile): void {
  if (profile.kind === 'melee') profile.threat++;
  else extendRange(profile, 3);
}

const limitBreak: Effect = {
  actions: [
    {
      id: 'limit-break',
      cost: 'protocol',
      perform({ fight, unit }) {
        addHeat(fight, unit, Math.ceil(unit.stats.heatCap / 2) - unit.heat);
        addStatus(fight, unit, 'vulnerable', { ends: 'turn-start', cause: 'limit-break' });
      },
      worth: (self) => (enemiesNear(self, 10).length ? 3 : 0),
    },
  ],
  own: {
    roundStart: ({ fight, unit }) => spendVulnerability(fight, unit),
    aim({ unit }, attack) {
      if (withWeapon(attack) && isHot(unit)) attack.extra.push(has(unit, 'vulnerable') ? '1d6+1' : '1');
    },
  },
};

const radiance = stancePower('radiance', 10, {
  name: 'Radiance',
  text: 'Weapons gain +3 range or +1 reach, and +2 Burn while it is Vulnerable.',
  own: {
    profile({ unit }, profile) {
      if (!withWeapon(profile)) return;
      lengthen(profile);
      if (has(unit, 'vulnerable')) profile.tags.burn = (profile.tags.burn ?? 0) + 2;
    },
  },
});

const SPLASH = { damage: '2', type: 'energy', ap: true } as const;
const bystanders = ({ unit, target }: Attack, { fight }: Self) =>
  unitsNear(fight, target, 1).filter((other) => other !== unit);

const annihilator: Effect = {
  with: {
    aim(self, attack) {
      attack.worth += resultWorth(self, bystanders(attack, self), SPLASH);
    },
    hit: (self, strike) => inflict(self, bystanders(strike, self), SPLASH),
  },
};

const externalBatteries: Effect = {
  own: {
    profile(_, profile) {
      if (withWeapon(profile) && profile.type === 'energy') lengthen(profile);
    },
  },
  against: {
    hurting(self, { piece, condition }) {
      if (piece !== self.gear || condition === 'working') return;
      announce(self);
      dealDice(self.fight, [self.unit], '1d6', { type: 'explosive', ap: true });
    },
  },
};

const deepWell: Effect = {
  own: {
    turnStart(self) {
      if (!isHot(self.unit)) return;
      announce(self);
      remember(self, 'turn', 1);
    },
  },
  against: {
    heating(self, heating) {
      if (recall(self, 'turn')) heating.amount = Math.ceil(heating.amount / 2);
    },
  },
};

const lucifer: Effect = {
  actions: [
    {
      id: 'lucifer',
      cost: 'protocol',
      heat: 2,
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'lucifer', { lasts: 0 }),
      worth: (self) => (enemiesNear(self, 8).length ? self.unit.heat * 0.6 - 1 - heatCost(self.unit, 2) : 0),
    },
  ],
  marks: {
    lucifer: {
      name: 'LUCIFER',
      text: 'Its next weapon attack this turn deals extra damage equal to its heat.',
      own: {
        aim({ unit }, attack) {
          if (withWeapon(attack) && !attack.followUp) attack.extra.push(String(unit.heat));
        },
        attacked({ fight, unit }, strike) {
          if (withWeapon(strike)) endStatus(fight, unit, 'lucifer');
        },
      },
    },
  },
};

export const tokugawa: Catalogue = {
  'trait:tokugawa': limitBreak,
  'power:tokugawa': radiance,
  'weapon:annihilator': annihilator,
  'system:external-batteries': externalBatteries,
  'system:deep-well-heat-sink': deepWell,
  'system:lucifer-class-nhp': lucifer,
};
