import { best } from '../basics/lists.ts';
import { scanUnit } from '../battle/actions/electronics.ts';
import type { Fight } from '../battle/fight.ts';
import { setCondition, weaponsOf } from '../battle/gear.ts';
import { occupant } from '../battle/roster.ts';
import { addStatus } from '../battle/status.ts';
import { setTerrain } from '../battle/terrain.ts';
import { terrainAt } from '../board/board.ts';
import { spanOf, spot } from '../board/cell.ts';
import type { Edge } from '../content/vocabulary.ts';
import type { Side } from '../dice/table.ts';
import { fightersOf } from '../effects/objectives/kit.ts';

const impair = (side: Side) => (fight: Fight) => {
  // It outlasts the first round, in which the sides are often still out of range.
  for (const unit of fightersOf(fight, side)) addStatus(fight, unit, 'impaired', { lasts: 1 });
};

/** The edges that act on a battle once it is laid out. The rest shape it as it is laid. */
export const OPENING_EDGES: Partial<Record<Edge, (fight: Fight) => void>> = {
  surprise: impair('enemy'),
  ambushed: impair('squad'),
  marked(fight) {
    for (const unit of fightersOf(fight, 'enemy')) {
      scanUnit(fight, unit);
      addStatus(fight, unit, 'locked-on');
    }
  },
  sabotaged(fight) {
    const strongest = best(fightersOf(fight, 'enemy'), (unit) => unit.stats.hp);
    const gun = strongest && weaponsOf(strongest)[0];
    if (gun) setCondition(fight, strongest, gun, 'disabled');
  },
  // A dragged-up wreck is heavy cover that can be climbed, so it never shuts a mech in.
  'dug-in'(fight) {
    for (const unit of fightersOf(fight, 'squad')) {
      const ahead = unit.at + spanOf(unit.size);
      if (terrainAt(fight.board, ahead).cost === 1 && !occupant(fight, spot(ahead)))
        setTerrain(fight, ahead, 'w');
    }
  },
};
