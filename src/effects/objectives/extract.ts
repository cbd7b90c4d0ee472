import { best } from '../../basics/lists.ts';
import type { Fight } from '../../battle/fight.ts';
import { touches } from '../../battle/markers.ts';
import { keeper, recall, tally } from '../../battle/memory.ts';
import { updateObjective } from '../../battle/outcome.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import type { Unit } from '../../battle/unit.ts';
import { allCells } from '../../board/board.ts';
import { distance, spot } from '../../board/cell.ts';
import { canStand } from '../../board/paths.ts';
import type { Side } from '../../dice/table.ts';
import { progress, subjectOf, tell, troopsNear } from './kit.ts';

/** The steps of the job, after which it only has to be got home. */
const LOOSE = 1;
const CARRIED = 2;

/** The load is left on the nearest firm ground, for another to pick up. */
function drop(fight: Fight, { target }: { target: Unit }): void {
  if (target !== subjectOf(fight)) return;
  const firm = allCells(fight.board).filter((cell) => canStand(fight.board, { size: 1 }, cell));
  const cell = best(firm, (at) => -distance(target, spot(at))) ?? target.at;
  endStatus(fight, target, 'laden');
  tell(fight, `${target.name} has dropped the load.`);
  updateObjective(fight, { cells: [cell], units: [], done: LOOSE });
}

/** The objective's cells are where the load lies or, while its unit is carrying it, the way home. */
export const extract: ObjectiveRule = {
  actions: [
    {
      id: 'lift',
      name: 'Take Up the Load',
      text: 'An interaction: carry it from now on. You cannot Boost with it.',
      cost: 'interact',
      relevant({ fight, unit }) {
        const { cells, done } = fight.battle.objective;
        const beside = cells.some((cell) => distance(unit, spot(cell)) <= 1);
        return unit.side === 'squad' && !unit.owner && done === LOOSE && beside;
      },
      worth: () => 20,
      perform({ fight, unit }) {
        tally(keeper(fight, unit, 'lifted'), 'round');
        addStatus(fight, unit, 'laden', { ends: 'battle' });
        updateObjective(fight, { cells: fight.battle.objective.home ?? [], units: [unit.id], done: CARRIED });
      },
    },
  ],
  hooks: {
    fell: drop,
    vacated: drop,
    price(fight, price) {
      if (price.action === 'boost' && price.unit === subjectOf(fight)) price.blocked = 'carrying the load';
    },
    turnEnd(fight, { unit }) {
      if (unit !== subjectOf(fight) || recall(keeper(fight, unit, 'lifted'), 'round')) return;
      if (touches(unit, fight.battle.objective.cells)) progress(fight);
    },
    roundEnd(fight) {
      const { cells, done } = fight.battle.objective;
      const hands = (side: Side) => cells.flatMap((cell) => troopsNear(fight, side, spot(cell))).length;
      if (done || hands('squad') <= hands('enemy')) return;
      tell(fight, 'The load is loose, and can be taken up.');
      progress(fight);
    },
  },
};
