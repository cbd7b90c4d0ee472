import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import { weaponProfile } from '../../../battle/attack/profile.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { hurtGear, weaponsOf } from '../../../battle/gear.ts';
import type { Attack, Profile } from '../../../battle/hooks.ts';
import { recall, remember } from '../../../battle/memory.ts';
import { turnOf } from '../../../battle/turn.ts';
import { isActive, type Unit } from '../../../battle/unit.ts';
import type { Gear } from '../../../mech/machine.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy } from '../../common/phrases.ts';

const withRifle = (attack: Attack) => attack.profile.weapon === 'rifle';

const rifleAmong = ({ fight, unit }: Self, weapons: readonly Gear[]) =>
  weapons.map((gear) => weaponProfile(fight, unit, gear)).find(({ weapon }) => weapon === 'rifle');

const accurateAndPrecise: Effect = {
  own: {
    aim(_, attack) {
      if (withRifle(attack) && !attack.ignoresCover) attack.ignoresCover = 1;
    },
  },
};

const isSteady = (self: Self) =>
  !self.unit.steps && !!turnOf(self.fight, self.unit) && !recall(self, 'turn', 'mobile');
const isPlanted = (self: Self) => recall(self, 'turn', 'planted') > 0;

/** It is for a whole turn without moving, so a shot that takes it gives up the rest of the turn's movement. */
const stableSteady: Effect = {
  own: {
    aim(self, attack) {
      if (!withRifle(attack) || !isSteady(self)) return;
      accuracy(self, attack, 1);
      attack.criticalExtra.push('1d6');
    },
    attacked: (self, strike) => withRifle(strike) && isSteady(self) && remember(self, 'turn', 1, 'planted'),
    moved: (self, { how }) => how === 'teleport' && remember(self, 'turn', 1, 'mobile'),
    price(self, price) {
      if (isPlanted(self) && (price.action === 'move' || price.action === 'boost'))
        price.blocked = 'it held still to take a steady shot';
    },
    gait: (self, gait) => isPlanted(self) && gait.tolls.push(() => Infinity),
  },
  actions: [
    {
      id: 'stay-mobile',
      name: 'Stay Mobile',
      text: 'Do without Stable, Steady this turn, so that you can move after firing a rifle.',
      cost: 'free',
      undoable: true,
      relevant: (self) =>
        isSteady(self) && !isPlanted(self) && rifleAmong(self, weaponsOf(self.unit)) !== undefined,
      perform: (self) => remember(self, 'turn', 1, 'mobile'),
    },
  ],
};

const canBeCalled = ({ kind, known, condition }: Gear) =>
  kind !== 'core' && known && (condition === 'working' || condition === 'disabled');

/** A shot with an area names whose gear it calls, so that it is not called on all that it crosses. */
const callPrefix = (rifle: Profile, target: Unit) => (rifle.area ? `call-${target.id}` : 'call');

function calledPiece(attack: Attack): Gear | undefined {
  const { target, mode, profile } = attack;
  const piece = mode && withRifle(attack) && gearPicked(target, mode, callPrefix(profile, target));
  return piece && canBeCalled(piece) ? piece : undefined;
}

const watchThis: Effect = {
  own: {
    modes(self, { target, weapons, options }) {
      const rifle = target !== self.unit && rifleAmong(self, weapons);
      if (!rifle) return;
      const prefix = callPrefix(rifle, target);
      options.push(
        ...target.gear.filter(canBeCalled).map((piece) => gearOption(piece, 'Call the shot:', prefix)),
      );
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
