import { unique } from '../../../basics/lists.ts';
import { reaches, weaponProfile, wieldedProfiles } from '../../../battle/attack/profile.ts';
import { dealDice } from '../../../battle/damage.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { isWorking } from '../../../battle/gear.ts';
import type { Attack, Profile } from '../../../battle/hooks.ts';
import { firstTime, recall, remember } from '../../../battle/memory.ts';
import { enemiesOf, within } from '../../../battle/roster.ts';
import { sees } from '../../../battle/sight.ts';
import { turnOf } from '../../../battle/turn.ts';
import { isActive, isHelpless } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import { average } from '../../../dice/formula.ts';
import type { Catalogue } from '../../catalogue.ts';
import { freeAttack } from '../../common/free-attack.ts';
import { accuracy, announce } from '../../common/phrases.ts';
import { inMelee, isTwentyPlus } from './common.ts';

const CLEAVE = '1d6';

const isHeavyBlade = ({ kind, size }: Profile) =>
  kind === 'melee' && (size === 'heavy' || size === 'superheavy');
const heavyBlades = ({ fight, unit }: Self) => wieldedProfiles(fight, unit).filter(isHeavyBlade);

/** The attack's own target, wherever it has been knocked, and each enemy in reach of that weapon or a heavy one. */
function inArc(self: Self, { profile, target }: Attack) {
  const { fight, unit } = self;
  const reach = Math.max(...[profile, ...heavyBlades(self)].map(({ threat }) => threat));
  const near = within(enemiesOf(fight, unit), unit, reach).filter((enemy) => sees(fight, unit, enemy));
  return unique([target, ...near]).filter(isActive);
}

function cleave(self: Self, attack: Attack): void {
  const targets = inArc(self, attack);
  if (targets.length) announce(self);
  dealDice(self.fight, targets, CLEAVE, { unit: self.unit, type: attack.profile.type });
}

const backswingCut: Effect = {
  own: {
    hit(self, { profile, action, target }) {
      if (isHeavyBlade(profile) && action !== 'backswing')
        remember(self, 'turn', self.fight.battle.units.indexOf(target) + 1);
    },
    // Once the first swing is over, so that one which hits several still earns only one more.
    fired(self, { gear }) {
      const { fight, unit } = self;
      const struck = fight.battle.units[recall(self, 'turn') - 1];
      if (!struck) return;
      remember(self, 'turn', 0);
      if (!gear || !isWorking(gear) || isHelpless(unit)) return;
      const blade = weaponProfile(fight, unit, gear);
      freeAttack(
        self,
        (enemy) =>
          enemy !== struck && distance(unit, enemy) <= blade.threat && reaches(fight, blade, enemy)
            ? blade
            : undefined,
        { action: 'backswing', free: true, adjust: (attack) => accuracy(self, attack, -1) },
      );
    },
  },
};

const wideArcCleave: Effect = {
  own: {
    aim(self, attack) {
      if (inMelee(attack) && heavyBlades(self).length)
        attack.sequels.push({ damage: CLEAVE, twentyPlus: true });
    },
    attacked(self, strike) {
      if (inMelee(strike) && isTwentyPlus(strike) && heavyBlades(self).length) cleave(self, strike);
    },
  },
};

const noEscape: Effect = {
  own: {
    profile(_, profile) {
      if (isHeavyBlade(profile)) profile.threat++;
    },
    aim(self, attack) {
      if (!inMelee(attack) || attack.followUp || !turnOf(self.fight, self.unit) || recall(self, 'turn'))
        return;
      attack.sequels.push({ damage: CLEAVE });
      attack.worth += average(CLEAVE) * (inArc(self, attack).length - 1);
    },
    hit(self, strike) {
      if (inMelee(strike) && turnOf(self.fight, self.unit) && firstTime(self, 'turn')) cleave(self, strike);
    },
  },
};

export const executioner: Catalogue = {
  'skill:executioner.1': backswingCut,
  'skill:executioner.2': wideArcCleave,
  'skill:executioner.3': noEscape,
};
