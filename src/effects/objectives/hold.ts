import { reveal } from '../../battle/hiding.ts';
import { touches } from '../../battle/markers.ts';
import { updateObjective } from '../../battle/outcome.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { takesTurns } from '../../battle/unit.ts';

/** A round counts when it ends with more of the squad than of the enemy on the ground to be held. */
export const hold: ObjectiveRule = {
  standing: 'contested',
  hooks: {
    roundEnd(fight) {
      const { objective, units } = fight.battle;
      const present = units.filter((unit) => takesTurns(unit) && touches(unit, objective.cells));
      const ours = present.filter((unit) => unit.side === 'squad').length;
      if (ours * 2 > present.length) updateObjective(fight, { done: objective.done + 1 });
      else if (ours) {
        for (const unit of present) if (unit.side === 'enemy') reveal(fight, unit);
        fight.emit({ type: 'note', text: 'The ground is contested: this round does not count.' });
      }
    },
  },
};
