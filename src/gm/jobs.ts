import { clamp, times } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';
import { signed } from '../basics/text.ts';
import { entries, entry } from '../content/content.ts';
import { keysOf, OBJECTIVES, type ObjectiveId } from '../content/vocabulary.ts';
import type { Dice } from '../dice/dice.ts';
import { type Job, OPPOSITIONS } from './campaign.ts';
import { type Gm, person } from './gm.ts';
import { drawFrom, drawPilot } from './people.ts';
import { captivesOf } from './squad.ts';

const OBJECTIVES_A_MISSION = 3;

/** Battles on the way to the last have other objectives than it, dealt in rotation so that none comes twice running. */
function withApproach(gm: Gm, last: ObjectiveId, battles: number): ObjectiveId[] {
  const deck = gm.diceFor('approaches').draw(OBJECTIVES);
  const hand = times(OBJECTIVES_A_MISSION, (index) =>
    must(deck[(gm.missionNumber * OBJECTIVES_A_MISSION + index) % deck.length]),
  );
  return [...hand.filter((objective) => objective !== last).slice(0, battles - 1), last];
}

/** Prefers what the campaign has not used yet. */
function fresh<T>(dice: Dice, options: readonly T[], used: (option: T) => boolean, count: number): T[] {
  const shuffled = dice.draw(options);
  return [...shuffled.filter((option) => !used(option)), ...shuffled.filter(used)].slice(0, count);
}

/** A board has a job of each weight. But a war opens gently, and a job that cannot be refused is never heavy. */
function oppositionAt(gm: Gm, front: number): Job['opposition'] {
  const { mode, posting, level } = gm.setup;
  // A skirmish at level 0 is likely to be somebody's first battle.
  if (mode === 'skirmish') return level ? 'even' : 'light';
  if ((mode === 'campaign' || posting) && !gm.missionNumber) return 'light';
  const dealt = gm.diceFor(`opposition-${gm.missionNumber}`).draw(keysOf(OPPOSITIONS));
  const forced = posting ? posting.lastDitch : isOnBrink(gm, front);
  return forced && dealt[front] === 'heavy' ? 'even' : (dealt[front] ?? 'even');
}

/** How far winning a job winds its front back. */
export const stepsFor = ({ objectives, opposition }: Job) =>
  objectives.length + OPPOSITIONS[opposition].steps;

/** One contract for each front, of one, two and three battles; or the finale. */
export function postJobs(gm: Gm): Job[] {
  const { content, conflict, campaign } = gm;
  const { record, fronts } = campaign;
  const { posting, mode } = gm.setup;
  const dice = gm.diceFor(`jobs-${gm.missionNumber}`);
  if (posting ? !posting.contract : mode === 'campaign' && record.length + 1 >= gm.length.missions) {
    const { name, place, biome, objective } = conflict.finale;
    const front = posting?.front ?? fronts.indexOf(Math.max(...fronts));
    return [{ name, place, biome, front, opposition: 'even', objectives: withApproach(gm, objective, 2) }];
  }
  const count = fronts.length;
  const taken = ({ id }: { id: string }) => record.some((past) => past.contract === id);
  const contracts = fresh(
    dice,
    entries(content, 'contracts').filter(({ rescue }) => !rescue),
    taken,
    count,
  );
  const places = fresh(
    dice,
    conflict.places,
    ({ name }) => record.some((past) => past.place === name),
    count,
  );
  const battles = dice.draw(gm.missionNumber ? [1, 2, 3] : [1, 2, 2]);
  // A rescue takes the place of the job on the calmest front, and is one battle, since the squad is short-handed.
  const captive = person(captivesOf(gm)[0]);
  const rescues = entries(content, 'contracts').filter(({ rescue }) => rescue);
  const [rescue] = captive ? fresh(gm.diceFor(`rescue-${record.length}`), rescues, taken, 1) : [];
  return times(count, (front) => {
    const raid = front === fronts.indexOf(Math.min(...fronts)) ? rescue : undefined;
    const posted = posting?.contract ? entry(content, 'contracts', posting.contract) : undefined;
    const { id, objective, rescue: short } = posted ?? raid ?? must(contracts[front % contracts.length]);
    const { name: place, biome } = must(posting ? conflict.places[posting.place] : places[front]);
    const name = `${drawFrom(content, dice, 'mission-adjectives')} ${drawFrom(content, dice, 'mission-nouns')}`;
    return {
      name,
      contract: id,
      place,
      biome,
      front,
      opposition: short ? 'even' : oppositionAt(gm, front),
      ...(short && {
        captive: captive ?? person(drawPilot(content, gm.diceFor('captive'), 'captive', campaign.crew)),
      }),
      objectives: withApproach(gm, objective, short ? 1 : (battles[front] ?? 2)),
    };
  });
}

/** The words of a job: its contract's, or the finale's. */
export function termsOf(gm: Gm, job: Job) {
  if (job.contract) return entry(gm.content, 'contracts', job.contract);
  const { finale, epilogue } = gm.conflict;
  return { ...finale, pitch: 'The last chance to end the war.', won: epilogue.won, lost: epilogue.lost };
}

export const frontName = (gm: Gm, front: number) => gm.conflict.fronts[front]?.name ?? '';

/** Moves a front's clock, and says so. */
export function moveFront(gm: Gm, front: number, steps: number): string {
  const { fronts } = gm.campaign;
  const before = fronts[front] ?? 0;
  const after = clamp(before + steps, 0, gm.length.clock);
  fronts[front] = after;
  return `${frontName(gm, front)} ${after === before ? 'unchanged' : signed(after - before)}`;
}

export const isOnBrink = (gm: Gm, front: number) => (gm.campaign.fronts[front] ?? 0) >= gm.length.clock - 1;

/** The front whose clock has run out, if one has. */
export const doomedFront = (gm: Gm) => gm.conflict.fronts[gm.campaign.fronts.indexOf(gm.length.clock)];
