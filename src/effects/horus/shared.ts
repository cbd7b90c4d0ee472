import { best } from '../../basics/lists.ts';
import { profileFault, reaches, weaponProfile } from '../../battle/attack/profile.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Profile, Strike } from '../../battle/hooks.ts';
import { teleport } from '../../battle/placing.ts';
import { hasRoom } from '../../battle/roster.ts';
import { has, isActive, isHelpless, type Unit } from '../../battle/unit.ts';
import { cellsWithin } from '../../board/board.ts';
import { type Cell, distance, offset, spanOf, spot } from '../../board/cell.ts';

/** The free cell adjacent to `host` that is nearest to `wanted`. */
export function cellBeside(fight: Fight, unit: Unit, host: Unit, wanted = unit.at): Cell | undefined {
  const cells = cellsWithin(fight.board, host, spanOf(unit.size)).filter(
    (at) => distance({ at, size: unit.size }, host) === 1 && hasRoom(fight, unit, at, unit.side),
  );
  return best(cells, (at) => -offset(spot(at), spot(wanted)).reduce((far, part) => far + part * part, 0));
}

export function teleportBeside(fight: Fight, unit: Unit, host: Unit): void {
  const at = cellBeside(fight, unit, host);
  if (at !== undefined && distance(unit, host) > 1) teleport(fight, unit, at);
}

/** This effect's own weapon, if it could be fired at the target now. */
export function trainedOn({ fight, unit, gear }: Self, target: Unit): Profile | undefined {
  if (!gear || !isActive(target) || isHelpless(unit) || has(unit, 'hidden')) return undefined;
  const profile = weaponProfile(fight, unit, gear);
  return !profileFault(profile) && reaches(fight, profile, target) ? profile : undefined;
}

/** The hooks by which a unit stands up for others: an enemy has attacked somebody on its side. */
export const whenSideAttacked = (respond: (self: Self, strike: Strike) => void): Effect => ({
  any: {
    attacked(self, strike) {
      const { side } = self.unit;
      if (strike.target.side !== side || strike.unit.side === side) return;
      if (isActive(self.unit) && isActive(strike.unit) && !isHelpless(self.unit)) respond(self, strike);
    },
  },
});
