import { overwatch } from '../../../battle/attack/overwatch.ts';
import type { Effect } from '../../../battle/effect.ts';
import { distance } from '../../../board/cell.ts';
import type { Catalogue } from '../../catalogue.ts';

const CLOSE = 3;

const holdTheDoor: Effect = {
  any: {
    stepped({ fight, unit }, { unit: mover, from, provokes }) {
      const entered =
        distance(unit, mover) <= CLOSE && distance(unit, { at: from, size: mover.size }) > CLOSE;
      if (provokes && entered) overwatch(fight, unit, mover, ({ weapon }) => weapon === 'close-quarters');
    },
  },
};

/** Ranks I and II are written as data. */
export const vanguard: Catalogue = { 'skill:vanguard.3': holdTheDoor };
