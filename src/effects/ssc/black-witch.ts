import type { Effect, Self } from '../../battle/effect.ts';
import type { Attack } from '../../battle/hooks.ts';
import { firstTime } from '../../battle/memory.ts';
import { has, isHelpless } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { layingMine, mine } from '../common/mines.ts';
import { accuracy } from '../common/phrases.ts';
import { visit } from '../common/results.ts';
import { stancePower } from '../common/stance.ts';
import { aCell } from '../common/using.ts';

const TIDE = 'iron-tide';

/** Whether this is enemy metal, flying into the field. The field must not give away a hidden Witch. */
function meetsField({ unit }: Self, { unit: attacker, target, profile }: Attack): boolean {
  if (profile.kind !== 'ranged' || profile.type !== 'kinetic' || isHelpless(unit) || has(unit, 'hidden'))
    return false;
  const reach = has(unit, TIDE) ? 3 : 2;
  return attacker.side !== unit.side && target.side === unit.side && distance(unit, target) <= reach;
}

const repulsorField: Effect = {
  any: {
    aim(self, attack) {
      if (meetsField(self, attack)) accuracy(self, attack, -1);
    },
    missed(self, strike) {
      if (!meetsField(self, strike) || !(has(self.unit, TIDE) || firstTime(self, 'round'))) return;
      visit(self, [strike.unit], { damage: '2d6' });
    },
  },
};

const ironTide = stancePower(
  TIDE,
  8,
  {
    name: 'Iron Tide',
    text: 'Ranged kinetic attacks on it, or on allies within 3, do nothing and are thrown back for 2d6.',
    any: {
      aim(self, attack) {
        if (meetsField(self, attack)) attack.sure = 'miss';
      },
      resist(self, harm) {
        if (harm.attack && meetsField(self, harm.attack)) harm.cap = 0;
      },
    },
  },
  { ends: 'round', lasts: 1 },
);

const commandPlate: Effect = {
  actions: [{ id: 'command-plate', cost: 'short', target: aCell(5), ...layingMine('command-plate') }],
  markers: {
    'command-plate': mine({
      name: 'Command Plate',
      text: 'Once it is armed, an enemy stepping within 1 sets it off: all that close take 3 kinetic and are thrown 3 cells from it.',
      glyph: '[*',
      radius: 1,
      result: { damage: '3', push: 3 },
    }),
  },
};

export const blackWitch: Catalogue = {
  'trait:black-witch': repulsorField,
  'power:black-witch': ironTide,
  'system:perimeter-command-plate': commandPlate,
};
