import { sum } from '../../basics/lists.ts';
import { heal } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { markersOf, placeMarker, touches } from '../../battle/markers.ts';
import { firstTime } from '../../battle/memory.ts';
import { enemiesOf } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { has, isActive, isCritical, isOverheating, type Unit } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import type { Cell } from '../../board/cell.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear, isInMarker, patchAt } from '../common/nearby.ts';
import { announce, clearMarkers } from '../common/phrases.ts';
import { visit } from '../common/results.ts';
import { stancePower } from '../common/stance.ts';
import { aCell } from '../common/using.ts';

const REGROWTH = 4;

const livingSwarm: Effect = {
  own: {
    turnEnd(self) {
      const { fight, unit } = self;
      const frenzied = has(unit, 'hive-frenzy');
      const prey = enemiesNear(self, frenzied ? 2 : 1);
      visit(self, prey, { damage: frenzied ? '4' : '3', ap: true });
      if (!isActive(unit) || (!frenzied && (fight.rules.parts.isCritical(unit) || isOverheating(unit))))
        return;
      if (!prey.length && unit.hp < unit.stats.hp) announce(self);
      heal(fight, unit, REGROWTH + prey.length);
    },
  },
};

const hiveFrenzy = stancePower(
  'hive-frenzy',
  (self) => (isCritical(self.unit) ? 6 : enemiesNear(self, 3).length * 3),
  {
    name: 'Hive Frenzy',
    text: 'Living Swarm reaches 2 and deals 4, and it regrows even while Critical or Overheating.',
  },
);

const STINGS = { damage: '2', ap: true };

function sting(self: Self, { unit: victim }: { unit: Unit }): void {
  if (victim.side === self.unit.side || !isInMarker(self, victim)) return;
  if (firstTime(self, 'turn', victim.id)) visit(self, [victim], STINGS);
}

const hiveDrone: Effect = {
  actions: [
    {
      id: 'hive-drone',
      cost: 'short',
      target: aCell(8),
      area: patchAt,
      perform(self, order) {
        const { fight, unit } = self;
        clearMarkers(self, 'hive-cloud');
        placeMarker(fight, unit, 'hive-cloud', patchAt(self, order));
      },
      worth(self, order) {
        const { fight, unit } = self;
        const caught = (cells: readonly Cell[]) =>
          enemiesOf(fight, unit).filter((enemy) => touches(enemy, cells)).length;
        const already = sum(markersOf(fight, unit, 'hive-cloud'), ({ cells }) => caught(cells));
        return (caught(patchAt(self, order)) - already) * 2;
      },
    },
  ],
  markers: {
    'hive-cloud': {
      name: 'Hive Cloud',
      text: 'Lightly obscures. An enemy of its owner that enters it or starts a turn in it takes 2 kinetic, AP, once a turn.',
      glyph: ';;',
      smoke: true,
      danger: 2,
      any: { turnStart: sting, stepped: sting },
    },
  },
};

const swarmBody: Effect = {
  own: {
    gait(_, gait) {
      gait.passesEnemies = true;
      gait.provokes = false;
    },
  },
};

const nanocomposite: Effect = {
  actions: [
    {
      id: 'nanocomposite',
      cost: 'protocol',
      heat: 2,
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'nanocomposite', { lasts: 0 }),
      worth(self) {
        const { fight, unit } = self;
        const targets = enemiesNear(self, 10);
        const sheltered = targets.length && targets.every((enemy) => coverBetween(fight.board, unit, enemy));
        return (sheltered ? 2 : 0) - heatCost(unit, 2);
      },
    },
  ],
  marks: {
    nanocomposite: {
      name: 'Nanocomposite',
      text: 'Its ranged weapons are Smart and Seeking.',
      own: {
        profile(_, { kind, tags }) {
          if (kind === 'ranged') Object.assign(tags, { smart: true, seeking: true });
        },
      },
    },
  },
};

export const balor: Catalogue = {
  'trait:balor': livingSwarm,
  'power:balor': hiveFrenzy,
  'system:hive-drone': hiveDrone,
  'system:swarm-body': swarmBody,
  'system:nanocomposite-adaptation': nanocomposite,
};
