import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import { weaponProfile } from '../../../battle/attack/profile.ts';
import type { Effect } from '../../../battle/effect.ts';
import { hurtGear } from '../../../battle/gear.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { turnOf } from '../../../battle/turn.ts';
import { isActive } from '../../../battle/unit.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy } from '../../common/phrases.ts';

const withRifle = (attack: Attack) => attack.profile.weapon === 'rifle';
const calledPiece = (attack: Attack) =>
  withRifle(attack) ? gearPicked(attack.target, attack.mode, 'call') : undefined;

const accurateAndPrecise: Effect = {
  own: {
    aim(_, attack) {
      if (withRifle(attack) && !attack.ignoresCover) attack.ignoresCover = 1;
    },
  },
};

const stableSteady: Effect = {
  own: {
    aim(self, attack) {
      if (!withRifle(attack) || self.unit.steps || !turnOf(self.fight, self.unit)) return;
      accuracy(self, attack, 1);
      attack.criticalExtra.push('1d6');
    },
  },
};

const watchThis: Effect = {
  own: {
    modes({ fight, unit }, { target, weapons, options }) {
      if (target === unit || !weapons.some((gear) => weaponProfile(fight, unit, gear).weapon === 'rifle'))
        return;
      const pieces = target.gear.filter(
        ({ kind, known, condition }) =>
          kind !== 'core' && known && (condition === 'working' || condition === 'disabled'),
      );
      options.push(...pieces.map((piece) => gearOption(piece, 'Call the shot:', 'call')));
    },
    aim(self, attack) {
      if (!calledPiece(attack)) return;
      accuracy(self, attack, -2);
      attack.worth += 3;
    },
    hit({ fight, unit }, strike) {
      const piece = calledPiece(strike);
      if (piece && isActive(strike.target)) hurtGear(fight, strike.target, piece, unit);
    },
  },
};

export const crackShot: Catalogue = {
  'skill:crack-shot.1': accurateAndPrecise,
  'skill:crack-shot.2': stableSteady,
  'skill:crack-shot.3': watchThis,
};
