import { checkChance, passes } from '../../battle/checks.ts';
import type { Action, Self } from '../../battle/effect.ts';
import { touches } from '../../battle/markers.ts';
import { keeper, recall, tally } from '../../battle/memory.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import { drive, fail, progress, subjectOf, TAKING_TIME, troopsNear, UNTOUCHABLE } from './kit.ts';

function wagonBeside({ fight, unit }: Self) {
  const wagon = subjectOf(fight);
  return wagon && unit.side === 'squad' && !unit.owner && distance(unit, wagon) <= 1 ? wagon : undefined;
}

/** A unit tries quickly or slowly in a turn, and not both. */
const atDoor = (purpose: 'objective' | 'unhurried') =>
  ({
    relevant: (self) => wagonBeside(self) !== undefined,
    blocked(self) {
      const wagon = wagonBeside(self);
      if (!wagon || !has(wagon, 'halted')) return 'end a round beside it to halt it';
      const other = purpose === 'objective' ? 'unhurried' : 'objective';
      return recall(keeper(self.fight, self.unit, 'door'), 'turn', other)
        ? 'it has tried a door this turn'
        : undefined;
    },
    chance: ({ fight, unit }) => checkChance(fight, unit, 'hull', purpose),
    perform({ fight, unit }) {
      tally(keeper(fight, unit, 'door'), 'turn', purpose);
      if (passes(fight, unit, 'hull', purpose)) progress(fight);
    },
  }) satisfies Partial<Action>;

/** A chase: the objective's unit is the prison wagon, and its cell is the wagon's way out. */
export const rescue: ObjectiveRule = {
  actions: [
    {
      id: 'free',
      name: 'Tear Open a Door',
      text: 'An interaction: pass a Hull check to free those behind one door of the halted wagon.',
      cost: 'interact',
      worth: () => 20,
      ...atDoor('objective'),
    },
    {
      id: 'prise',
      name: 'Skill Check: Prise It Open',
      text: 'A long action, in place of the interaction: pass a Hull check, at +2 Accuracy for taking your time, to open one door.',
      cost: 'long',
      worth: () => 14,
      ...atDoor('unhurried'),
    },
  ],
  hooks: {
    ...UNTOUCHABLE,
    ...TAKING_TIME,
    roundEnd(fight) {
      const wagon = subjectOf(fight);
      const [exit] = fight.battle.objective.cells;
      if (!wagon || exit === undefined) return;
      if (troopsNear(fight, 'squad', wagon).length) addStatus(fight, wagon, 'halted', { ends: 'battle' });
      else if (touches(wagon, [exit])) fail(fight, `${wagon.name} has got away.`);
      else {
        endStatus(fight, wagon, 'halted');
        drive(fight, wagon, exit, wagon.stats.speed);
      }
    },
  },
};
