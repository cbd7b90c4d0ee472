import { sum } from '../../../basics/lists.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { recall, tally } from '../../../battle/memory.ts';
import { gaitOf, reachOf, rooted, travel } from '../../../battle/movement.ts';
import { enemiesOf, within } from '../../../battle/roster.ts';
import { addStatus, endStatus } from '../../../battle/status.ts';
import { turnOf } from '../../../battle/turn.ts';
import { has, takesTurns } from '../../../battle/unit.ts';
import { type Cell, distance } from '../../../board/cell.ts';
import { coverBetween } from '../../../board/sight.ts';
import type { Catalogue } from '../../catalogue.ts';
import { announce } from '../../common/phrases.ts';

const WEAVING = 'weaving';
const WEAVING_RUN = 3;

function weave({ fight, unit }: Self): void {
  if (!has(unit, WEAVING)) addStatus(fight, unit, WEAVING, { ends: 'battle' });
}

const duckAndWeave: Effect = {
  own: {
    battleStart: weave,
    turnStart: weave,
    moved(self, { how, path }) {
      if ((how === 'walk' || how === 'boost') && path.length >= WEAVING_RUN) weave(self);
    },
    fired: ({ fight, unit }) => endStatus(fight, unit, WEAVING),
  },
  against: {
    aim({ unit }, attack) {
      if (has(unit, WEAVING) && !has(unit, 'flying')) attack.cover ||= 1;
    },
  },
  marks: { [WEAVING]: { name: 'Weaving', text: 'On the ground it has light cover, until it attacks.' } },
};

const stepReach = ({ fight, unit }: Self) => reachOf(fight, { ...gaitOf(fight, unit), provokes: false }, 2);

/** How open the unit would be to the enemies near it, standing there. */
function exposure({ fight, unit }: Self, at: Cell): number {
  const body = { at, size: unit.size };
  return sum(within(enemiesOf(fight, unit).filter(takesTurns), unit, 10), (enemy) =>
    distance(enemy, body) <= 1 ? 1 : -Math.min(2, coverBetween(fight.board, enemy, body)),
  );
}

const sidestep: Effect = {
  own: { fired: (self) => tally(self, 'turn') },
  actions: [
    {
      id: 'sidestep',
      cost: 'move',
      limit: 'turn',
      undoable: true,
      target: { kind: 'cell', cells: (self) => stepReach(self).cells },
      blocked: (self) =>
        rooted(self.unit) ??
        (recall(self, 'turn') || turnOf(self.fight, self.unit)?.actions
          ? undefined
          : 'it goes with an attack'),
      worth: (self, { cell }) =>
        turnOf(self.fight, self.unit)?.actions
          ? 0
          : (exposure(self, self.unit.at) - exposure(self, cell)) * 0.4,
      perform(self, { cell }) {
        const { gait, paths } = stepReach(self);
        travel(self.fight, gait, paths.to(cell));
      },
    },
  ],
};

const neverThere: Effect = {
  against: {
    aim(self, attack) {
      if (attack.reaction && !recall(self, 'round')) attack.sure = 'miss';
    },
    attacked(self, { reaction }) {
      if (reaction && tally(self, 'round') === 1) announce(self);
    },
  },
};

export const skirmisher: Catalogue = {
  'skill:skirmisher.1': duckAndWeave,
  'skill:skirmisher.2': sidestep,
  'skill:skirmisher.3': neverThere,
};
