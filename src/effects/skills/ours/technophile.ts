import { best } from '../../../basics/lists.ts';
import { capital } from '../../../basics/text.ts';
import { bestWeapon, shoot } from '../../../battle/attack/shoot.ts';
import { passes } from '../../../battle/checks.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import type { Profile } from '../../../battle/hooks.ts';
import { alliesOf, enemiesOf, setState } from '../../../battle/roster.ts';
import { addStatus } from '../../../battle/status.ts';
import { grantActions } from '../../../battle/turn.ts';
import { has, isHelpless } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import type { Catalogue } from '../../catalogue.ts';
import { freeAttack } from '../../common/free-attack.ts';
import { discount } from '../../common/handlers.ts';
import { enemyWithin } from '../../common/nearby.ts';
import { announce } from '../../common/phrases.ts';
import { offerSecondChance } from './second-chance.ts';

const secondOpinion: Effect = {
  own: {
    ...discount('lock-on', 'free', 'battle'),
    rolling(self, rolling) {
      if (rolling.check)
        offerSecondChance(self, rolling, 'second-opinion', `${capital(rolling.check.stat)} check`);
    },
  },
};

/** What can be fired in one short action. */
const isQuick = ({ size }: Profile) => size !== 'superheavy';

const youHaveControl: Effect = {
  own: {
    autopilot(_, autopilot) {
      autopilot.engaged = true;
    },
    vacated(self, { target }) {
      announce(self);
      setState(self.fight, target, 'active');
    },
    turnStart(self) {
      const { fight, unit } = self;
      if (unit.kind === 'mech' && has(unit, 'stunned') && !has(unit, 'shut-down'))
        freeAttack(self, (enemy) => bestWeapon(fight, unit, enemy, isQuick));
    },
  },
};

/** It fires at whoever is nearest; between equals, at an enemy. */
function lashOut(self: Self): void {
  const { fight, unit } = self;
  const shots = [...enemiesOf(fight, unit), ...alliesOf(fight, unit)].flatMap((target) => {
    const weapon = bestWeapon(fight, unit, target, isQuick);
    return weapon ? [{ target, weapon }] : [];
  });
  const shot = best(shots, ({ target }) => -distance(unit, target));
  if (!shot) return;
  announce(self);
  shoot(fight, shot.weapon, shot.target);
}

function wrestleForControl(self: Self): void {
  const { fight, unit } = self;
  if (isHelpless(unit)) return;
  if (passes(fight, unit, 'systems', 'unshackled')) grantActions(fight, unit);
  else lashOut(self);
}

const OFF_THE_LEASH = 'off-the-leash';

const offTheLeash: Effect = {
  actions: [
    {
      id: OFF_THE_LEASH,
      cost: 'protocol',
      limit: 'mission',
      relevant: ({ unit }) => unit.kind === 'mech',
      worth: (self) => (enemyWithin(self, 6) ? 4 : 0),
      perform(self) {
        addStatus(self.fight, self.unit, OFF_THE_LEASH, { ends: 'round', lasts: 2 });
        wrestleForControl(self);
      },
    },
  ],
  marks: {
    [OFF_THE_LEASH]: {
      name: 'Off the Leash',
      text: 'A Systems check each turn: one more short action on a pass, or its AI attacks the nearest unit.',
      own: { turnStart: wrestleForControl },
    },
  },
};

export const technophile: Catalogue = {
  'skill:technophile.1': secondOpinion,
  'skill:technophile.2': youHaveControl,
  'skill:technophile.3': offTheLeash,
};
