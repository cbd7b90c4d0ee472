import { updateObjective } from '../../battle/outcome.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';

export const destroy: ObjectiveRule = {
  hooks: {
    fell(fight, { target }) {
      const { units, done } = fight.battle.objective;
      if (units.includes(target.id))
        updateObjective(fight, { done: done + 1, units: units.filter((id) => id !== target.id) });
    },
  },
};
