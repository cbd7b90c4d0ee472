import { best } from '../../basics/lists.ts';
import { dealDamage, isSerious, reduced } from '../../battle/damage.ts';
import type { Effect, Order, Self } from '../../battle/effect.ts';
import { markersOf, placeMarker, touches } from '../../battle/markers.ts';
import { react } from '../../battle/reactions.ts';
import { enemiesOf, isVacant, unitsIn } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { setTerrain } from '../../battle/terrain.ts';
import { has } from '../../battle/unit.ts';
import { codeAt, inside } from '../../board/board.ts';
import { distance, offset, STRIDE, spot } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { aCell } from '../common/using.ts';
import { enemyWithin, patchAt } from './tactics.ts';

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

const argonautShield: Effect = {
  any: {
    harming({ fight, unit, name }, harm) {
      const { target, attack, type } = harm;
      if (!attack || target === unit || target.side !== unit.side || target.kind === 'drone') return;
      if (distance(unit, target) > 1 || !isSerious(harm)) return;
      const full = reduced(harm);
      const share = full - reduced({ ...harm, halvings: harm.halvings + 1 });
      const text = `${target.name} is hit for ${full}. Take ${share} of it on ${unit.name}'s shield, less armor?`;
      const wise = unit.hp > share;
      if (!share || !react(fight, unit, { kind: 'argonaut-shield', name, text, target: attack.unit, wise }))
        return;
      harm.halvings++;
      dealDamage(fight, unit, share, { unit: attack.unit, type });
    },
  },
};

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
        resist({ unit, marker }, harm) {
          if (harm.attack && harm.target.side === unit.side && touches(harm.target, marker?.cells ?? []))
            harm.less += 2;
        },
      },
    },
  },
};

/** Square on to the mech, on open ground that the objective does not need. */
function bunkerCells({ fight, unit }: Self, { cell }: Order) {
  const [dx, dy] = offset(unit, spot(cell));
  const across = Math.abs(dx) >= Math.abs(dy) ? STRIDE : 1;
  return [cell - across, cell, cell + across].filter(
    (at) =>
      at >= 0 &&
      inside(fight.board, at) &&
      '._'.includes(codeAt(fight.board, at)) &&
      isVacant(fight, at, unit.side) &&
      !fight.battle.objective.cells.includes(at),
  );
}

const bunker: Effect = {
  actions: [
    {
      id: 'unfold-bunker',
      cost: 'short',
      target: aCell(2),
      area: bunkerCells,
      allows: (self, order) => bunkerCells(self, order).includes(order.cell),
      perform(self, order) {
        for (const cell of bunkerCells(self, order))
          if (isVacant(self.fight, cell)) setTerrain(self.fight, cell, 'r');
      },
      worth(self, order) {
        const { fight, unit } = self;
        const enemy = best(enemiesOf(fight, unit), (other) => -distance(unit, other));
        if (!enemy || !enemyWithin(self, 8) || distance(unit, spot(order.cell)) > 1) return 0;
        return distance(spot(order.cell), enemy) < distance(unit, enemy)
          ? bunkerCells(self, order).length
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
