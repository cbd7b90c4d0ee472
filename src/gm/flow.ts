import { listed, plural } from '../basics/text.ts';
import { beginRest } from '../battle/rest.ts';
import { entry } from '../content/content.ts';
import { restoreTraits, setFate } from '../pilot/danger.ts';
import { isAlive, type Pilot, TOP_LEVEL, TRAITS_EACH } from '../pilot/pilot.ts';
import { openBattle } from './battles.ts';
import { makeCamp, setField } from './camp.ts';
import { type Beat, type Job, SQUAD_SIZE } from './campaign.ts';
import { endCampaign } from './epilogue.ts';
import type { Gm } from './gm.ts';
import { doomedFront, moveFront, postJobs, termsOf } from './jobs.ts';
import { storyRules } from './modules/index.ts';
import { objectiveText } from './objectives.ts';
import { drawPilot, trained } from './people.ts';
import { openScene } from './scenes/draw.ts';

export const introduce = (gm: Gm, pilot: Pilot) =>
  `${pilot.callsign}: ${entry(gm.content, 'backgrounds', pilot.background).name}, in ${entry(gm.content, 'frames', pilot.frame).name}. "${pilot.story}"`;

/** Brings the squad up to strength, and says who joined. */
export function recruit(gm: Gm): Pilot[] {
  const { crew, fallen } = gm.campaign;
  const recruits: Pilot[] = [];
  while (crew.length < SQUAD_SIZE) {
    const id = `p${crew.length + fallen.length + 1}`;
    const pilot = trained(
      gm.content,
      drawPilot(gm.content, gm.diceFor(id), id, [...crew, ...fallen]),
      gm.leader.level,
    );
    crew.push(pilot);
    recruits.push(pilot);
  }
  return recruits;
}

export function showBase(gm: Gm): void {
  const { jobs } = gm.campaign;
  const text =
    jobs.length > 1
      ? '{Contact} has more jobs than squads. Each front that you leave alone will get worse.'
      : '{Contact} has only one job left on the board.';
  gm.show({ at: 'base' }, 'Base', [gm.say(text)]);
}

function reachBase(gm: Gm): void {
  const recruits = recruit(gm);
  if (recruits.length) {
    gm.show({ at: 'told' }, 'Replacements', [
      gm.say('{Patron} does not leave a bunk empty for long.'),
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
    [gm.say(brief)],
    [`${plural(battles.length, 'battle')}: ${battles.join(', then ')}`],
  );
}

export function takeJob(gm: Gm, job: Job, beats = beatsFor(job)): void {
  gm.campaign.mission = { ...job, beats, results: [], alarm: 0, noRest: false, parked: [] };
}

export function launch(gm: Gm): void {
  for (const favour of gm.campaign.favours) favour.spent = false;
  gm.campaign.facts = [];
  makeCamp(gm);
  advance(gm);
}

function rest(gm: Gm): void {
  if (gm.mission.noRest) {
    gm.mission.noRest = false;
    gm.show({ at: 'told' }, 'No rest', ['There is no time to stop. You go on as you are, hot and unmended.']);
    return;
  }
  gm.show({ at: 'rest' }, 'Rest', [
    'An hour under nets, with the hatches open. Heat and faults clear by themselves; anything more costs repairs, and those must last the mission.',
  ]);
  for (const pilot of gm.campaign.crew) restoreTraits(gm.table, pilot, 1);
  for (const rule of storyRules(gm)) rule.rest?.(gm);
  beginRest(gm.fight);
}

/** The job's own front is pushed back, or not; every other gets worse. */
function moveWar(gm: Gm, won: boolean): { news: string[]; moves: string[] } {
  const { front, objectives } = gm.mission;
  const moves = gm.campaign.fronts.map((_, index) =>
    moveFront(gm, index, won && index === front ? -objectives.length : 1),
  );
  const others = gm.conflict.fronts.filter((_, index) => index !== front);
  return { news: [gm.say(gm.dice.pick(others).advance)], moves };
}

function debrief(gm: Gm): void {
  const { campaign, mission, setup } = gm;
  const { name, place, contract, results } = mission;
  const won = results.at(-1) === true;
  campaign.record.push({ name, place, contract, won });
  setField(gm, undefined);
  const freed = won ? campaign.crew.filter((pilot) => pilot.fate === 'captive') : [];
  for (const pilot of freed) setFate(gm.table, pilot, 'out');
  for (const pilot of campaign.crew) restoreTraits(gm.table, pilot, TRAITS_EACH);
  for (const rule of storyRules(gm)) rule.missionEnds?.(gm);
  if (setup.mode !== 'campaign' || !contract) {
    endCampaign(gm, won ? 'won' : 'lost');
    return;
  }
  const rose = gm.leader.level < TOP_LEVEL;
  for (const pilot of campaign.crew) pilot.level = Math.min(TOP_LEVEL, pilot.level + 1);
  const { news, moves } = moveWar(gm, won);
  const rescue = freed.length
    ? [`In the confusion, ${listed(freed.map((pilot) => pilot.callsign))} got away and made it home.`]
    : [];
  const text = [gm.say(termsOf(gm, mission)[won ? 'won' : 'lost']), ...rescue, ...news];
  mission.beats = ['base'];
  gm.show({ at: 'told' }, won ? 'Mission won' : 'Mission lost', text, [
    moves.join(', '),
    ...(rose ? [`The squad reaches level ${gm.leader.level}`] : []),
  ]);
}

function fightOrAvoid(gm: Gm): void {
  const { campaign, mission } = gm;
  const avoided = campaign.edges.find(({ edge }) => edge === 'avoided');
  campaign.edges = campaign.edges.filter(({ edge }) => edge !== 'avoided');
  // The finale is always fought.
  if (!avoided || (!mission.contract && mission.results.length + 1 === mission.objectives.length)) {
    openBattle(gm);
    return;
  }
  mission.results.push(true);
  // With no battle there is nothing to rest from, nor for the next scene to tell of.
  while (['rest', 'interlude', 'aftermath'].includes(mission.beats[0] ?? '')) mission.beats.shift();
  gm.show({ at: 'told' }, 'No battle', [avoided.because], ['The objective is yours without a shot']);
}

/** The dead leave the squad. True if the player's own pilot was one, and somebody must take over. */
function mourn(gm: Gm): boolean {
  const { campaign } = gm;
  if (!isAlive(gm.leader)) return true;
  campaign.fallen.push(...campaign.crew.filter((pilot) => !isAlive(pilot)));
  campaign.crew = campaign.crew.filter(isAlive);
  return false;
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
  if (gm.setup.mode === 'campaign' && (!beat || beat === 'base') && doomedFront(gm))
    endCampaign(gm, 'overrun');
  else if (!beat) reachBase(gm);
  else {
    gm.mission.beats.shift();
    if (beat === 'battle') fightOrAvoid(gm);
    else if (beat === 'rest') rest(gm);
    else if (beat === 'debrief') debrief(gm);
    else if (!openScene(gm, beat)) advance(gm);
  }
}
