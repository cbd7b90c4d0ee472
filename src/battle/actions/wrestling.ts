import { type Contest, contestChance, winsContest } from '../checks.ts';
import type { Action, Self } from '../effect.ts';
import { heldBy, holding, partnerOf, releaseHolds, takeHold } from '../grapple.ts';
import { shove } from '../placing.ts';
import { addStatus } from '../status.ts';
import { takesTurns, type Unit } from '../unit.ts';
import { statusCost } from '../worth.ts';
import { specialAttack } from './special.ts';

const ADJACENT = { kind: 'enemy', range: 1 } as const;

export const ram = specialAttack({
  id: 'ram',
  name: 'Ram',
  cost: 'short',
  target: ADJACENT,
  relevant: ({ unit }) => unit.kind === 'mech' || unit.kind === 'vehicle',
  allows: (_, { target }) => target.kind !== 'object',
  onHit({ fight, unit }, { target }) {
    addStatus(fight, target, 'prone', { by: unit });
    shove(fight, target, unit, 1, unit);
  },
  hitWorth: ({ fight }, { target }) => statusCost(fight, target, 'prone'),
});

export const canBeGrappled = (unit: Unit) =>
  takesTurns(unit) && unit.kind !== 'turret' && unit.kind !== 'squad';

export const grapple = specialAttack({
  id: 'grapple',
  name: 'Grapple',
  cost: 'short',
  target: ADJACENT,
  relevant: ({ unit }) => unit.kind === 'mech',
  blocked: ({ fight, unit }) => (partnerOf(fight, unit) ? 'already in a grapple' : undefined),
  allows: (_, { target }) => canBeGrappled(target),
  onHit: ({ fight, unit }, { target }) => takeHold(fight, unit, target, 'grapple'),
  hitWorth: ({ fight, unit }, { target }) =>
    unit.size > target.size ? statusCost(fight, target, 'immobilized') : 0.5,
});

const ESCAPE: Contest = { stat: 'hull', against: 'hull', purpose: 'escape' };

const holderOf = ({ fight, unit }: Self) => heldBy(fight, unit, 'grapple') ?? heldBy(fight, unit, 'jockey');

function escapeChance(self: Self): number {
  const holder = holderOf(self);
  return holder ? contestChance(self.fight, self.unit, holder, ESCAPE) : 0;
}

export const breakFree: Action = {
  id: 'escape',
  name: 'Escape',
  cost: 'short',
  relevant: (self) => holderOf(self) !== undefined,
  chance: escapeChance,
  worth: (self) => 3 * escapeChance(self),
  perform(self) {
    const holder = holderOf(self);
    if (holder && winsContest(self.fight, self.unit, holder, ESCAPE)) releaseHolds(self.fight, self.unit);
  },
};

export const letGo: Action = {
  id: 'release',
  name: 'Let Go',
  cost: 'free',
  relevant: ({ fight, unit }) => !!(holding(fight, unit, 'grapple') ?? holding(fight, unit, 'jockey')),
  perform: ({ fight, unit }) => releaseHolds(fight, unit),
};
