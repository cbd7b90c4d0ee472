import { overwatch } from '../../battle/attack/overwatch.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { isWorking } from '../../battle/gear.ts';
import { placeMarker, touches } from '../../battle/markers.ts';
import { alliesOf, enemiesOf, within } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import type { Unit } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { covering } from '../common/nearby.ts';
import { clearMarkers } from '../common/phrases.ts';
import { upholding } from './kit.ts';

const SHIELD_GAP = 3;

const bearsShield = (unit: Unit) => unit.gear.some((gear) => gear.id === 'tower-shield' && isWorking(gear));

/** Only one shield counts, so that a pair of bearers is not proof against everything. */
const shieldOver = ({ fight }: Self, target: Unit) =>
  [target, ...within(alliesOf(fight, target), target, 1)].find(bearsShield);

const towerShield: Effect = {
  any: {
    resist(self, harm) {
      const { attack, target } = harm;
      if (attack?.profile.kind !== 'ranged' || distance(attack.unit, target) <= SHIELD_GAP) return;
      if (shieldOver(self, target) === self.unit) harm.halvings++;
    },
  },
};

const guardGlaive: Effect = {
  with: {
    hit({ fight, unit }, { action, target }) {
      if (action === 'overwatch') addStatus(fight, target, 'immobilized', { by: unit, lasts: 0 });
    },
  },
};

const FIELD = 'field-of-fire';

const coneTo = covering({ shape: 'cone', size: 7 });

const motionTracker: Effect = {
  actions: [
    {
      id: 'watch-field',
      name: 'Field of Fire',
      cost: 'short',
      limit: 'turn',
      target: { kind: 'enemy', blind: true },
      area: coneTo,
      perform: (self, order) => void placeMarker(self.fight, self.unit, FIELD, coneTo(self, order)),
      worth(self, order) {
        const cells = coneTo(self, order);
        const caught = enemiesOf(self.fight, self.unit).filter((enemy) => touches(enemy, cells));
        return 1.5 + caught.length + 1 / distance(self.unit, order.target);
      },
    },
  ],
  own: { turnStart: (self) => clearMarkers(self, FIELD) },
  against: upholding(FIELD),
  markers: {
    [FIELD]: {
      name: 'Field of Fire',
      glyph: '!.',
      text: 'Once a round, the sentry gun shoots an enemy that steps into or within these cells.',
      danger: 2,
      any: {
        stepped({ fight, unit, marker }, { unit: mover, provokes }) {
          if (provokes && marker && touches(mover, marker.cells)) overwatch(fight, unit, mover, () => true);
        },
      },
    },
  },
};

export const defenders: Catalogue = {
  'system:tower-shield': towerShield,
  'weapon:guard-glaive': guardGlaive,
  'system:motion-tracker': motionTracker,
};
