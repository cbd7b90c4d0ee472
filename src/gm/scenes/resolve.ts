import { capital } from '../../basics/text.ts';
import { addRepairs, dealDamage, heal } from '../../battle/damage.ts';
import type { Outcome } from '../../content/schema/story.ts';
import { isCritical } from '../../dice/check.ts';
import { checkOffTrait, restoreTraits, setFate } from '../../pilot/danger.ts';
import { isAlive, isReady, type Pilot } from '../../pilot/pilot.ts';
import { moveGoodwill, type Staging } from '../campaign.ts';
import type { Gm } from '../gm.ts';
import { moveFront } from '../jobs.ts';
import { captivesOf } from '../squad.ts';
import { type Attempt, isDangerous } from './attempts.ts';
import { keep, spendFavours } from './keepsakes.ts';
import { oddsOf } from './odds.ts';
import { alarmShift, stakesOf } from './stakes.ts';

function changeMechs(gm: Gm, { damage = 0, repairs = 0 }: Outcome, pilot: Pilot): void {
  if (!gm.campaign.field) return;
  const { fight } = gm;
  for (const unit of fight.battle.units) addRepairs(fight, unit, repairs);
  const mech = fight.find(pilot.id);
  if (!mech) return;
  const harm = Math.min(damage, mech.hp - 1);
  if (damage < 0) heal(fight, mech, -damage);
  else if (harm > 0) dealDamage(fight, mech, harm, { type: 'kinetic', unavoidable: true });
}

function changePeople(gm: Gm, outcome: Outcome, pilot: Pilot): void {
  const { crew } = gm.campaign;
  // Captives go free first, so that an exchange does not also free the volunteer.
  for (const captive of outcome.free ? captivesOf(gm) : []) {
    setFate(gm.table, captive, 'out');
    restoreTraits(gm.table, captive, 1);
  }
  if (outcome.restore) for (const one of crew) restoreTraits(gm.table, one, 1);
  if (outcome.capture && isAlive(pilot) && crew.some((other) => other !== pilot && isReady(other)))
    setFate(gm.table, pilot, 'captive');
}

function tell(gm: Gm, staging: Staging, outcome: Outcome, pilot: Pilot, preface: string[]): void {
  const { campaign, mission } = gm;
  const say = (text: string) => gm.sayIn(staging, text);
  // The words come first, while a captive is still there to be named.
  const notes = stakesOf(gm, outcome, staging).map(({ text }) => capital(text));
  gm.show({ at: 'told' }, campaign.page.title, [...preface, say(outcome.text)], notes);
  campaign.edges.push(...outcome.edges.map((edge) => ({ edge, because: say(outcome.because ?? '') })));
  keep(gm, staging, outcome, pilot);
  mission.alarm += alarmShift(gm, outcome);
  mission.noRest ||= !!outcome.noRest;
  moveGoodwill(campaign, outcome.goodwill ?? 0);
  if (outcome.front) moveFront(gm, mission.front, outcome.front);
  changeMechs(gm, outcome, pilot);
  changePeople(gm, outcome, pilot);
}

/** Rolls if there is anything to roll, and moves the story on whichever way it falls. */
export function resolve(gm: Gm, staging: Staging, attempt: Attempt, label: string): void {
  const { way, pilot, spent } = attempt;
  const odds = oddsOf(gm, attempt);
  gm.table.emit({ type: 'chose', who: pilot.callsign, text: label });
  spendFavours(gm, spent);
  const roll = odds.roll();
  const failed = roll?.success === false;
  const risky = failed && isDangerous(way);
  const lastStand = risky && checkOffTrait(gm.table, pilot, way.check?.lethal ? 'the scene' : undefined);
  const outcome = failed && !lastStand ? way.failure : roll && isCritical(roll) ? way.critical : undefined;
  tell(
    gm,
    staging,
    outcome ?? way.success,
    pilot,
    lastStand ? [`${pilot.callsign} sees it through, and pays for it with a life.`] : [],
  );
}
