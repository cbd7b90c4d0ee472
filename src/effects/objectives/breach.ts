import { checkChance, passes } from '../../battle/checks.ts';
import type { Self } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { keeper, recall, tally } from '../../battle/memory.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import { progress, subjectOf, tell, UNTOUCHABLE } from './kit.ts';

const gateOf = (fight: Fight) => fight.unit(fight.battle.objective.units[0] ?? '');
const tries = (fight: Fight) => keeper(fight, gateOf(fight), 'smother');
const atGate = ({ fight, unit }: Self) => distance(unit, gateOf(fight)) <= 1;

/** Once it is set the charge works alone, so the fight is over who can get at it. */
export const breach: ObjectiveRule = {
  actions: [
    {
      id: 'charge',
      name: 'Set the Charge',
      text: 'An interaction: it burns a step deeper at the end of each round, until it is smothered.',
      cost: 'interact',
      relevant: (self) => self.unit.side === 'squad' && atGate(self) && !has(gateOf(self.fight), 'charged'),
      worth: () => 20,
      perform: ({ fight }) => void addStatus(fight, gateOf(fight), 'charged', { ends: 'battle' }),
    },
    {
      id: 'smother',
      name: 'Smother the Charge',
      text: 'An interaction: pass an Engineering check to put it out. The side has one try a round.',
      cost: 'interact',
      relevant: (self) => self.unit.side === 'enemy' && atGate(self) && has(gateOf(self.fight), 'charged'),
      blocked: ({ fight }) => (recall(tries(fight), 'round') ? 'already tried this round' : undefined),
      chance: ({ fight, unit }) => checkChance(fight, unit, 'engineering', 'objective'),
      worth: () => 12,
      perform({ fight, unit }) {
        tally(tries(fight), 'round');
        if (!passes(fight, unit, 'engineering', 'objective')) return;
        endStatus(fight, gateOf(fight), 'charged');
        tell(fight, 'The charge is out, and must be set again.');
      },
    },
  ],
  hooks: {
    ...UNTOUCHABLE,
    roundEnd(fight) {
      const gate = subjectOf(fight);
      if (gate && has(gate, 'charged')) progress(fight);
    },
  },
};
