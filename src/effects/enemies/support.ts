import { sum } from '../../basics/lists.ts';
import { heal, reduced } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { alliesOf, enemiesOf, within } from '../../battle/roster.ts';
import { sees } from '../../battle/sight.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, takesTurns, type Unit } from '../../battle/unit.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce, markedBy } from '../common/phrases.ts';
import { aCell, using } from '../common/using.ts';

const mending = ({ unit }: Self, target: Unit) => Math.min(Math.ceil(target.stats.hp / 2), unit.stats.hp);

const weldingBoom: Effect = {
  actions: [
    {
      id: 'weld-ally',
      name: 'Field Repair',
      cost: 'short',
      target: { kind: 'ally', range: 3 },
      allows: (_, { target }) => target.kind !== 'squad' && takesTurns(target) && target.hp < target.stats.hp,
      perform(self, { target }) {
        heal(self.fight, target, mending(self, target));
        endStatus(self.fight, target, 'burning');
      },
      // It has few uses, so a scratch is not worth one.
      worth: (self, { target }) => Math.min(mending(self, target), target.stats.hp - target.hp) - 2,
    },
  ],
};

/** The cover that the target has from all the allies who can see it. */
const coverDenied = ({ fight, unit }: Self, target: Unit) =>
  sum(alliesOf(fight, unit), (ally) =>
    sees(fight, ally, target) ? coverBetween(fight.board, ally, target) : 0,
  );

const spottingLaser: Effect = {
  actions: [
    {
      id: 'paint-target',
      name: 'Paint',
      cost: 'short',
      tech: true,
      target: { kind: 'enemy', range: 'sensors' },
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, 'laser-painted', { by: unit, clock: unit, tech: true }),
      worth: (self, { target }) => 1.3 + 0.4 * coverDenied(self, target),
    },
  ],
  any: {
    aim(self, attack) {
      const { fight, unit } = self;
      if (attack.unit.side !== unit.side || !markedBy(self, attack.target, 'laser-painted')) return;
      if (sees(fight, unit, attack.target)) attack.ignoresCover = 2;
    },
  },
  marks: {
    'laser-painted': {
      name: 'Painted',
      text: "While the scout can see this unit, the scout's side ignores its cover.",
      harmful: true,
    },
  },
};

const gnatBay: Effect = {
  actions: [
    using({
      id: 'launch-gnat',
      name: 'Launch Gnat',
      cost: 'short',
      limit: 'turn',
      target: aCell(2),
      deploy: 'gnat',
    }),
  ],
};

/** Its drones keep up with the tiers, at half the rate. */
const hive: Effect = {
  any: {
    aim({ unit }, attack) {
      if (attack.unit.owner === unit.id && unit.stats.punch) attack.extra.push(String(unit.stats.punch >> 1));
    },
  },
};

const wardProjector: Effect = {
  actions: [
    {
      id: 'project-ward',
      name: 'Ward',
      cost: 'short',
      limit: 'turn',
      target: { kind: 'ally', range: 'sensors', blind: true },
      allows: (_, { target }) => !has(target, 'pylon-ward') && !has(target, 'hidden'),
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, 'pylon-ward', { by: unit, clock: unit, ends: 'turn-start' }),
      worth: ({ fight }, { target }) => 2 + within(enemiesOf(fight, target), target, 8).length,
    },
  ],
  marks: {
    'pylon-ward': {
      name: 'Warded',
      text: 'The next damage that it would take, other than from heat, is stopped, and the Ward ends.',
      against: {
        resist(_, harm) {
          harm.cap = 0;
        },
        harmed(self, harm) {
          if (harm.cap || !reduced({ ...harm, cap: Infinity })) return;
          announce(self);
          endStatus(self.fight, self.unit, 'pylon-ward');
        },
      },
    },
  },
};

export const support: Catalogue = {
  'system:welding-boom': weldingBoom,
  'system:spotting-laser': spottingLaser,
  'system:gnat-bay': gnatBay,
  'class:drone-carrier': hive,
  'system:ward-projector': wardProjector,
};
