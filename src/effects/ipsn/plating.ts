import type { Effect, Self } from '../../battle/effect.ts';
import { statsOf } from '../../battle/stats.ts';
import { addStatus } from '../../battle/status.ts';
import { isActive, type Unit } from '../../battle/unit.ts';
import { NO_ARMOR } from '../common/handlers.ts';

export const PLATING_MARKS: Effect['marks'] = {
  'torn-plating': {
    name: 'Torn Plating',
    text: 'It has no armor.',
    harmful: true,
    own: NO_ARMOR,
  },
};

export function tearPlating({ fight, unit }: Self, target: Unit): void {
  if (isActive(target) && statsOf(fight, target).armor)
    addStatus(fight, target, 'torn-plating', { by: unit });
}
