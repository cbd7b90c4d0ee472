import { checkChance, passes } from '../../battle/checks.ts';
import type { Action, Order, Self } from '../../battle/effect.ts';
import { keeper, recall, tally } from '../../battle/memory.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import type { ObjectiveRule } from '../../battle/rules.ts';
import { distance, spot } from '../../board/cell.ts';
import type { MechStat } from '../../content/vocabulary.ts';
import { progress, TAKING_TIME } from './kit.ts';

const cachesBeside = ({ fight, unit }: Self) =>
  fight.battle.objective.cells.filter((cell) => distance(unit, spot(cell)) <= 1);

const unguarded = (self: Self) =>
  cachesBeside(self).filter((cell) => !within(enemiesOf(self.fight, self.unit), spot(cell), 1).length);

function secure({ fight, unit }: Self, { cell }: Order): void {
  tally(keeper(fight, unit, 'cache'), 'round');
  progress(
    fight,
    fight.battle.objective.cells.filter((other) => other !== cell),
  );
}

const atCache = (stat: MechStat, purpose: 'objective' | 'unhurried') =>
  ({
    target: { kind: 'cell', cells: unguarded },
    blocked(self) {
      const { fight } = self;
      if (fight.battle.units.some((unit) => recall(keeper(fight, unit, 'cache'), 'round')))
        return 'one cache a round';
      return unguarded(self).length ? undefined : 'an enemy is beside it';
    },
    relevant: (self) => self.unit.side === 'squad' && cachesBeside(self).length > 0,
    chance: ({ fight, unit }) => checkChance(fight, unit, stat, purpose),
    perform(self, order) {
      if (passes(self.fight, self.unit, stat, purpose)) secure(self, order);
    },
  }) satisfies Partial<Action>;

/** Each cache is opened from beside it: quickly if its lock can be beaten, or slowly and surely. */
export const recover: ObjectiveRule = {
  actions: [
    {
      id: 'crack',
      name: 'Crack the Cache',
      text: 'An interaction: pass a Systems check to recover it.',
      cost: 'interact',
      worth: () => 20,
      ...atCache('systems', 'objective'),
    },
    {
      id: 'force',
      name: 'Skill Check: Cut It Free',
      text: 'A long action: pass an Engineering check, at +2 Accuracy for taking your time, to recover it.',
      cost: 'long',
      worth: () => 14,
      ...atCache('engineering', 'unhurried'),
    },
  ],
  hooks: TAKING_TIME,
};
