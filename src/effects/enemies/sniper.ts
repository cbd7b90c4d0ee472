import type { Effect, Self } from '../../battle/effect.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, takesTurns, type Unit } from '../../battle/unit.ts';
import { coverBetween } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy, markedBy } from '../common/phrases.ts';

const isExposed = ({ fight, unit }: Self, target: Unit) => coverBetween(fight.board, unit, target) < 2;

/** Two marks, so that the target always has a turn in which to answer, whatever the order of play. */
const rangingScope: Effect = {
  actions: [
    {
      id: 'draw-a-bead',
      name: 'Draw a Bead',
      cost: 'short',
      limit: 'turn',
      target: { kind: 'enemy', range: 14 },
      allows: (_, { target }) => takesTurns(target) && !has(target, 'sighted') && !has(target, 'zeroed-in'),
      perform: ({ fight, unit }, { target }) => void addStatus(fight, target, 'sighted', { by: unit }),
      worth: (self, { target }) => (isExposed(self, target) ? 3 : 2),
    },
  ],
  any: {
    turnEnd(self, { unit: target }) {
      const { fight, unit } = self;
      if (markedBy(self, target, 'sighted') && isExposed(self, target) && !has(target, 'hidden'))
        addStatus(fight, target, 'zeroed-in', { by: unit, clock: unit });
    },
  },
  own: {
    aim(self, attack) {
      if (attack.profile.kind !== 'ranged' || !markedBy(self, attack.target, 'zeroed-in')) return;
      accuracy(self, attack, 1);
      attack.extra.push('2d6');
    },
    attacked(self, { target, profile }) {
      if (profile.kind === 'ranged' && markedBy(self, target, 'zeroed-in'))
        endStatus(self.fight, target, 'zeroed-in');
    },
  },
  marks: {
    sighted: {
      name: 'Sighted',
      text: "A sniper is taking aim. End this unit's turn behind heavy cover or out of its sight, or be Zeroed In.",
      harmful: true,
    },
    'zeroed-in': {
      name: 'Zeroed In',
      text: "Until the sniper's next turn ends, its next shot at this unit has +1 Accuracy and 2d6 more damage.",
      harmful: true,
    },
  },
};

export const sniper: Catalogue = { 'system:ranging-scope': rangingScope };
