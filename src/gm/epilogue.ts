import { listed, plural } from '../basics/text.ts';
import { entry } from '../content/content.ts';
import type { Pilot } from '../pilot/pilot.ts';
import { setField } from './camp.ts';
import { GOODWILL_CLOCK } from './campaign.ts';
import type { Gm } from './gm.ts';
import { doomedFront, termsOf } from './jobs.ts';

export type Ending = 'won' | 'lost' | 'overrun' | 'fallen';

const TITLES: Record<Ending, string> = {
  won: 'Victory',
  lost: 'Defeat',
  overrun: 'The war is lost',
  fallen: 'The last ride',
};
const MEMORIES_TOLD = 5;

function standing(gm: Gm): string {
  const { goodwill } = gm.campaign;
  if (goodwill >= GOODWILL_CLOCK - 1) return '{Locals} names a street after the squad, and spells it right.';
  if (goodwill <= 1) return '{Locals} is glad to see the back of you, and does not wait until it is turned.';
  return '{Locals} has not made up its mind about you, and may never.';
}

function fateOf(gm: Gm, pilot: Pilot): string {
  const { callsign, fate, expertise } = pilot;
  const background = entry(gm.content, 'backgrounds', pilot.background).name;
  if (fate === 'dead') return `${callsign}, born ${pilot.name}, chose where to stop, and is there still.`;
  if (fate === 'captive') return `${callsign} is still a prisoner of ${gm.conflict.enemy.name}.`;
  const learned = expertise.at(-1);
  return `${callsign}, once ${background}, leaves at level ${pilot.level}${learned ? `, with a name for ${learned.name}` : ''}.`;
}

function campaignEpilogue(gm: Gm, ending: Ending): string[] {
  const { record, memories, crew, fallen, favours } = gm.campaign;
  const opening = ending === 'overrun' ? (doomedFront(gm)?.doom ?? '') : gm.conflict.epilogue[ending];
  const won = record.filter((mission) => mission.won);
  const tally = `You rode out on ${plural(record.length, 'mission')} and won ${won.length}.`;
  const bonds = favours
    .filter((favour) => favour.kind === 'bond')
    .slice(-3)
    .map((bond) => bond.name);
  const { story, callsign } = gm.leader;
  return [
    gm.say(opening),
    `${tally} ${gm.say(standing(gm))}${bonds.length ? ` You keep in touch with: ${listed(bonds)}.` : ''}`,
    memories
      .slice(-MEMORIES_TOLD)
      .map((memory) => memory.text)
      .join(' '),
    [...crew, ...fallen].map((pilot) => fateOf(gm, pilot)).join(' '),
    story &&
      `On the form that ${callsign} filled in before all this, one answer is still legible: "${story}"`,
  ].filter(Boolean);
}

function shortEpilogue(gm: Gm, won: boolean): string[] {
  const { mission, setup, campaign } = gm;
  if (setup.mode === 'skirmish') return [won ? 'The field is yours.' : 'The field is theirs.'];
  return [
    gm.say(termsOf(gm, mission)[won ? 'won' : 'lost']),
    ...campaign.memories.map((memory) => memory.text),
  ];
}

/** Every ending is written from what really happened. */
export function endCampaign(gm: Gm, ending: Ending): void {
  const won = ending === 'won';
  if (gm.campaign.field) setField(gm, undefined);
  const text = gm.setup.mode === 'campaign' ? campaignEpilogue(gm, ending) : shortEpilogue(gm, won);
  gm.show({ at: 'ended', won }, TITLES[ending], text);
}
