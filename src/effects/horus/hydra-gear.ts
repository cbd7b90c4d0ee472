import { bestWeapon, planShot, shoot } from '../../battle/attack/shoot.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { setLoaded } from '../../battle/gear.ts';
import { deploy, dronesOf } from '../../battle/roster.ts';
import { isActive, isHelpless, type Unit } from '../../battle/unit.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear } from '../common/nearby.ts';
import { visit } from '../common/results.ts';
import { aCell, onVacantCell, postWorth } from '../common/using.ts';

const ghoulNexus: Effect = {
  own: {
    modes({ gear }, { weapons, options }) {
      if (!gear || !weapons.includes(gear)) return;
      options.push(
        { id: 'ghoul-energy', label: 'Energy: AP, 1 heat' },
        { id: 'ghoul-explosive', label: 'Explosive: Knockback 1' },
      );
    },
  },
  with: {
    profile(_, profile) {
      const { mode, tags } = profile;
      if (mode === 'ghoul-energy') {
        profile.type = 'energy';
        Object.assign(tags, { ap: true, heat: 1 });
      } else if (mode === 'ghoul-explosive') {
        profile.type = 'explosive';
        tags.knockback = 1;
      }
    },
  },
};

const ghastNexus: Effect = {
  actions: [
    {
      id: 'launch-ghast',
      name: 'Launch Ghast Drone',
      cost: 'short',
      target: aCell(5),
      allows: onVacantCell,
      blocked: ({ fight, unit }) =>
        dronesOf(fight, unit).some(({ model }) => model === 'ghast-drone') ? 'one is out already' : undefined,
      perform({ fight, unit, gear }, { cell }) {
        deploy(fight, unit, 'ghast-drone', cell);
        if (gear) setLoaded(fight, unit, gear, false);
      },
      worth: (self, order) => postWorth(self, order, 11) - 2,
    },
  ],
};

const ECHO = { damage: '1d6', type: 'energy', ap: true } as const;

const annihilationNexus: Effect = {
  with: {
    aim({ unit }, attack) {
      if (attack.target.side === unit.side) attack.sure = 'miss';
    },
    fired(self) {
      for (const drone of dronesOf(self.fight, self.unit)) visit(self, enemiesNear(self, 2, drone), ECHO);
    },
  },
};

const PUPPETED = { action: 'drone' };

const puppetsOn = ({ fight, unit }: Self, target: Unit) =>
  dronesOf(fight, unit)
    .filter((drone) => !isHelpless(drone))
    .flatMap((drone) => bestWeapon(fight, drone, target, () => true) ?? []);

const puppetmaster: Effect = {
  actions: [
    {
      id: 'puppetmaster',
      cost: 'short',
      target: { kind: 'enemy', range: 'sensors', blind: true },
      allows: (self, { target }) => puppetsOn(self, target).length > 0,
      attacks: (self, { target }) =>
        puppetsOn(self, target).flatMap((weapon, index) =>
          planShot(self.fight, weapon, target, { ...PUPPETED, followUp: index > 0 }),
        ),
      perform(self, { target }) {
        for (const weapon of puppetsOn(self, target))
          if (isActive(target) && isActive(weapon.unit)) shoot(self.fight, weapon, target, PUPPETED);
      },
    },
  ],
};

const tempest: Effect = {
  own: {
    roundEnd: (self) =>
      visit(self, enemiesNear(self, 2), { save: 'hull', damage: '3', type: 'energy', push: 2 }),
  },
};

export const hydraGear: Catalogue = {
  'weapon:ghoul-nexus': ghoulNexus,
  'weapon:ghast-nexus': ghastNexus,
  'weapon:annihilation-nexus': annihilationNexus,
  'system:puppetmaster': puppetmaster,
  'class:tempest-drone': tempest,
};
