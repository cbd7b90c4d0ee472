import { passes } from '../../battle/checks.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { firstTime } from '../../battle/memory.ts';
import { teleport } from '../../battle/placing.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, isActive, isHelpless, statusOf, takesTurns, type Unit } from '../../battle/unit.ts';
import { statusCost } from '../../battle/worth.ts';
import { type Cell, distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce } from '../common/phrases.ts';
import { inflict } from '../common/results.ts';

const FOLDED = 3;

/** A hidden Minotaur bends nothing, or the bending would give it away. */
const bendsFor = ({ unit }: Self, mover: Unit) =>
  mover.side !== unit.side && !isHelpless(unit) && !has(unit, 'hidden');

const isFolded = ({ unit }: Self, at: Cell, size: number) => distance(unit, { at, size }) <= FOLDED;

const labyrinth: Effect = {
  any: {
    gait(self, { unit: mover, size, tolls }) {
      if (bendsFor(self, mover)) tolls.push((cell) => (isFolded(self, cell, size) ? 1 : 0));
    },
    moved(self, { unit: mover, from, how }) {
      const { fight, unit } = self;
      if (!bendsFor(self, mover) || !isActive(mover) || has(mover, 'hidden')) return;
      if (how !== 'walk' && how !== 'boost') return;
      if (![from, mover.at].some((at) => isFolded(self, at, mover.size)) || !firstTime(self, 'round')) return;
      announce(self);
      if (passes(fight, mover, 'systems', 'save', unit)) return;
      teleport(fight, mover, from);
      inflict(self, [mover], { damage: '2d6', type: 'energy', ap: true });
    },
  },
};

const theMaze: Effect = {
  actions: [
    {
      id: 'the-maze',
      cost: 'short',
      limit: 'mission',
      tech: true,
      target: { kind: 'enemy', range: 'sensors' },
      allows: (_, { target }) => takesTurns(target),
      perform({ fight, unit }, { target }) {
        if (addStatus(fight, target, 'stunned', { by: unit, tech: true }))
          addStatus(fight, target, 'in-the-maze', { by: unit, tech: true, ends: 'battle' });
      },
      worth: ({ fight }, { target }) => statusCost(fight, target, 'stunned') * Math.min(2, target.hp / 10),
    },
  ],
  marks: {
    'in-the-maze': {
      name: 'In the Maze',
      text: 'As each of its turns ends, it passes a Systems check to find the way out, or is Stunned again.',
      harmful: true,
      own: {
        turnEnd({ fight, unit }) {
          const by = fight.find(statusOf(unit, 'in-the-maze')?.by);
          if (passes(fight, unit, 'systems', 'save', by)) endStatus(fight, unit, 'in-the-maze');
          else addStatus(fight, unit, 'stunned', { by, tech: true });
        },
      },
    },
  },
};

export const minotaur: Catalogue = { 'trait:minotaur': labyrinth, 'power:minotaur': theMaze };
