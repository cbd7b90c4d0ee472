import type { OptionalGoal } from '../../battle/battle.ts';
import type { Fight } from '../../battle/fight.ts';
import { updateObjective } from '../../battle/outcome.ts';

const MET: Record<OptionalGoal['id'], (fight: Fight, goal: OptionalGoal) => boolean> = {
  swift: ({ battle }, { limit = 0 }) => battle.round <= limit,
  careful: ({ battle }, { limit = 0 }) => battle.wrecked <= limit,
  whole: ({ battle }, { met }) =>
    met && battle.units.every((unit) => unit.side !== 'squad' || !unit.tough || unit.hp > 0),
  bounty: (fight, { unit }) => ['disabled', 'destroyed'].includes(fight.find(unit)?.state ?? ''),
};

/** Keeps `met` true to the battle as it stands. */
export function checkOptional(fight: Fight): void {
  const { optional } = fight.battle.objective;
  if (!optional) return;
  const met = MET[optional.id](fight, optional);
  if (met === optional.met) return;
  fight.emit({ type: 'note', text: `Optional goal ${met ? 'met' : 'missed'}: ${optional.text}.` });
  updateObjective(fight, { optional: { ...optional, met } });
}
