import { distance } from '../board/cell.ts';
import type { Fight } from './fight.ts';
import { addStatus, endStatuses } from './status.ts';
import { statusOf, type Unit } from './unit.ts';

/** Two ways for one unit to hold on to another: the holder's status, and the held one's. */
const HOLDS = { grapple: ['grappling', 'grappled'], jockey: ['jockeying', 'jockeyed'] } as const;
export type Hold = keyof typeof HOLDS;

export const heldBy = (fight: Fight, unit: Unit, hold: Hold) =>
  fight.find(statusOf(unit, HOLDS[hold][1])?.by);
export const holding = (fight: Fight, unit: Unit, hold: Hold) =>
  fight.find(statusOf(unit, HOLDS[hold][0])?.by);

/** In a grapple both are Immobilized, but the larger may drag. A jockey goes where its mount goes. */
export function takeHold(fight: Fight, holder: Unit, held: Unit, hold: Hold): void {
  releaseHolds(fight, holder);
  releaseHolds(fight, held);
  const [mine, theirs] = HOLDS[hold];
  const terms = { ends: 'battle', cause: hold } as const;
  if (!addStatus(fight, held, theirs, { ...terms, by: holder })) return;
  addStatus(fight, holder, mine, { ...terms, by: held });
  if (hold === 'jockey' || holder.size <= held.size)
    addStatus(fight, holder, 'immobilized', { ...terms, by: held });
  if (hold === 'grapple' && held.size <= holder.size)
    addStatus(fight, held, 'immobilized', { ...terms, by: holder });
}

/** Whoever is locked together with this unit. */
export function partnerOf(fight: Fight, unit: Unit): Unit | undefined {
  return fight.find(
    unit.statuses.find((status) => status.cause === 'grapple' || status.cause === 'jockey')?.by,
  );
}

/** Ends the hold that the unit is in, or only one in which it is the holder. */
export function releaseHolds(fight: Fight, unit: Unit, only?: 'holding'): void {
  const partner = partnerOf(fight, unit);
  if (!partner || (only && !holding(fight, unit, 'grapple') && !holding(fight, unit, 'jockey'))) return;
  for (const one of [unit, partner])
    endStatuses(fight, one, ({ cause }) => cause === 'grapple' || cause === 'jockey');
}

export function releaseIfParted(fight: Fight, unit: Unit): void {
  const partner = partnerOf(fight, unit);
  if (partner && distance(unit, partner) > 1) releaseHolds(fight, unit);
}
