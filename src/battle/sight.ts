import type { Body } from '../board/cell.ts';
import { inSight } from '../board/sight.ts';
import type { Fight } from './fight.ts';

/** Line of sight, past whatever the rules in play let block it. */
export const sees = (fight: Fight, viewer: Body, target: Body) =>
  fight.rules.parts.sees?.(fight, viewer, target) ?? inSight(fight.board, viewer, target);
