import type { BattleEvent } from '../../../battle/events.ts';
import type { Dice } from '../../../dice/dice.ts';
import type { Table } from '../../../dice/table.ts';
import { FEELINGS, type Feeling, type Pilot } from '../../../pilot/pilot.ts';

const VERBS: Record<Feeling['kind'], string> = {
  love: 'loves',
  hate: 'hates',
  fear: 'fears',
  approval: 'craves the approval of',
};

/** "hates Imre Vance". */
export const feelingText = ({ kind, about }: Feeling) => `${VERBS[kind]} ${about}`;

/** A d4 says which. A pilot has one feeling for each person, so a new one drives out the old. */
export function gainFeeling(
  table: Table<BattleEvent>,
  dice: Dice,
  pilot: Pilot,
  about: string,
  cause = 'A fumble',
): void {
  const feeling = { kind: FEELINGS[dice.die(FEELINGS.length) - 1] ?? 'hate', about };
  pilot.feelings = [...pilot.feelings.filter((old) => old.about !== about), feeling];
  table.emit({ type: 'note', text: `${cause}: from now on ${pilot.callsign} ${feelingText(feeling)}.` });
}
