import { sum } from '../../basics/lists.ts';
import type { OptionalGoal } from '../../battle/battle.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Triggers } from '../../battle/hooks.ts';
import { keeper, recall, tally } from '../../battle/memory.ts';
import { updateObjective } from '../../battle/outcome.ts';
import type { Unit } from '../../battle/unit.ts';

const wreckage = (fight: Fight, unit: Unit) => keeper(fight, unit, 'wreckage');

const MET: Record<OptionalGoal['id'], (fight: Fight, goal: OptionalGoal) => boolean> = {
  swift: ({ battle }, { limit = 0 }) => battle.round <= limit,
  careful: (fight, { met, limit = 0 }) =>
    met && sum(fight.battle.units, (unit) => recall(wreckage(fight, unit), 'battle')) <= limit,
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

/** Only the squad's own wrecking is held against it. */
export function noteWreck(fight: Fight, { unit }: Triggers['wrecked']): void {
  if (unit?.side === 'squad') tally(wreckage(fight, unit), 'battle');
  checkOptional(fight);
}
