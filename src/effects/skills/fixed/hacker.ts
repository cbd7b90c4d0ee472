import { lookUp } from '../../../basics/lists.ts';
import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { hurtGear, isWorking } from '../../../battle/gear.ts';
import { addHeat } from '../../../battle/heat.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { enemiesOf, within } from '../../../battle/roster.ts';
import { addStatus } from '../../../battle/status.ts';
import { isActive } from '../../../battle/unit.ts';
import { heatCost, statusCost } from '../../../battle/worth.ts';
import { CORE_COMPONENTS } from '../../../mech/machine.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy, announce } from '../../common/phrases.ts';
import { isTwentyPlus, untilNextTurn } from './common.ts';

const invadedPiece = ({ action, target, mode }: Attack) =>
  action === 'invade' ? gearPicked(target, mode) : undefined;

const snowCrash: Effect = {
  own: {
    hit(self, strike) {
      const piece = invadedPiece(strike);
      if (piece?.kind !== 'system' || piece.condition !== 'disabled') return;
      if (!isTwentyPlus(strike) || !isActive(strike.target)) return;
      announce(self);
      hurtGear(self.fight, strike.target, piece, self.unit);
    },
  },
};

/** It costs nothing until an Invasion is made, so a bot wants it whenever it could bear the heat of one. */
function protocolWorth({ fight, unit }: Self): number {
  const inRange = within(enemiesOf(fight, unit), unit, unit.stats.sensors).length > 0;
  return inRange ? 2 - heatCost(unit, 4) : 0;
}

const minotaurProtocol: Effect = {
  actions: [
    {
      id: 'minotaur-protocol',
      cost: 'protocol',
      relevant: ({ unit }) => unit.kind === 'mech',
      perform: ({ fight, unit }) => void addStatus(fight, unit, 'minotaur-protocol', untilNextTurn(unit)),
      worth: protocolWorth,
    },
  ],
  marks: {
    'minotaur-protocol': {
      name: 'MINOTAUR Protocol',
      text: 'Its Invasions have +1 Accuracy, and each gives it 1d6 heat.',
      own: {
        aim: (self, attack) => attack.action === 'invade' && accuracy(self, attack, 1),
        attacked({ fight, unit }, { action }) {
          if (action === 'invade') addHeat(fight, unit, fight.dice.roll('1d6'));
        },
      },
    },
  },
};

const safeCracker: Effect = {
  own: {
    modes(_, { action, target, options }) {
      if (action !== 'invade') return;
      const components = target.gear.filter((gear) => gear.kind === 'core' && isWorking(gear));
      options.push(...components.map((gear) => gearOption(gear, 'Disable its')));
    },
    aim({ fight }, attack) {
      const piece = invadedPiece(attack);
      const status = piece?.kind === 'core' && lookUp(CORE_COMPONENTS, piece.id);
      if (status) attack.worth += statusCost(fight, attack.target, status);
    },
  },
};

export const hacker: Catalogue = {
  'skill:hacker.1': snowCrash,
  'skill:hacker.2': minotaurProtocol,
  'skill:hacker.3': safeCracker,
};
