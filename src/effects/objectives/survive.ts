import { unique } from '../../basics/lists.ts';
import { dealDice } from '../../battle/damage.ts';
import { placeMarker } from '../../battle/markers.ts';
import { updateObjective } from '../../battle/outcome.ts';
import { unitsIn } from '../../battle/roster.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { cellsWithin } from '../../board/board.ts';
import { progress, tell, troopsOf } from './kit.ts';

/** Shells follow the squad, hidden or not, so that it cannot sit the battle out in one corner. */
export const survive: ObjectiveRule = {
  outlast: true,
  hooks: {
    roundStart(fight) {
      const cells = unique(troopsOf(fight, 'squad').flatMap((unit) => cellsWithin(fight.board, unit, 1)));
      const spotter = fight.battle.units.find((unit) => unit.side === 'enemy');
      if (spotter) placeMarker(fight, spotter, 'incoming', cells, 0);
      updateObjective(fight, { cells });
    },
    roundEnd(fight) {
      tell(fight, 'The shells come down on the marked ground.');
      dealDice(fight, unitsIn(fight, fight.battle.objective.cells), '2d6', { type: 'explosive' });
      if (troopsOf(fight, 'squad').length) progress(fight, []);
    },
  },
};
