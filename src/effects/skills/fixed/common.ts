import type { Attack, Strike } from '../../../battle/hooks.ts';
import type { Unit } from '../../../battle/unit.ts';
import { CRITICAL } from '../../../dice/check.ts';

/** "20+" is the roll's total, hit or miss. */
export const isTwentyPlus = ({ roll }: Strike) => !!roll && roll.total >= CRITICAL;

export const inMelee = ({ profile }: Attack) => profile.kind === 'melee';

/** For a mark or status that lasts until its maker's next turn starts. */
export const untilNextTurn = (unit: Unit) => ({ ends: 'turn-start', clock: unit, by: unit }) as const;
