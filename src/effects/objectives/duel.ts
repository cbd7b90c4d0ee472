import type { Fight } from '../../battle/fight.ts';
import { updateObjective } from '../../battle/outcome.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { addStatus } from '../../battle/status.ts';
import type { Unit } from '../../battle/unit.ts';
import { fail, progress, subjectOf, tell, troopsOf } from './kit.ts';

function yields(fight: Fight, { target }: { target: Unit }): void {
  if (target === subjectOf(fight)) progress(fight);
  else if (fight.battle.objective.units.includes(target.id)) fail(fight, `${target.name} has lost the duel.`);
}

/** The objective's units are the champion and then, once one has answered, the challenger. */
export const duel: ObjectiveRule = {
  hooks: {
    fell: yields,
    vacated: yields,
    attacking(fight, { unit, target }) {
      const { units } = fight.battle.objective;
      if (units.length > 1 || target !== subjectOf(fight) || !troopsOf(fight, 'squad').includes(unit)) return;
      tell(fight, `${unit.name} takes up the challenge.`);
      for (const duellist of [unit, target]) addStatus(fight, duellist, 'duelling', { ends: 'battle' });
      updateObjective(fight, { units: [target.id, unit.id] });
    },
    resist(fight, harm) {
      const { units } = fight.battle.objective;
      const meddles = units.length > 1 && harm.unit && !units.includes(harm.unit.id);
      if (meddles && units.includes(harm.target.id)) harm.halvings++;
    },
  },
};
