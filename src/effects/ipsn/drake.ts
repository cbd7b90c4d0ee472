import type { Effect, Self } from '../../battle/effect.ts';
import { cool } from '../../battle/heat.ts';
import type { Attack, Harm } from '../../battle/hooks.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, type Unit } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Cover } from '../../board/terrain.ts';
import type { Catalogue } from '../catalogue.ts';
import { meriting } from '../common/handlers.ts';
import { stance } from '../common/stance.ts';

const isBlast = (harm: Harm) => harm.type === 'explosive' || !!harm.attack?.profile.area;
const digIn = ({ fight, unit }: Self) => addStatus(fight, unit, 'dug-in', { ends: 'battle' });

const shelters = ({ unit }: Self, friend: Unit, range: number) =>
  friend.side === unit.side && distance(unit, friend) <= range && !has(friend, 'flying');

function giveCover(attack: Attack, cover: Cover): void {
  if (attack.cover < cover) attack.cover = cover;
}

const walkingWall: Effect = {
  against: {
    resist(_, harm) {
      if (isBlast(harm)) harm.halvings++;
    },
  },
  any: {
    aim(self, attack) {
      if (attack.target !== self.unit && shelters(self, attack.target, 1))
        giveCover(attack, has(self.unit, 'dug-in') ? 2 : 1);
    },
  },
  own: {
    ...meriting(['stay'], ({ unit }) => (has(unit, 'fortress') ? 1.5 : 0.5)),
    turnEnd(self) {
      if (self.unit.steps) return;
      cool(self.fight, self.unit, 1);
      digIn(self);
    },
  },
  marks: {
    'dug-in': {
      name: 'Dug In',
      text: 'Until it moves, allies beside it have heavy cover and it cannot be pushed or pulled.',
      own: { moved: ({ fight, unit }) => endStatus(fight, unit, 'dug-in') },
      against: {
        shoving(_, shove) {
          shove.cells = 0;
        },
      },
    },
  },
};

const inFortress = (self: Self, friend: Unit) => has(self.unit, 'dug-in') && shelters(self, friend, 2);

const fortress: Effect = {
  actions: [stance('fortress', 8)],
  own: { acted: (self, { action }) => action === 'fortress' && digIn(self) },
  marks: {
    fortress: {
      name: 'Fortress',
      text: 'While it is Dug In, it and allies within 2 have heavy cover and halve explosive and area damage.',
      any: {
        aim: (self, attack) => inFortress(self, attack.target) && giveCover(attack, 2),
        resist(self, harm) {
          if (harm.target !== self.unit && isBlast(harm) && inFortress(self, harm.target)) harm.halvings++;
        },
      },
    },
  },
};

export const drake: Catalogue = { 'trait:drake': walkingWall, 'power:drake': fortress };
