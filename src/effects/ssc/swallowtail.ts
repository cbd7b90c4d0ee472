import { isScanned, scanUnit } from '../../battle/actions/electronics.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { canHide, hide, revealExposed } from '../../battle/hiding.ts';
import { placeMarker, touches } from '../../battle/markers.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { statsOf } from '../../battle/stats.ts';
import { addStatus } from '../../battle/status.ts';
import { has, type Unit } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { discount, NO_ARMOR } from '../common/handlers.ts';
import { covering, isInMarker } from '../common/nearby.ts';
import { announce } from '../common/phrases.ts';
import { stancePower } from '../common/stance.ts';
import { aCell } from '../common/using.ts';
import { lockOnTo } from './missiles.ts';
import { countingShots, hasFired } from './shots.ts';

const quietObserver: Effect = {
  own: {
    ...discount('lock-on', 'free', 'turn'),
    afflicting({ fight, unit }, { target, status }) {
      if (status.id === 'locked-on' && target.stats.armor)
        addStatus(fight, target, 'laid-bare', { by: unit, clock: unit, tech: true });
    },
    concealment({ unit }, event) {
      event.concealed ||= unit.steps === 0;
    },
    fired: countingShots('turn'),
    turnEnd(self) {
      const { fight, unit } = self;
      if (unit.steps || hasFired(self, 'turn') || has(unit, 'hidden') || !canHide(fight, unit)) return;
      announce(self);
      hide(fight, unit);
    },
  },
  marks: {
    'laid-bare': {
      name: 'Laid Bare',
      text: "It has no armor until the end of the Swallowtail's next turn.",
      harmful: true,
      own: NO_ARMOR,
    },
  },
};

const propheticScan = stancePower('prophetic-scan', 12, {
  name: 'Prophetic Scan',
  text: "Its Lock On spreads to enemies within 2, and its side's Attacks on Locked On enemies deal +3.",
  own: {
    acted(self, { action, target }) {
      if (action !== 'lock-on') return;
      for (const enemy of within(enemiesOf(self.fight, self.unit), target, 2)) lockOnTo(self, enemy);
    },
  },
  any: {
    aim({ unit }, attack) {
      const ours = attack.unit.side === unit.side && attack.action === 'attack' && !attack.followUp;
      if (ours && has(attack.target, 'locked-on')) attack.extra.push('3');
    },
  },
});

const lotusCells = covering({ shape: 'blast', size: 2 });
const isLit = (self: Self, other: Unit) => other.side !== self.unit.side && isInMarker(self, other);

const lotusProjector: Effect = {
  actions: [
    {
      id: 'lotus-projector',
      cost: 'short',
      target: aCell(12),
      area: lotusCells,
      perform(self, order) {
        placeMarker(self.fight, self.unit, 'lotus-light', lotusCells(self, order), 1);
        revealExposed(self.fight);
      },
      worth(self, order) {
        const { fight, unit } = self;
        const cells = lotusCells(self, order);
        const lit = enemiesOf(fight, unit).filter((enemy) => touches(enemy, cells));
        return lit.filter((enemy) => coverBetween(fight.board, unit, enemy)).length * 1.5;
      },
    },
  ],
  markers: {
    'lotus-light': {
      name: 'Lotus Light',
      text: "Its owner's enemies have no cover in it, and cannot hide.",
      glyph: "''",
      any: {
        aim(self, attack) {
          if (isLit(self, attack.target)) attack.ignoresCover = 2;
        },
        concealment(self, event) {
          event.concealed &&= !isLit(self, event.unit);
        },
      },
    },
  },
};

const inSensors = ({ fight, unit }: Self) =>
  within(enemiesOf(fight, unit), unit, statsOf(fight, unit).sensors);

const athena: Effect = {
  actions: [
    {
      id: 'athena',
      cost: 'short',
      limit: 'battle',
      heat: 2,
      tech: true,
      blocked: (self) => (inSensors(self).length ? undefined : 'no enemy within sensors'),
      perform(self) {
        for (const enemy of inSensors(self)) {
          if (!isScanned(self.fight, enemy)) scanUnit(self.fight, enemy);
          lockOnTo(self, enemy);
        }
      },
      worth: (self) =>
        inSensors(self).filter((enemy) => !has(enemy, 'locked-on')).length * 1.2 - heatCost(self.unit, 2),
    },
  ],
};

export const swallowtail: Catalogue = {
  'trait:swallowtail': quietObserver,
  'power:swallowtail': propheticScan,
  'system:lotus-projector': lotusProjector,
  'system:athena-class-nhp': athena,
};
