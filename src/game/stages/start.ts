import { listed } from '../../basics/text.ts';
import { startEagerly } from '../../battle/commands.ts';
import { entries, entry } from '../../content/content.ts';
import type { ReadyMade } from '../../content/schema/pilots.ts';
import { SQUAD_SIZE } from '../../gm/campaign.ts';
import { launch, showBriefing, takeJob } from '../../gm/flow.ts';
import type { Gm } from '../../gm/gm.ts';
import { postJobs } from '../../gm/jobs.ts';
import { readyMadePilot, trained } from '../../gm/people.ts';
import { introduce, recruit, voiceFor } from '../../gm/squad.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { type Description, type Move, move } from '../choice.ts';
import { beginCreation } from './creation.ts';

/** Points for any level above 0 are the player's to spend in the hangar. */
export function enlist(gm: Gm, pilot: Pilot): void {
  gm.campaign.crew = [{ ...pilot, level: gm.setup.level }];
  const mates = recruit(gm).map((mate) => introduce(gm, mate));
  gm.show({ at: 'opening' }, gm.campaign.world.planet, [
    gm.say(gm.conflict.opening),
    'Two others ride with you.',
    ...mates,
  ]);
}

/** A single mission or battle takes a stock squad, so that anybody with the seed plays the same one. */
function startAlone(gm: Gm): void {
  const { content, setup, campaign } = gm;
  const dice = gm.diceFor('stock');
  const sheets = dice.draw(entries(content, 'pilots'), SQUAD_SIZE);
  campaign.crew = sheets.map((sheet, index) => ({
    ...trained(content, readyMadePilot(content, sheet, `p${index + 1}`), setup.level),
    voice: index ? voiceFor(gm, index) : undefined,
  }));
  const { posting } = setup;
  const job = dice.pick(
    postJobs(gm).filter(({ front, objectives }) =>
      posting ? front === posting.front : objectives.length === 2,
    ),
  );
  if (setup.mode === 'mission') {
    takeJob(gm, job);
    showBriefing(gm);
    return;
  }
  takeJob(gm, { ...job, name: 'Skirmish', objectives: job.objectives.slice(0, 1) }, ['battle', 'debrief']);
  launch(gm);
  gm.fight.battle.eager = true;
  startEagerly(gm.fight);
}

export function start(gm: Gm): void {
  if (gm.setup.mode !== 'campaign') startAlone(gm);
  else if (gm.setup.quick && !gm.setup.pilot)
    gm.show({ at: 'quick' }, 'Choose a pilot', [
      'Four kinds of cavalry are waiting to be sent in. Which are you?',
    ]);
  else beginCreation(gm);
}

function describeSheet({ content }: Gm, sheet: ReadyMade): Description {
  const names = (shelf: 'traits' | 'skills', ids: readonly string[]) =>
    listed(ids.map((id) => entry(content, shelf, id).name));
  const frame = entry(content, 'frames', sheet.frame);
  return {
    label: `${sheet.role}: ${sheet.text}`,
    aside: frame.name,
    heading: `${sheet.name}, "${sheet.callsign}"`,
    details: [
      `${entry(content, 'backgrounds', sheet.background).name}. ${names('traits', sheet.traits)}. Skills: ${names('skills', sheet.skills)}.`,
      `${frame.name}: ${frame.text}`,
    ],
    topic: frame.name,
  };
}

/** The one who owns a mech outright is the plainest to play, and comes first. */
export const quickMoves = (gm: Gm): Move[] =>
  entries(gm.content, 'pilots')
    .toSorted(
      (a, b) =>
        Number(!!entry(gm.content, 'frames', a.frame).loaned) -
        Number(!!entry(gm.content, 'frames', b.frame).loaned),
    )
    .map((sheet) =>
      move(
        sheet.id,
        'pilot',
        () => describeSheet(gm, sheet),
        () => enlist(gm, readyMadePilot(gm.content, sheet, 'p1')),
      ),
    );
