import { sum } from '../../../basics/lists.ts';
import { dealDice, heal } from '../../../battle/damage.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { addUses, setCondition, weaponsOf } from '../../../battle/gear.ts';
import type { Unit } from '../../../battle/unit.ts';
import { healingWorth } from '../../../battle/worth.ts';
import type { Catalogue } from '../../catalogue.ts';
import { announce } from '../../common/phrases.ts';

const machineBond: Effect = {
  own: {
    check(_, check) {
      check.sure ||= check.purpose === 'stabilize';
    },
    stabilize(_, options) {
      options.onSuccess++;
    },
  },
};

const hiddenStash: Effect = {
  against: {
    hurting(self, hurt) {
      const { fight, unit, gear } = self;
      if (hurt.piece !== gear || hurt.condition === 'working') return;
      // The case breaks first, as a breach from the blast may hurt it further.
      setCondition(fight, unit, gear, hurt.condition);
      announce(self);
      dealDice(fight, [unit], '3d6', { unit: hurt.unit, type: 'explosive', unavoidable: true });
      hurt.condition = gear.condition;
    },
  },
};

const squadOf = ({ fight, unit }: Self) =>
  fight.battle.units.filter(({ side, state }) => side === unit.side && state !== 'destroyed');

const dropHeals = (mech: Unit) => 2 * mech.stats.repairRate;

/** Above 0 only when most of the drop would be put to use. */
function dropWorth(mech: Unit): number {
  const short = weaponsOf(mech).filter(({ uses, maxUses }) => uses !== maxUses);
  return 3 * healingWorth(mech, dropHeals(mech)) + 2 * short.length - dropHeals(mech) / 2;
}

const favorsFromAbove: Effect = {
  restActions: [
    {
      id: 'favors-from-above',
      cost: 'free',
      limit: 'mission',
      worth: (self) => sum(squadOf(self), dropWorth),
      perform(self) {
        for (const mech of squadOf(self)) {
          for (const gear of weaponsOf(mech)) addUses(self.fight, mech, gear, 1);
          heal(self.fight, mech, dropHeals(mech));
        }
      },
    },
  ],
};

export const greaseMonkey: Catalogue = {
  'skill:grease-monkey.1': machineBond,
  'system:hidden-stash': hiddenStash,
  'skill:grease-monkey.3': favorsFromAbove,
};
