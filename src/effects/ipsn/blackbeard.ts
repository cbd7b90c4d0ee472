import { best } from '../../basics/lists.ts';
import { canBeGrappled } from '../../battle/actions/wrestling.ts';
import { hitChance } from '../../battle/attack/forecast.ts';
import { bareProfile } from '../../battle/attack/profile.ts';
import { planShot, shoot } from '../../battle/attack/shoot.ts';
import type { Effect, Order, Self } from '../../battle/effect.ts';
import { holding, partnerOf, takeHold } from '../../battle/grapple.ts';
import { rooted } from '../../battle/movement.ts';
import { relocate } from '../../battle/placing.ts';
import { hasRoom } from '../../battle/roster.ts';
import { sees } from '../../battle/sight.ts';
import { isActive, type Unit } from '../../battle/unit.ts';
import { cellsWithin } from '../../board/board.ts';
import { type Cell, distance, offset, spot } from '../../board/cell.ts';
import type { Side } from '../../dice/table.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy } from '../common/phrases.ts';
import { using } from '../common/using.ts';
import { isMeleeBlow } from './melee.ts';

const CABLE = 5;
/** It is a Grapple to every rule that cares. */
const AS_GRAPPLE = { action: 'grapple' };

const cable = ({ fight, unit, name }: Self) => bareProfile(fight, unit, { name, threat: CABLE });
const cast = (self: Self, { target }: Order) => planShot(self.fight, cable(self), target, AS_GRAPPLE);

/** The nearest place beside the target, as far as `side` knows. */
function berth({ fight, unit }: Self, target: Unit, side?: Side): Cell | undefined {
  const free = cellsWithin(fight.board, target, 1).filter(
    (at) => hasRoom(fight, unit, at, side) && sees(fight, unit, spot(at)),
  );
  return best(free, (at) => -Math.hypot(...offset(unit, spot(at))));
}

function reelIn(self: Self, target: Unit): void {
  const { fight, unit } = self;
  const at = berth(self, target);
  if (at !== undefined && !rooted(unit)) relocate(fight, unit, [at], 'carried');
  if (isActive(unit) && isActive(target) && distance(unit, target) <= 1)
    takeHold(fight, unit, target, 'grapple');
}

const grappleCable: Effect = {
  actions: [
    {
      id: 'grapple-cable',
      cost: 'short',
      quiet: true,
      target: { kind: 'enemy', range: CABLE },
      blocked: ({ fight, unit }) => (partnerOf(fight, unit) ? 'already in a grapple' : rooted(unit)),
      allows: (self, { target }) =>
        canBeGrappled(target) && berth(self, target, self.unit.side) !== undefined,
      attacks: cast,
      perform(self, { target }) {
        shoot(self.fight, cable(self), target, { ...AS_GRAPPLE, onHit: () => reelIn(self, target) });
      },
      worth(self, order) {
        const [attack] = cast(self, order);
        return attack ? hitChance(self.fight, attack) * (distance(self.unit, order.target) > 2 ? 7 : 3) : 0;
      },
    },
  ],
  own: {
    aim(self, attack) {
      if (!isMeleeBlow(attack) || holding(self.fight, self.unit, 'grapple') !== attack.target) return;
      accuracy(self, attack, 1);
      attack.extra.push('2');
    },
  },
};

const harpoonStorm: Effect = {
  actions: [
    using({
      id: 'harpoon-storm',
      cost: 'short',
      limit: 'mission',
      area: { shape: 'burst', size: CABLE },
      enemiesOnly: true,
      result: { save: 'hull', damage: '2d6', status: 'prone', push: -CABLE },
    }),
  ],
};

export const blackbeard: Catalogue = { 'trait:blackbeard': grappleCable, 'power:blackbeard': harpoonStorm };
