import { checkChance, passes } from '../../battle/checks.ts';
import type { Self } from '../../battle/effect.ts';
import { touches } from '../../battle/markers.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import { drive, fail, progress, subjectOf, troopsNear, UNTOUCHABLE } from './kit.ts';

function wagonBeside({ fight, unit }: Self) {
  const wagon = subjectOf(fight);
  return wagon && unit.side === 'squad' && !unit.owner && distance(unit, wagon) <= 1 ? wagon : undefined;
}

/** A chase: the objective's unit is the prison wagon, and its cell is the wagon's way out. */
export const rescue: ObjectiveRule = {
  actions: [
    {
      id: 'free',
      name: 'Tear Open a Door',
      text: 'An interaction: pass a Hull check to free those behind one door of the halted wagon.',
      cost: 'interact',
      relevant: (self) => wagonBeside(self) !== undefined,
      blocked(self) {
        const wagon = wagonBeside(self);
        return wagon && has(wagon, 'halted') ? undefined : 'end a round beside it to halt it';
      },
      worth: () => 20,
      chance: ({ fight, unit }) => checkChance(fight, unit, 'hull', 'objective'),
      perform({ fight, unit }) {
        if (passes(fight, unit, 'hull', 'objective')) progress(fight);
      },
    },
  ],
  hooks: {
    ...UNTOUCHABLE,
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
