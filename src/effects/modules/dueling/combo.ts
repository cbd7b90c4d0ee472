import { best } from '../../../basics/lists.ts';
import { aim } from '../../../battle/attack/aim.ts';
import { expectedDamage } from '../../../battle/attack/shoot.ts';
import type { Action, Mark, Self } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { gaitOf, moveLeft, reachOf, rooted, travel } from '../../../battle/movement.ts';
import { actionsFor } from '../../../battle/price.ts';
import { addStatus } from '../../../battle/status.ts';
import { grantActions, grantMove, turnOf } from '../../../battle/turn.ts';
import type { Unit } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import { readyWeapons } from '../shared/weapons.ts';
import { succeeds } from './dice.ts';
import {
  averageOf,
  type Duel,
  duelChance,
  duelingOf,
  handOf,
  isClose,
  MOVE_HEAT,
  moveFault,
  OFF_BALANCE,
  oddsOf,
  opponent,
  rollDuel,
} from './duel.ts';

const OVERREACHED = 'overreached';
/** For bots, in HP. */
export const ACTION_WORTH = 3;

export function loseRound(fight: Fight, unit: Unit): void {
  const turn = turnOf(fight, unit);
  if (turn) turn.actions = 0;
  addStatus(fight, unit, OVERREACHED, { ends: 'round', cause: 'dueling' });
}

export const COMBO_MARKS: Record<string, Mark> = {
  [OFF_BALANCE]: {
    name: 'Off Balance',
    text: '-1 on Agility checks and dueling rolls for the rest of this turn.',
    own: {
      check(_, check) {
        if (check.stat === 'agility') check.bonus--;
      },
    },
  },
  [OVERREACHED]: {
    name: 'Overreached',
    text: 'No actions or reactions for the rest of this round. It may still move.',
    own: {
      price({ name }, price) {
        if (actionsFor(price.cost) || price.action === 'overcharge') price.blocked = name;
      },
      reaction(_, reaction) {
        reaction.barred = true;
      },
    },
  },
};

const comboOn = ({ fight, unit }: Self, target: Unit): Duel => ({
  name: 'Combo',
  unit,
  hand: handOf(fight, unit, 'creativity'),
  against: opponent(fight, target, target.abilities.includes('template:elite') ? 1 : 0),
  needs: 2,
});

/** As near as the ground allows, by a way no more than twice the straight one. It goes no further this turn. */
function closeWith({ fight, unit }: Self, target: Unit): void {
  const gap = distance(unit, target);
  if (gap > 1 && !rooted(unit)) {
    const { gait, paths, cells } = reachOf(fight, gaitOf(fight, unit), gap * 2);
    const cell = best([unit.at, ...cells], (at) => -distance({ at, size: unit.size }, target));
    if (cell !== undefined && cell !== unit.at) travel(fight, gait, paths.to(cell));
  }
  grantMove(fight, unit, -moveLeft(fight, unit));
}

export const combo: Action = {
  id: 'combo',
  name: 'Combo',
  text: 'Beat a close enemy by 2 with Creativity to close with it and gain two actions there. Failure wastes the action, and a fumble the round.',
  cost: 'short',
  heat: MOVE_HEAT,
  target: { kind: 'enemy' },
  relevant: ({ fight, unit }) => duelingOf(fight, unit) >= 1,
  blocked: ({ fight, unit }) => moveFault(fight, unit),
  allows: (self, { target }) =>
    distance(self.unit, target) <= 1 ||
    readyWeapons(self.fight, self.unit).some((profile) => isClose(profile, target)),
  options: (self, target) => [
    {
      id: '',
      get label() {
        return oddsOf(comboOn(self, target));
      },
    },
  ],
  chance: (self, { target }) => duelChance(comboOn(self, target)),
  worth(self, { target }) {
    const duel = comboOn(self, target);
    const blows = readyWeapons(self.fight, self.unit).map((weapon) =>
      expectedDamage(self.fight, [aim(self.fight, weapon, target)]),
    );
    const each = Math.max(ACTION_WORTH * 0.3, ...blows);
    return averageOf(duel, (result) => (succeeds(result, duel.needs) ? 2 * each : result.fumble ? -each : 0));
  },
  perform(self, { target }) {
    const { fight, unit } = self;
    const duel = comboOn(self, target);
    const result = rollDuel(fight, duel);
    addStatus(fight, unit, OFF_BALANCE, { lasts: 0 });
    if (result.fumble) loseRound(fight, unit);
    if (!succeeds(result, duel.needs)) return;
    closeWith(self, target);
    grantActions(fight, unit, 2);
  },
};
