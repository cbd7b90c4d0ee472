import { checkChance, passes } from '../checks.ts';
import type { Action } from '../effect.ts';
import { canHide, hide } from '../hiding.ts';
import { has } from '../unit.ts';

export const takeCover: Action = {
  id: 'hide',
  name: 'Hide',
  cost: 'short',
  relevant: ({ unit }) => !has(unit, 'hidden') && unit.kind !== 'turret' && unit.kind !== 'vehicle',
  blocked: ({ fight, unit }) => (canHide(fight, unit) ? undefined : 'it needs cover, and no enemy adjacent'),
  chance: ({ fight, unit }) => checkChance(fight, unit, 'agility', 'hide'),
  worth: ({ unit }) => (unit.pilot && unit.hp * 2 < unit.stats.hp ? 1.5 : 0),
  perform({ fight, unit }) {
    if (passes(fight, unit, 'agility', 'hide')) hide(fight, unit);
  },
};
