import { bestWeapon, expectedDamage, planShot } from '../../../battle/attack/shoot.ts';
import { tableDie } from '../../../battle/checks.ts';
import { isSerious, reduced } from '../../../battle/damage.ts';
import type { Effect, Order, Self } from '../../../battle/effect.ts';
import { react } from '../../../battle/reactions.ts';
import { enemiesOf } from '../../../battle/roster.ts';
import { statsOf } from '../../../battle/stats.ts';
import { addStatus, endStatus } from '../../../battle/status.ts';
import { interject } from '../../../battle/turn.ts';
import { has, isHelpless, takesTurns } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import type { Catalogue } from '../../catalogue.ts';
import { counter } from '../../common/counter.ts';
import { accuracy } from '../../common/phrases.ts';

const DICE = 'command-dice';
const ORDERED = 'under-orders';
const DICE_A_BATTLE = 3;
const commandDice = counter(DICE);

const anOrder = (dice: number) =>
  ({
    cost: 'free',
    limit: 'turn',
    target: { kind: 'ally', range: 'sensors', blind: true },
    blocked: (self: Self) => (commandDice.held(self.unit) < dice ? 'too few command dice' : undefined),
  }) as const;

/** The most damage that the ally can expect from one shot where it stands. */
function bestShot({ fight }: Self, { target }: Order): number {
  const shots = enemiesOf(fight, target).map((enemy) => {
    const weapon = bestWeapon(fight, target, enemy, ({ size }) => size !== 'superheavy');
    return weapon ? expectedDamage(fight, planShot(fight, weapon, enemy)) : 0;
  });
  return Math.max(0, ...shots);
}

const carriedOut = ({ fight, unit }: Self) => endStatus(fight, unit, ORDERED);

const wordOfCommand: Effect = {
  own: { battleStart: (self) => commandDice.set(self, DICE_A_BATTLE) },
  actions: [
    {
      id: 'word-of-command',
      ...anOrder(1),
      allows: (_, { target }) => target.kind !== 'object' && !has(target, ORDERED),
      worth: (self, order) => bestShot(self, order) * 0.25,
      perform(self, { target }) {
        commandDice.add(self, -1);
        addStatus(self.fight, target, ORDERED, { by: self.unit, ends: 'battle' });
      },
    },
  ],
  marks: {
    [DICE]: { name: 'Command Dice', text: 'The command dice left to spend in this battle.' },
    [ORDERED]: {
      name: 'Under Orders',
      text: '+1 Accuracy on its next attack or check.',
      own: {
        aim: (self, attack) => !attack.followUp && accuracy(self, attack, 1),
        check: (self, check) => accuracy(self, check, 1),
        attacked: carriedOut,
        rolling: (self, { check }) => check && carriedOut(self),
      },
    },
  },
};

const getDown: Effect = {
  any: {
    harming(self, harm) {
      const { fight, unit, name } = self;
      const { target } = harm;
      if (target === unit || target.side !== unit.side || target.kind === 'drone') return;
      if (
        !commandDice.held(self.unit) ||
        !isSerious(harm) ||
        distance(unit, target) > statsOf(fight, unit).sensors
      )
        return;
      const text = `${target.name} (${target.hp} HP) is about to take ${reduced(harm)}. Spend one of ${unit.name}'s command dice to take 1d6 off?`;
      if (!react(fight, unit, { kind: 'get-down', name, text, target: harm.unit })) return;
      commandDice.add(self, -1);
      harm.less += tableDie(fight, unit, 'command die');
    },
  },
};

const onMyMark: Effect = {
  actions: [
    {
      id: 'on-my-mark',
      ...anOrder(2),
      // An ally whose own turn is on hold cannot be given another.
      relevant: ({ fight }) => !fight.battle.turn?.resumes,
      allows: (_, { target }) => takesTurns(target) && !isHelpless(target),
      worth: (self, order) => bestShot(self, order) - 1.5,
      perform(self, { target }) {
        commandDice.add(self, -2);
        interject(self.fight, target, { actions: 1 });
      },
    },
  ],
};

export const leader: Catalogue = {
  'skill:leader.1': wordOfCommand,
  'skill:leader.2': getDown,
  'skill:leader.3': onMyMark,
};
