import { averageRoll } from '../../../battle/attack/forecast.ts';
import { weaponProfile } from '../../../battle/attack/profile.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import type { Strike } from '../../../battle/hooks.ts';
import { recall, remember, tally } from '../../../battle/memory.ts';
import { unitsNear } from '../../../battle/roster.ts';
import { addStatus } from '../../../battle/status.ts';
import { batter, canBatter } from '../../../battle/terrain.ts';
import { isActive, type Unit } from '../../../battle/unit.ts';
import { terrainAt } from '../../../board/board.ts';
import { distance, spot } from '../../../board/cell.ts';
import { lineOfFire } from '../../../board/sight.ts';
import type { Gear } from '../../../mech/machine.ts';
import type { Catalogue } from '../../catalogue.ts';
import { announce } from '../../common/phrases.ts';
import { visit } from '../../common/results.ts';

const isCannon = ({ fight, unit }: Self, gear?: Gear) =>
  gear?.kind === 'weapon' && weaponProfile(fight, unit, gear).weapon === 'cannon';

const shieldingCell = ({ fight }: Self, { unit, target }: Strike) =>
  lineOfFire(fight.board, unit, target).findLast(
    (cell) =>
      distance(target, spot(cell)) === 1 && terrainAt(fight.board, cell).cover && canBatter(fight, cell),
  );

const bringItDown: Effect = {
  own: {
    battering(self, blow) {
      if (isCannon(self, blow.gear)) blow.amount *= 2;
    },
    missed(self, strike) {
      const { profile, gear, cover } = strike;
      // An area batters all its terrain anyway.
      if (profile.weapon !== 'cannon' || profile.area || !cover) return;
      const cell = shieldingCell(self, strike);
      if (cell !== undefined) batter(self.fight, cell, averageRoll(profile.damage), self.unit, gear);
    },
    wrecked(self, { gear, cell, cover }) {
      if (!cover || !isCannon(self, gear)) return;
      visit(self, unitsNear(self.fight, spot(cell), 1), { damage: '2', ap: true });
    },
  },
};

const weightOfShot: Effect = {
  own: {
    profile(_, { weapon, tags }) {
      if (weapon === 'cannon') tags.knockback = (tags.knockback ?? 0) + 1;
    },
  },
};

/** Knockback may carry units out of the area, so those caught are noted as the shot reaches them. */
const caught = (unit: Unit) => `:${unit.id}`;

const earthshaker: Effect = {
  own: {
    attacked(self, { profile, target, isCritical }) {
      if (profile.weapon !== 'cannon') return;
      tally(self, 'turn', caught(target));
      if (isCritical) tally(self, 'turn');
    },
    fired(self) {
      const { fight, unit } = self;
      const shaken = recall(self, 'turn');
      if (shaken) announce(self);
      remember(self, 'turn', 0);
      for (const other of fight.battle.units.filter((one) => recall(self, 'turn', caught(one)))) {
        remember(self, 'turn', 0, caught(other));
        if (shaken && isActive(other)) addStatus(fight, other, 'prone', { by: unit });
      }
    },
  },
};

export const siegeSpecialist: Catalogue = {
  'skill:siege-specialist.1': bringItDown,
  'skill:siege-specialist.2': weightOfShot,
  'skill:siege-specialist.3': earthshaker,
};
