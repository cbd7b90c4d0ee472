import { capital, signed } from '../../basics/text.ts';
import { chanceOfCheck, prepareCheck, rollMechCheck } from '../../battle/checks.ts';
import { isActive } from '../../battle/unit.ts';
import { entry } from '../../content/content.ts';
import type { SceneCheck } from '../../content/schema/story.ts';
import {
  CRITICAL,
  opposedChance,
  type Reason,
  type Roll,
  rollOpposed,
  SUCCESS,
  type Terms,
} from '../../dice/check.ts';
import { pilotTerms } from '../../pilot/checks.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { campFor, freshMech, suitOf } from '../camp.ts';
import type { Gm } from '../gm.ts';
import { type Chances, storyRules, type Trial } from '../modules/index.ts';
import type { Attempt } from './attempts.ts';

export interface Odds extends Chances {
  /** "Mechanics (space), hard". */
  readonly heading: string;
  readonly terms: Terms;
  /** There is no roll. */
  readonly sure: boolean;
}

const NO_TERMS: Terms = { bonus: 0, reasons: [] };

const amended = (gm: Gm, trial: Trial, roll: Roll) =>
  storyRules(gm).reduce((latest, rule) => rule.rolled?.(gm, trial, latest) ?? latest, roll);

function concluded<Rolled extends Roll | undefined>(gm: Gm, trial: Trial, roll: Rolled): Rolled {
  if (roll) for (const rule of storyRules(gm)) rule.checked?.(gm, trial, roll);
  return roll;
}

/** The machine does the work: the pilot's mech as it stands, or their hard suit. */
function mechOdds(gm: Gm, pilot: Pilot, stat: NonNullable<SceneCheck['mech']>, difficulty = 0): Odds {
  const { field } = gm.campaign;
  const mech = field?.units.find((unit) => unit.id === pilot.id && isActive(unit));
  const unit = mech ?? (field ? suitOf(gm, pilot) : freshMech(gm, pilot));
  const fight = mech ? gm.fight : gm.fightIn(campFor(gm, [unit]));
  const check = prepareCheck(fight, unit, stat, 'scene');
  if (difficulty) check.reasons.push({ why: 'difficult', amount: -difficulty });
  const chance = chanceOfCheck(fight, check);
  const critical = check.sure ? 0 : gm.rules.parts.chance(check, CRITICAL);
  const trial = { pilot, task: { mech: stat }, what: capital(stat), onFoot: unit.kind === 'suit', mech };
  return {
    heading: `Mech check: ${capital(stat)}`,
    terms: check,
    sure: check.sure,
    chance,
    critical,
    roll: () =>
      concluded(
        gm,
        trial,
        rollMechCheck(fight, check, (roll) => amended(gm, trial, roll)),
      ),
  };
}

/** Lets the story's rules have their say on a pilot's roll, and logs it after the other side's. */
function told(gm: Gm, trial: Trial, first: Roll, answer?: Roll): Roll {
  const { pilot, what } = trial;
  const roll = amended(gm, trial, first);
  if (answer) {
    const success = answer.success && !roll.success;
    gm.table.emit({ type: 'roll', ...answer, success, who: 'The other side', opposing: true, what });
  }
  gm.table.emit({ type: 'roll', ...roll, who: pilot.callsign, what });
  return concluded(gm, trial, roll);
}

function unopposed(gm: Gm, trial: Trial, terms: Terms): Chances {
  const { parts } = gm.rules;
  return {
    chance: parts.chance(terms, SUCCESS),
    critical: parts.chance(terms, CRITICAL),
    roll: () => told(gm, trial, parts.roll(gm, terms, SUCCESS)),
  };
}

function contested(gm: Gm, trial: Trial, terms: Terms, skill: number): Chances {
  const own = storyRules(gm).find((rule) => rule.contest);
  if (own?.contest) return own.contest(gm, trial, terms, skill, (roll) => told(gm, trial, roll));
  const { lowestFace } = gm.rules.parts;
  const reasons: Reason[] = skill ? [{ why: 'skill', amount: skill }] : [];
  const theirs = { bonus: 0, reasons };
  return {
    chance: opposedChance(terms, theirs, lowestFace),
    critical: opposedChance(terms, theirs, lowestFace, CRITICAL),
    roll: () => told(gm, trial, ...rollOpposed(gm.dice, terms, theirs, lowestFace)),
  };
}

const sure = (heading: string): Odds => ({
  heading,
  terms: NO_TERMS,
  sure: true,
  chance: 1,
  critical: 0,
  roll: () => undefined,
});

export function oddsOf(gm: Gm, { way: { check }, pilot, spent }: Attempt): Odds {
  if (!check) return sure('No roll');
  if (check.mech) return mechOdds(gm, pilot, check.mech, check.difficulty);
  const { opposed, speciality, approach } = check;
  const field = entry(gm.content, 'fields', check.field ?? '').name;
  const hard = check.hard || opposed !== undefined;
  const trial = { pilot, task: check, what: field, onFoot: true };
  const { parts } = gm.rules;
  const plain = pilotTerms(gm.content, pilot, { ...check, hard }, spent);
  const own = parts.recast?.(plain) ?? plain;
  const more = storyRules(gm).flatMap((rule) => rule.reasons?.(gm, trial) ?? []);
  const terms = { ...own, reasons: [...own.reasons, ...more] };
  const rival = !opposed ? '' : parts.recast ? ' (skilled)' : ` (+${opposed} Accuracy)`;
  const kind = opposed !== undefined ? `opposed${rival}` : hard ? 'hard' : 'routine';
  const heading = `${field}${speciality ? ` (${speciality})` : ''}, ${kind}${approach ? `, by ${approach}` : ''}`;
  if (terms.routine) return sure(`${heading}: in ${pilot.callsign}'s field, so no roll`);
  return {
    heading: terms.bonus ? `${heading}: ${signed(terms.bonus)} for the field` : heading,
    terms,
    sure: false,
    ...(opposed === undefined ? unopposed(gm, trial, terms) : contested(gm, trial, terms, opposed)),
  };
}
