import { capital } from '../basics/text.ts';
import type { MechStat } from '../content/vocabulary.ts';
import { opposedChance, type Roll, rollOpposed, SUCCESS } from '../dice/check.ts';
import type { Fight } from './fight.ts';
import type { Check, Triggers } from './hooks.ts';
import { statsOf } from './stats.ts';
import { has, type Unit } from './unit.ts';

export function prepareCheck(
  fight: Fight,
  unit: Unit,
  stat: MechStat,
  purpose: string,
  target?: Unit,
): Check {
  const reasons = has(unit, 'impaired') ? [{ why: 'Impaired', amount: -1 }] : [];
  const check = fight.shape('check', {
    unit,
    target,
    stat,
    purpose,
    bonus: statsOf(fight, unit)[stat],
    reasons,
    sure: false,
  });
  if (check.sureIfEasy && check.reasons.every(({ amount }) => amount >= 0)) check.sure = true;
  return check;
}

export const chanceOfCheck = (fight: Fight, check: Check) =>
  check.sure ? 1 : fight.rules.parts.chance(check, SUCCESS);

export const checkChance = (fight: Fight, unit: Unit, stat: MechStat, purpose: string) =>
  chanceOfCheck(fight, prepareCheck(fight, unit, stat, purpose));

/** Lets effects re-roll a check, and then change its total. */
function settled(fight: Fight, check: Check, roll: Roll): Roll {
  const { unit, target } = check;
  return fight.fire('rolled', fight.fire('rolling', { unit, target, check, roll })).roll;
}

function log(fight: Fight, check: Check, roll: Roll): Roll {
  const { unit, target } = check;
  fight.emit({ type: 'roll', ...roll, unit: unit.id, who: unit.name, what: capital(check.stat) });
  return fight.fire('checked', { unit, target, check, roll }).roll;
}

/** The roll, or nothing if the check cannot fail. Whoever calls for it may have the last word on it. */
export function rollMechCheck(fight: Fight, check: Check, lastWord = (roll: Roll) => roll): Roll | undefined {
  if (check.sure) return undefined;
  return log(fight, check, lastWord(settled(fight, check, fight.rules.parts.roll(fight, check, SUCCESS))));
}

/** A mech check; `by` is whoever forces it. */
export function passes(fight: Fight, unit: Unit, stat: MechStat, purpose: string, by?: Unit): boolean {
  if (unit.kind === 'object') return false;
  return rollMechCheck(fight, prepareCheck(fight, unit, stat, purpose, by))?.success ?? true;
}

export interface Contest {
  readonly stat: MechStat;
  readonly against: MechStat;
  readonly purpose: string;
}

const bothSides = (fight: Fight, unit: Unit, other: Unit, { stat, against, purpose }: Contest) =>
  [
    prepareCheck(fight, unit, stat, purpose, other),
    prepareCheck(fight, other, against, `resist-${purpose}`, unit),
  ] as const;

export function contestChance(fight: Fight, unit: Unit, other: Unit, contest: Contest): number {
  const [mine, theirs] = bothSides(fight, unit, other, contest);
  const { opposes, lowestFace } = fight.rules.parts;
  if (mine.sure || theirs.sure) return mine.sure ? 1 : 0;
  return opposes
    ? chanceOfCheck(fight, { ...mine, against: theirs })
    : opposedChance(mine, theirs, lowestFace);
}

/** An opposed mech check. */
export function winsContest(fight: Fight, unit: Unit, other: Unit, contest: Contest): boolean {
  const [mine, theirs] = bothSides(fight, unit, other, contest);
  if (mine.sure || theirs.sure) return mine.sure;
  if (fight.rules.parts.opposes) return !!rollMechCheck(fight, { ...mine, against: theirs })?.success;
  const [first, second] = rollOpposed(fight.dice, mine, theirs, fight.rules.parts.lowestFace);
  const roll = settled(fight, mine, first);
  const beaten = { ...second, target: roll.total + 1, success: false };
  const answer = roll.success
    ? fight.fire('rolled', { unit: other, target: unit, check: theirs, roll: beaten }).roll
    : second;
  log(fight, theirs, answer);
  return log(fight, mine, { ...roll, success: roll.success && !answer.success }).success;
}

/** For the `rolling` hook: throws the dice again and keeps what comes. */
export function reroll(fight: Fight, rolling: Triggers['rolling']): void {
  const terms = rolling.attack ?? rolling.check;
  if (terms) rolling.roll = fight.rules.parts.roll(fight, terms, rolling.roll.target);
}

/** One d6 on a table, logged. */
export function tableDie(fight: Fight, unit: Unit, what: string, modifier = 0): number {
  const face = fight.dice.die(6);
  fight.emit({ type: 'die', unit: unit.id, what, face, total: face + modifier });
  return face + modifier;
}
