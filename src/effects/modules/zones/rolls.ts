import { sum, times } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack, Check } from '../../../battle/hooks.ts';
import { isOnFoot, type Unit } from '../../../battle/unit.ts';
import { CRITICAL, netAccuracy, type Roll, type Terms } from '../../../dice/check.ts';
import type { PilotTerms } from '../../../pilot/checks.ts';
import { gainFeeling } from '../fumbles/feelings.ts';
import { isCrewed } from '../shared/strain.ts';

export const ACROSS_SCALES = 15;
export const FIELD_BONUS = 2;

/** A field is a bonus, in place of the first Accuracy that it would give. A speciality keeps the second. */
export function recast(terms: PilotTerms): PilotTerms {
  const { trained } = terms;
  if (!trained) return terms;
  const reasons = terms.reasons.map((one) => (one === trained ? { ...one, amount: one.amount - 1 } : one));
  return { ...terms, bonus: terms.bonus + FIELD_BONUS, reasons: reasons.filter(({ amount }) => amount) };
}

const isMachine = ({ kind }: Unit) => kind === 'mech' || kind === 'vehicle' || kind === 'turret';

/** A person on foot and a hostile machine, whichever acts. */
export const isAcrossScales = (unit: Unit, target: Unit) =>
  unit.side !== target.side &&
  ((isOnFoot(unit) && isMachine(target)) || (isMachine(unit) && isOnFoot(target)));

/** The roll to beat, or else the number to reach. */
function barOf(terms: Terms & Partial<Pick<Check, 'unit' | 'target'>>, target: number): Terms | number {
  if (!terms.against) return target;
  return terms.unit && terms.target && isAcrossScales(terms.unit, terms.target)
    ? ACROSS_SCALES
    : terms.against;
}

function throwDice({ dice }: Pick<Fight, 'dice'>, terms: Terms): Omit<Roll, 'target' | 'success'> {
  const net = netAccuracy(terms);
  const faces = times(net ? 2 : 1, () => dice.die(20));
  const [d20 = 1, dropped] = faces.sort((one, other) => net * (other - one));
  const [accuracy, difficulty] = [Math.max(0, net), Math.max(0, -net)];
  const { bonus } = terms;
  return { d20, ...(dropped && { dropped }), accuracy, difficulty, d6: [], bonus, total: d20 + bonus };
}

/** What the other side rolled, which a re-roll leaves as it is. */
const answers = new WeakMap<Terms, number>();

export function roll(table: Pick<Fight, 'dice'>, terms: Terms, needed: number): Roll {
  const mine = throwDice(table, terms);
  const bar = barOf(terms, needed);
  if (typeof bar === 'number') return { ...mine, target: bar, success: mine.total >= bar };
  const answer = answers.get(bar) ?? throwDice(table, bar).total;
  answers.set(bar, answer);
  return { ...mine, answer, target: answer + 1, success: mine.total > answer };
}

/** The chance that the d20 which is kept shows this face or more. */
function fromFace(net: number, face: number): number {
  const one = Math.min(20, Math.max(0, 21 - face)) / 20;
  return net > 0 ? 1 - (1 - one) ** 2 : net < 0 ? one ** 2 : one;
}

const FACES = times(20, (index) => index + 1);

/** Against a roll, `needed` counts only when it asks for a critical total as well. */
export function chance(terms: Terms, needed: number, lowestFace = 1): number {
  const [net, bar] = [netAccuracy(terms), barOf(terms, needed)];
  const least = needed >= CRITICAL ? needed : -Infinity;
  const reaches = (total: number) =>
    fromFace(net, Math.max(lowestFace, Math.max(total, least) - terms.bonus));
  if (typeof bar === 'number') return reaches(bar);
  const theirs = netAccuracy(bar);
  return sum(
    FACES,
    (face) => (fromFace(theirs, face) - fromFace(theirs, face + 1)) * reaches(face + bar.bonus + 1),
  );
}

/** A fumble is a failure, whatever the totals. */
export const isTie = ({ success, total, answer, d20 }: Roll, lowestFace: number) =>
  !success && total === answer && d20 >= lowestFace;

/** A tie that still stands. The rank and file have no names, so a feeling for one is a feeling for its kind. */
export function standstill(
  fight: Fight,
  { unit, target, roll }: Partial<Pick<Attack, 'unit' | 'target'>> & { roll?: Roll },
): void {
  if (!unit || !target || unit.side === target.side) return;
  if (!roll || !isTie(roll, fight.rules.parts.lowestFace)) return;
  fight.emit({ type: 'note', text: 'A standstill: neither gives way.' });
  for (const [one, other] of [
    [unit, target],
    [target, unit],
  ] as const) {
    const pilot = fight.pilotOf(one);
    const about = fight.pilotOf(other)?.callsign ?? `the ${other.modelName} crew`;
    if (pilot && isCrewed(other)) gainFeeling(fight.asTable, fight.dice, pilot, about, 'It sticks');
  }
}
