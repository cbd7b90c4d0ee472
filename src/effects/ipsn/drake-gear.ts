import type { Effect, Self } from '../../battle/effect.ts';
import { markersOf, placeMarker } from '../../battle/markers.ts';
import { enemiesOf, unitsIn } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { distance, spot } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { sharingHits } from '../common/guarding.ts';
import { enemyWithin, isInMarker, nearest, patchAt } from '../common/nearby.ts';
import { aCell } from '../common/using.ts';
import { raisingWall } from '../common/walls.ts';

const assaultCannon: Effect = {
  with: {
    profile({ unit }, { tags }) {
      if (!unit.steps) tags.reliable = 3;
    },
  },
};

function spinUp({ fight, unit }: Self): void {
  addStatus(fight, unit, 'spun-up');
  addStatus(fight, unit, 'crippled', { cause: 'spun-up' });
}

const leviathan: Effect = {
  actions: [
    {
      id: 'spin-up',
      name: 'Spin Up',
      cost: 'short',
      perform: spinUp,
      worth: (self) => (!has(self.unit, 'spun-up') && enemyWithin(self, 10) ? 4 : 0),
    },
  ],
  with: {
    fired: spinUp,
    profile({ unit }, profile) {
      if (!has(unit, 'spun-up')) return;
      profile.damage = '4d6+4';
      Object.assign(profile.tags, { reliable: 5, heat: 2 });
    },
  },
  marks: { 'spun-up': { name: 'Spun Up', text: 'Its Leviathan deals 4d6+4, Reliable 5, for 2 heat.' } },
};

const argonautShield = sharingHits({
  kind: 'argonaut-shield',
  range: 1,
  wise: (guard, _, share) => guard.hp > share,
});

const aegis: Effect = {
  actions: [
    {
      id: 'raise-aegis',
      cost: 'short',
      target: aCell(3),
      area: patchAt,
      perform: (self, order) =>
        void placeMarker(self.fight, self.unit, 'aegis-field', patchAt(self, order), 1),
      worth(self, order) {
        const { fight, unit } = self;
        if (!enemyWithin(self, 8) || markersOf(fight, unit, 'aegis-field').length) return 0;
        return 1.6 * unitsIn(fight, patchAt(self, order)).filter(({ side }) => side === unit.side).length;
      },
    },
  ],
  markers: {
    'aegis-field': {
      name: 'Aegis Field',
      text: "Units of its owner's side take 2 less damage from each attack while in it.",
      glyph: '()',
      any: {
        resist(self, harm) {
          if (harm.attack && harm.target.side === self.unit.side && isInMarker(self, harm.target))
            harm.less += 2;
        },
      },
    },
  },
};

const bunkerWall = raisingWall('r', '._');

const bunker: Effect = {
  actions: [
    {
      id: 'unfold-bunker',
      cost: 'short',
      target: aCell(2),
      ...bunkerWall,
      worth(self, order) {
        const { fight, unit } = self;
        const enemy = nearest(enemiesOf(fight, unit), unit);
        if (!enemy || !enemyWithin(self, 8) || distance(unit, spot(order.cell)) > 1) return 0;
        return distance(spot(order.cell), enemy) < distance(unit, enemy)
          ? bunkerWall.area(self, order).length
          : 0;
      },
    },
  ],
};

export const drakeGear: Catalogue = {
  'weapon:assault-cannon': assaultCannon,
  'weapon:leviathan-heavy-assault-cannon': leviathan,
  'system:argonaut-shield': argonautShield,
  'system:aegis-shield-generator': aegis,
  'system:portable-bunker': bunker,
};
