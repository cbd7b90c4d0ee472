import { reveal } from '../../battle/hiding.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { isActive } from '../../battle/unit.ts';
import { distance, spot } from '../../board/cell.ts';
import { drive, fail, progress, subjectOf, tell, troopsNear } from './kit.ts';

export const ESCORT_RANGE = 3;
/** Enough for a leg of the route and a detour round whatever has been wrecked on it. */
const LONGEST_LEG = 16;

/** The objective's cells are the stops that the convoy has still to make, in order. */
export const escort: ObjectiveRule = {
  hooks: {
    fell(fight, { target }) {
      if (target === subjectOf(fight)) fail(fight, `${target.name} is lost.`);
    },
    roundEnd(fight) {
      const convoy = subjectOf(fight);
      const [stop, ...later] = fight.battle.objective.cells;
      if (!convoy || !isActive(convoy) || stop === undefined) return;
      const raiders = troopsNear(fight, 'enemy', convoy);
      const guards = troopsNear(fight, 'squad', convoy, ESCORT_RANGE);
      for (const raider of raiders) reveal(fight, raider);
      if (guards.length <= raiders.length) {
        tell(
          fight,
          `${convoy.name} waits ${guards.length ? 'for the enemy to be driven off' : 'for an escort'}.`,
        );
        return;
      }
      drive(fight, convoy, stop, LONGEST_LEG);
      if (isActive(convoy) && distance(convoy, spot(stop)) <= 2) progress(fight, later);
    },
  },
};
