import type { Action, Effect, Self } from '../../battle/effect.ts';
import { addUses } from '../../battle/gear.ts';
import { addHeat, cool } from '../../battle/heat.ts';
import { reveal } from '../../battle/hiding.ts';
import { placeMarker } from '../../battle/markers.ts';
import { firstTime } from '../../battle/memory.ts';
import { unitsIn } from '../../battle/roster.ts';
import { heatCost } from '../../battle/worth.ts';
import { areaCells } from '../../board/area.ts';
import { footprint } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { foesWithin, isInMarker } from '../common/nearby.ts';
import { announce } from '../common/phrases.ts';
import { inflict, resultWorth, visit } from '../common/results.ts';
import { stance } from '../common/stance.ts';
import { secondMode } from './second-mode.ts';
import { isStabilizing } from './sherman.ts';

const fire = (burn: number) => ({ type: 'energy', burn }) as const;

const ventCells = ({ fight, unit }: Self) =>
  areaCells(fight.board, { shape: 'burst', size: 2 }, unit, unit.at);
const ventFire = ({ unit }: Self) => fire(2 + Math.floor(unit.heat / 2));

const vent: Action = {
  id: 'vent-fire',
  name: 'Vent',
  text: 'Lose all heat. All within 2 take Burn 2 + half that heat, and a burning cloud stays there to the end of the next round.',
  cost: 'short',
  limit: 'turn',
  blocked: ({ unit }) => (unit.heat < 2 ? 'it needs 2 heat' : undefined),
  area: ventCells,
  worth: (self) =>
    resultWorth(self, unitsIn(self.fight, ventCells(self)), ventFire(self)) -
    heatCost(self.unit, -self.unit.heat) -
    1.5,
  perform(self) {
    const { fight, unit } = self;
    const [cells, flames] = [ventCells(self), ventFire(self)];
    reveal(fight, unit);
    cool(fight, unit, unit.heat);
    inflict(self, unitsIn(fight, cells), flames);
    placeMarker(fight, unit, 'burning-cloud', [...footprint(unit), ...cells], 1);
  },
};

const firewalker: Effect = {
  actions: [vent],
  against: {
    resist(_, harm) {
      harm.burn = 0;
      if (harm.type === 'burn') harm.cap = 0;
    },
  },
  markers: {
    'burning-cloud': {
      name: 'Burning Cloud',
      glyph: '%^',
      smoke: true,
      danger: 3,
      text: 'Lightly obscures, like smoke. Whoever ends a turn in it, except its maker, takes Burn 2.',
      any: {
        turnEnd(self, { unit }) {
          if (unit === self.unit || !isInMarker(self, unit)) return;
          // Clouds that overlap burn only once.
          if (!firstTime({ ...self, unit }, 'turn')) return;
          visit(self, [unit], fire(2));
        },
      },
    },
  },
};

const stoke = ({ fight, unit }: Self) => addHeat(fight, unit, Math.min(4, unit.stats.heatCap - unit.heat));

const furnaceHeart: Effect = {
  actions: [stance('furnace-heart', 5, { also: stoke })],
  marks: {
    'furnace-heart': {
      name: 'Furnace Heart',
      text: 'Takes 4 heat as its turn starts, up to its capacity. Venting is free.',
      own: {
        turnStart: stoke,
        price(_, price) {
          if (price.action === vent.id) price.cost = 'free';
        },
      },
    },
  },
};

const plasmaThrower = secondMode({ id: 'jet', label: 'Jet: line 10' }, (profile) => {
  profile.area = { shape: 'line', size: 10 };
  profile.range = profile.area.size;
});

const explosiveVents: Effect = {
  own: {
    acted(self, { action }) {
      if (action === 'overcharge' || isStabilizing(action))
        visit(self, foesWithin(self, 1), { damage: '3', type: 'explosive', push: 1 });
    },
  },
};

const agni: Effect = {
  against: {
    heating(self, heating) {
      const { fight, unit, gear } = self;
      if (!gear?.uses || unit.heat + heating.amount <= unit.stats.heatCap) return;
      announce(self);
      addUses(fight, unit, gear, -1);
      heating.amount = 0;
      cool(fight, unit, unit.heat);
      inflict(self, foesWithin(self, 3), fire(4));
    },
  },
};

export const genghis: Catalogue = {
  'trait:genghis': firewalker,
  'power:genghis': furnaceHeart,
  'weapon:plasma-thrower': plasmaThrower,
  'system:explosive-vents': explosiveVents,
  'system:agni-class-nhp': agni,
};
