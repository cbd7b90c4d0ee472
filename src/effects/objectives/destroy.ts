import type { Fight } from '../../battle/fight.ts';
import { keeper, recall, remember } from '../../battle/memory.ts';
import { updateObjective } from '../../battle/outcome.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import type { Unit } from '../../battle/unit.ts';

/** A structure comes down a section at a time, so that no single volley settles the battle. */
const SECTIONS = 3;

const isStructure = (fight: Fight, unit: Unit) =>
  unit.kind === 'object' && fight.battle.objective.units.includes(unit.id);
const battered = (fight: Fight, unit: Unit) => keeper(fight, unit, 'battered');

export const destroy: ObjectiveRule = {
  hooks: {
    resist(fight, harm) {
      const { target } = harm;
      if (!isStructure(fight, target)) return;
      const left = Math.ceil(target.stats.hp / SECTIONS) - recall(battered(fight, target), 'round');
      harm.cap = Math.min(harm.cap, Math.max(0, left));
    },
    harmed(fight, { target, dealt }) {
      const count = battered(fight, target);
      if (isStructure(fight, target)) remember(count, 'round', recall(count, 'round') + dealt);
    },
    fell(fight, { target }) {
      const { units, done } = fight.battle.objective;
      if (units.includes(target.id))
        updateObjective(fight, { done: done + 1, units: units.filter((id) => id !== target.id) });
    },
  },
};
