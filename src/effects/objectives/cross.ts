import { reveal } from '../../battle/hiding.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { allCells, type Board } from '../../board/board.ts';
import { footprint, xOf } from '../../board/cell.ts';
import { progress, tell, troopsNear, troopsOf } from './kit.ts';

const FIRST_COLUMN = 4;
const FAR_MARGIN = 3;

/** The cells of one of the lines that divide a map evenly, counting from 1. */
export function lineAcross(board: Board, line: number, lines: number) {
  const x = FIRST_COLUMN + Math.round(((board.width - FAR_MARGIN - FIRST_COLUMN) * line) / lines);
  return allCells(board).filter((cell) => xOf(cell) === x);
}

/** The squad goes over by bounds, a line a round, and nobody with an enemy beside them counts. */
export const cross: ObjectiveRule = {
  hooks: {
    roundEnd(fight) {
      const { cells, done, needed } = fight.battle.objective;
      const squad = troopsOf(fight, 'squad');
      const over = squad.filter((unit) => footprint(unit).some((cell) => xOf(cell) >= xOf(cells[0] ?? 0)));
      const clear = over.filter((unit) => !troopsNear(fight, 'enemy', unit).length);
      for (const unit of over) for (const enemy of troopsNear(fight, 'enemy', unit)) reveal(fight, enemy);
      if (clear.length * 2 > squad.length) progress(fight, lineAcross(fight.board, done + 2, needed));
      else if (over.length * 2 > squad.length) tell(fight, 'The squad is over the line, but pinned there.');
    },
  },
};
