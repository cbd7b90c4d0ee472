import { capital, listed, plural } from '../basics/text.ts';
import { entry } from '../content/content.ts';
import { feelingText } from '../effects/modules/fumbles/feelings.ts';
import type { Favour, Pilot } from '../pilot/pilot.ts';
import { FAVOURS_KEPT, GOODWILL_CLOCK } from './campaign.ts';
import type { Gm } from './gm.ts';
import { LESSONS } from './rival.ts';
import { introduce, sayOf, voiceOf } from './squad.ts';

export interface JournalSection {
  heading: string;
  lines: string[];
}

function rivalLines(gm: Gm): string[] {
  const { fate, meetings, spared, lesson } = gm.campaign.rivalry;
  if (!meetings.length && fate === 'hostile') return [];
  const standing = {
    hostile: `fights for {enemy}, lately in the {rivalmech}${lesson ? `, chosen ${LESSONS[lesson].text}` : ''}`,
    turned: 'has come over to you, {rivalmech} and all',
    dead: 'is dead',
  }[fate];
  const history = meetings.map(({ place, beaten }) => `${beaten ? 'Beaten' : 'Beat you'} at ${place}.`);
  return [
    [gm.say(`{rival}, the ace, ${standing}.`), ...history, ...(spared ? ['Spared by you.'] : [])].join(' '),
  ];
}

function pilotLine(gm: Gm, pilot: Pilot): string {
  const arc = gm.campaign.arcs[pilot.id];
  const ended = arc?.want && { met: 'That has come right.', lost: 'That hope is over.' }[arc.want];
  return [
    introduce(gm, pilot),
    sayOf(gm, pilot, voiceOf(gm, pilot)?.want ?? ''),
    !pilot.voice && pilot.story && `"${pilot.story}"`,
    ended,
    ...pilot.feelings.map((feeling) => `${capital(feelingText(feeling))}.`),
    pilot.collateral.length && `Has sacrificed ${listed(pilot.collateral)}.`,
    pilot.fate === 'captive' && 'Now a prisoner.',
  ]
    .filter(Boolean)
    .join(' ');
}

function favourSection(gm: Gm, kind: Favour['kind']): JournalSection {
  const held = gm.campaign.favours.filter((favour) => favour.kind === kind);
  return {
    heading: `${capital(kind)}s (${held.length} of ${FAVOURS_KEPT})`,
    lines: held.map(({ name, fields, spent }) => {
      const uses = listed(
        fields.map((id) => entry(gm.content, 'fields', id).name),
        'or',
      );
      return `${name}: helps with ${uses}${spent ? ' (spent until the next launch)' : ''}.`;
    }),
  };
}

/** All that the squad knows of its war. Sections with nothing in them are left out. */
export function journalOf(gm: Gm): JournalSection[] {
  const { campaign, conflict, length } = gm;
  const { world, fronts, goodwill, crew, fallen, memories, record } = campaign;
  const war = conflict.fronts.map(
    ({ name, text }, index) => `${name}, ${fronts[index]} of ${length.clock}: ${gm.say(text)}`,
  );
  const sections: JournalSection[] = [
    {
      heading: `${conflict.name}, on ${world.planet}`,
      lines: gm.setup.mode === 'campaign' ? [...war, 'If any front fills, the war is lost.'] : [],
    },
    {
      heading: 'Factions',
      lines: [
        `{Patron}, your patron. ${conflict.patron.wants}`,
        `{Enemy}, the enemy. ${conflict.enemy.wants}`,
        `{Locals}, goodwill ${goodwill} of ${GOODWILL_CLOCK}. ${conflict.locals.wants}`,
      ].map((line) => gm.say(line)),
    },
    {
      heading: 'Cast',
      lines: [
        ...[
          '{contact} finds you work for {patron}.',
          '{commander} commands for {enemy}.',
          '{elder} speaks for {locals}.',
        ].map((line) => gm.say(line)),
        ...rivalLines(gm),
      ],
    },
    { heading: 'Squad', lines: crew.map((pilot) => pilotLine(gm, pilot)) },
    {
      heading: 'The dead',
      lines: fallen.map(({ callsign, name, level }) => `${callsign}, born ${name}, at level ${level}.`),
    },
    favourSection(gm, 'bond'),
    favourSection(gm, 'asset'),
    { heading: 'Debts', lines: memories.flatMap(({ debt }) => debt ?? []) },
    { heading: 'Memories', lines: memories.map(({ text }) => text) },
    {
      heading: `${plural(record.length, 'mission')} so far`,
      lines: record.map(
        ({ name, place, won }, index) => `${index + 1}. ${name}, at ${place}: ${won ? 'won' : 'lost'}.`,
      ),
    },
  ];
  return sections.filter(({ lines }) => lines.length);
}
