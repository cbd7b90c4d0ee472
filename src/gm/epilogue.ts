import { plural } from '../basics/text.ts';
import { entry } from '../content/content.ts';
import type { Pilot } from '../pilot/pilot.ts';
import { setField } from './camp.ts';
import { codeNotes } from './code.ts';
import type { Gm } from './gm.ts';
import { doomedFront, frontName, termsOf } from './jobs.ts';
import { isHated, isLoved } from './scenes/conditions.ts';
import { scoreNote } from './score.ts';
import { sayOf, voiceOf } from './squad.ts';

export type Ending = 'won' | 'lost' | 'overrun' | 'fallen';

const TITLES: Record<Ending, string> = {
  won: 'Victory',
  lost: 'Defeat',
  overrun: 'The war is lost',
  fallen: 'The last ride',
};
const MEMORIES_TOLD = 4;

function standing(gm: Gm, won: boolean): string {
  if (isLoved(gm))
    return won
      ? '{Locals} names a street after the squad, and spells it right.'
      : '{Locals} does not blame you. That is harder to bear than you expected.';
  if (isHated(gm)) return '{Locals} is glad to see the back of you, and does not wait until it is turned.';
  return '{Locals} has not made up its mind about you, and may never.';
}

function tally(gm: Gm): string {
  const { record } = gm.campaign;
  const won = record.filter((mission) => mission.won);
  const rode = `You rode out on ${plural(record.length, 'mission')}`;
  if (!record.length) return 'It was your first mission.';
  if (!won.length) return `${rode} and won none. You kept going out, and that was noticed.`;
  return `${rode} and won ${won.length === record.length ? 'every time' : won.length}.`;
}

/** The front that was held best, and the one that was let go. */
function warLeft(gm: Gm, ending: Ending): string[] {
  const { fronts } = gm.campaign;
  const [best, worst] = [Math.min(...fronts), Math.max(...fronts)];
  const named = (filled: number) => frontName(gm, fronts.indexOf(filled));
  return [
    ...(best <= 1 && gm.campaign.record.length > 1
      ? [`The histories give one front, ${named(best)}, only a footnote, and that is your doing.`]
      : []),
    ...(ending !== 'overrun' && worst >= gm.length.clock - 2
      ? [`The chapter on ${named(worst)} is long, and ends in a list of names.`]
      : []),
  ];
}

function rivalLeft(gm: Gm, won: boolean): string {
  const { fate, meetings, spared } = gm.campaign.rivalry;
  const last = meetings.at(-1);
  const say = (text: string) => gm.say(text, { there: meetings[0]?.place });
  if (fate === 'dead') return say('{rival} has a grave on {planet}. You know where, and you have not been.');
  if (fate === 'turned')
    return say(
      '{rival} is a traitor in one set of schoolbooks and a hero in the other, and signs both if asked.',
    );
  if (!last) return '';
  if (spared) return say('Every year a card comes from {rival}, with nothing on it but the number of years.');
  if (won || last.beaten)
    return say(
      '{rival} was never caught. In each new war you look for that machine first, as you have since {there}.',
    );
  return gm.say(
    '{rival} is decorated for beating you, and tells the story of {there} more fairly than you do.',
    { there: last.place },
  );
}

function fateOf(gm: Gm, pilot: Pilot): string {
  const { callsign, fate, expertise } = pilot;
  const want = gm.campaign.arcs[pilot.id]?.want;
  const voice = voiceOf(gm, pilot);
  if (fate === 'dead')
    return `${callsign}, born ${pilot.name}, chose where to stop, and is there still.${gm.campaign.arcs[pilot.id] && !want ? ' There was one thing left undone, and you know what it was.' : ''}`;
  if (fate === 'captive') return `${callsign} is still a prisoner of ${gm.conflict.enemy.name}.`;
  // An ending belongs to an arc, and would make no sense of one that never began.
  if (voice && gm.campaign.arcs[pilot.id]) return sayOf(gm, pilot, voice.epilogue[want ?? 'open']);
  if (voice)
    return `${callsign} signs on with another squad, and you find that there is much you never asked.`;
  const learned = expertise.at(-1);
  return `${callsign} is offered a desk, and asks when the next ship leaves.${learned ? ` The file now says: expert, ${learned.name}.` : ''}`;
}

/** The pilot whom the player made, even if another has carried on. */
function backstory(gm: Gm): string {
  const { crew, fallen } = gm.campaign;
  const { story, callsign, background } = [...crew, ...fallen].find(({ voice }) => !voice) ?? gm.leader;
  const { question, answer } = entry(gm.content, 'backgrounds', background);
  const asked =
    story === answer
      ? `one question is still legible: "${question}" Under it:`
      : 'one answer is still legible:';
  return story && `On the form that ${callsign} filled in before all this, ${asked} "${story}"`;
}

function campaignEpilogue(gm: Gm, ending: Ending): string[] {
  const { memories, crew, fallen, favours } = gm.campaign;
  const won = ending === 'won';
  const opening = ending === 'overrun' ? (doomedFront(gm)?.doom ?? '') : gm.conflict.epilogue[ending];
  const bonds = favours.filter(({ kind }) => kind === 'bond').map(({ name }) => name);
  const debts = memories.flatMap(({ debt }) => debt ?? []);
  const settled = memories.filter(({ debt }) => !debt).slice(-MEMORIES_TOLD);
  return [
    [gm.say(opening)],
    [tally(gm), ...warLeft(gm, ending), gm.say(standing(gm, won))],
    [rivalLeft(gm, won)],
    settled.length ? ['Some of it is still told.', ...settled.map(({ text }) => text)] : [],
    [
      ...(debts.length ? ['Not everything was paid.', ...debts] : []),
      ...(bonds.length ? [`Some bonds outlast the war: ${bonds.join('; ')}.`] : []),
    ],
    [...crew, ...fallen].map((pilot) => fateOf(gm, pilot)),
    [backstory(gm)],
  ]
    .map((sentences) => sentences.join(' '))
    .filter(Boolean);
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
  // A war is overrun after a debriefing, which has given its code.
  const code = ending === 'overrun' ? [] : codeNotes(gm);
  gm.show({ at: 'ended', won }, TITLES[ending], text, [scoreNote(gm), ...code]);
}
