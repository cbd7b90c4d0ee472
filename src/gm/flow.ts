import { listed, plural } from '../basics/text.ts';
import { beginRest } from '../battle/rest.ts';
import type { SceneSlot } from '../content/vocabulary.ts';
import { restoreTraits } from '../pilot/danger.ts';
import { openBattle } from './battles.ts';
import { makeCamp } from './camp.ts';
import { atLastBattle, type Beat, type Job } from './campaign.ts';
import { debrief } from './debrief.ts';
import { endCampaign } from './epilogue.ts';
import { finaleNews, reckoning } from './finale.ts';
import type { Gm } from './gm.ts';
import { doomedFront, frontName, isOnBrink, postJobs, termsOf } from './jobs.ts';
import { storyRules } from './modules/index.ts';
import { objectiveText } from './objectives.ts';
import { refrain } from './refrains.ts';
import { refitRival } from './rival.ts';
import { openScene } from './scenes/draw.ts';
import { UNFOUGHT } from './score.ts';
import { callsigns, captivesOf, introduce, mourn, recruit } from './squad.ts';

export function showBase(gm: Gm): void {
  const { jobs, fronts } = gm.campaign;
  const captives = captivesOf(gm);
  const board =
    jobs.length > 1 ? refrain(gm, 'board') : gm.say('{Contact} has only one job left on the board.');
  const brink = fronts.flatMap((_, front) =>
    jobs.length > 1 && isOnBrink(gm, front) ? [frontName(gm, front)] : [],
  );
  const warnings = brink.length ? [`Win now against ${listed(brink, 'or')}, or the war is lost`] : [];
  const held = captives.length ? [`The enemy still has ${callsigns(captives)}.`] : [];
  gm.show({ at: 'base' }, 'Base', [[board, ...held].join(' ')], warnings);
}

function reachBase(gm: Gm): void {
  const recruits = recruit(gm);
  if (recruits.length) {
    gm.show({ at: 'told' }, 'Replacements', [
      gm.say("{Patron} does not leave a bunk empty for long. The name on the locker is still {fallen}'s."),
      ...recruits.map((pilot) => introduce(gm, pilot)),
    ]);
    return;
  }
  gm.campaign.mission = undefined;
  gm.campaign.jobs = postJobs(gm);
  showBase(gm);
}

/** Scenes alternate with battles. A single battle has two scenes before it. */
function beatsFor(job: Job): Beat[] {
  const between: Beat[] = ['rest', 'interlude', 'battle'];
  const lead: Beat[] = job.objectives.length === 1 ? ['approach', 'approach'] : ['approach'];
  return [...lead, 'battle', ...job.objectives.slice(1).flatMap(() => between), 'aftermath', 'debrief'];
}

export function showBriefing(gm: Gm): void {
  const { mission } = gm;
  const { brief, subject } = termsOf(gm, mission);
  const last = mission.objectives.length - 1;
  const battles = mission.objectives.map((id, index) =>
    objectiveText(id, index === last ? subject : undefined),
  );
  gm.show(
    { at: 'briefing' },
    'Briefing',
    [gm.say(brief), ...(mission.contract ? [] : [finaleNews(gm).join(' ')])],
    [
      `${plural(battles.length, 'battle')}: ${battles.join(', then ')}`,
      `Expect ${mission.opposition} opposition`,
    ],
  );
}

export function takeJob(gm: Gm, job: Job, beats = beatsFor(job)): void {
  gm.campaign.mission = {
    ...job,
    beats,
    results: [],
    alarm: 0,
    lastDitch: isOnBrink(gm, job.front),
    noRest: false,
    parked: [],
  };
}

export function launch(gm: Gm): void {
  for (const favour of gm.campaign.favours) favour.spent = false;
  gm.campaign.facts = [];
  refitRival(gm);
  makeCamp(gm);
  advance(gm);
}

function rest(gm: Gm): void {
  if (gm.mission.noRest) {
    gm.mission.noRest = false;
    gm.show({ at: 'told' }, 'No rest', ['There is no time to stop. You go on as you are, hot and unmended.']);
    return;
  }
  gm.show(
    { at: 'rest' },
    'Rest',
    [refrain(gm, gm.mission.biome)],
    ['Heat and faults clear. Anything more costs repairs, which must last the mission'],
  );
  for (const pilot of gm.campaign.crew) restoreTraits(gm.table, pilot, 1);
  for (const rule of storyRules(gm)) rule.rest?.(gm);
  beginRest(gm.fight);
}

function fightOrAvoid(gm: Gm): void {
  const { campaign, mission } = gm;
  const avoided = campaign.edges.find(({ edge }) => edge === 'avoided');
  campaign.edges = campaign.edges.filter(({ edge }) => edge !== 'avoided');
  // The finale is always fought.
  const finale = !mission.contract && atLastBattle(mission);
  if (finale) campaign.edges.push(...reckoning(gm));
  if (!avoided || finale) {
    openBattle(gm);
    return;
  }
  mission.results.push(true);
  campaign.tallies.push(UNFOUGHT);
  // With no battle there is nothing to rest from, nor for the next scene to tell of.
  while (['rest', 'interlude', 'aftermath'].includes(mission.beats[0] ?? '')) mission.beats.shift();
  gm.show({ at: 'told' }, 'No battle', [avoided.because], ['The objective is yours without a shot']);
}

/** After the finale nothing new begins: only the ace's fate is left to settle. */
function playScene(gm: Gm, beat: SceneSlot | 'summons'): boolean {
  if (beat === 'summons') return openScene(gm, 'base', true);
  if (beat !== 'aftermath' || gm.mission.contract) return openScene(gm, beat);
  return gm.campaign.facts.includes('rival-at-mercy') && openScene(gm, beat, true);
}

/** Goes on to the next thing that needs the player. */
export function advance(gm: Gm): void {
  const { campaign } = gm;
  if (mourn(gm)) {
    gm.show({ at: 'succession' }, 'Last stand', [
      `${gm.leader.callsign} is dead. The channel stays open for a long time, and nobody speaks on it.`,
    ]);
    return;
  }
  const beat = campaign.mission?.beats[0];
  if (gm.setup.mode === 'campaign' && (!beat || beat === 'summons') && doomedFront(gm))
    endCampaign(gm, 'overrun');
  else if (!beat) reachBase(gm);
  else {
    gm.mission.beats.shift();
    if (beat === 'battle') fightOrAvoid(gm);
    else if (beat === 'rest') rest(gm);
    else if (beat === 'debrief') debrief(gm);
    else if (!playScene(gm, beat)) advance(gm);
  }
}
