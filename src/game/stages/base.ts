import { capital, listed, plural } from '../../basics/text.ts';
import { entry } from '../../content/content.ts';
import { type Job, OPPOSITIONS } from '../../gm/campaign.ts';
import { launch, showBase, showBriefing, takeJob } from '../../gm/flow.ts';
import type { Gm } from '../../gm/gm.ts';
import { frontName, isOnBrink, stepsFor, termsOf } from '../../gm/jobs.ts';
import { objectiveText } from '../../gm/objectives.ts';
import { ownsFrame } from '../../mech/loadout.ts';
import { isReady } from '../../pilot/pilot.ts';
import { back, type Description, type Move, move } from '../choice.ts';
import { openHangar, pointsToSpend } from './hangar.ts';
import { showPacking } from './packing.ts';
import { suggestions } from './suggestions.ts';

function describeJob(gm: Gm, job: Job): Description {
  const { subject } = termsOf(gm, job);
  const pitch = gm.say(termsOf(gm, job).pitch);
  const { objectives, front } = job;
  const doomed = !isOnBrink(gm, front) && gm.campaign.fronts.some((_, other) => isOnBrink(gm, other));
  const stakes = isOnBrink(gm, front)
    ? `Win: ${frontName(gm, front)} -${stepsFor(job)}, and no other front can fill. Lose, and the war is lost.`
    : doomed
      ? 'Win or lose, another front will fill while you are away, and the war will be lost.'
      : `Win: ${frontName(gm, front)} -${stepsFor(job)}. Lose: +1. Either way, the other fronts +1.`;
  return {
    label: `${job.name}: ${job.captive ? `Get ${job.captive.name} back` : objectiveText(objectives.at(-1) ?? 'rout', subject)}`,
    aside: `${plural(objectives.length, `${job.opposition} battle`)}${job.contract ? `, ${frontName(gm, front)}` : ', the finale'}`,
    heading: `${capital(job.place)} (${job.biome}), ${job.opposition} opposition`,
    details: job.contract
      ? [pitch, `${frontName(gm, front)}: ${gm.conflict.fronts[front]?.text}`, stakes]
      : [pitch],
    topic: 'fronts',
  };
}

export function baseMoves(gm: Gm): Move[] {
  const { content, campaign } = gm;
  const plans = campaign.crew
    .map((pilot) => ({ who: pilot, ...suggestions(gm, pilot) }))
    .filter(({ who, pilot }) => pilot !== who);
  const levelUp = move(
    'level-up',
    'suggest',
    () => ({
      label: 'Level up the squad as suggested',
      details: plans.map(({ who, names }) => `${who.callsign}: ${listed(names())}.`),
      topic: 'levels',
    }),
    () => plans.map(({ who, pilot }) => Object.assign(who, pilot)),
    { worth: 100 },
  );
  return [
    ...(plans.length ? [levelUp] : []),
    ...campaign.jobs.map((job, index) => {
      const take = () => {
        takeJob(gm, job);
        showBriefing(gm);
      };
      // The worst front first, but not for more battles than it needs.
      const danger = campaign.fronts[job.front] ?? 0;
      return move(`contract-${index + 1}`, 'contract', () => describeJob(gm, job), take, {
        worth:
          10 +
          danger * 2 +
          Math.min(danger, stepsFor(job)) -
          job.objectives.length * 0.6 -
          (OPPOSITIONS[job.opposition].share - 1) * 3 +
          (job.captive ? 6 : 0) +
          (isOnBrink(gm, job.front) ? 20 : 0),
      });
    }),
    ...campaign.crew.map((pilot) => {
      const points = pointsToSpend(pilot);
      const spare = Object.keys(pilot.licences)
        .map((id) => entry(content, 'frames', id))
        .findLast((frame) => frame.id !== pilot.frame && ownsFrame(pilot, frame));
      const about = () => ({
        label: `Hangar: ${pilot.callsign}'s ${entry(content, 'frames', pilot.frame).name}`,
        aside: points ? `${plural(points, 'point')} to spend` : spare && `${spare.name} unlocked`,
        details: ['Spend points by hand, and change the frame, weapons and systems.'],
        topic: 'hangar',
      });
      return move(`hangar@${pilot.id}`, 'hangar', about, () => openHangar(gm, pilot));
    }),
  ];
}

export function briefingMoves(gm: Gm): Move[] {
  const reconsider = () => {
    gm.campaign.mission = undefined;
    showBase(gm);
  };
  return [
    move('launch', 'continue', 'Launch', () => launch(gm), { worth: 1 }),
    ...gm.campaign.crew.filter(isReady).map((pilot) => {
      const about = () => ({
        label: `Repack ${pilot.callsign}'s gear`,
        details: [pilot.items.map(({ name }) => name).join(', ') || 'Nothing packed.'],
        topic: 'gear',
      });
      return move(`gear@${pilot.id}`, 'gear', about, () => showPacking(gm, pilot));
    }),
    ...(gm.setup.mode === 'campaign' ? [back(reconsider, 'Back to the contracts')] : []),
  ];
}
