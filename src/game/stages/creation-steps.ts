import { times } from '../../basics/lists.ts';
import { capital, listed } from '../../basics/text.ts';
import { type Content, entries, entry } from '../../content/content.ts';
import { keysOf, PRONOUNS } from '../../content/vocabulary.ts';
import { startingFrames } from '../../gm/people.ts';
import type { Arrival } from '../../gm/setup.ts';
import { suggestUpgrade, upgraded, upgradeFault, upgradesOf } from '../../mech/levels.ts';
import { inKit } from '../../mech/loadout.ts';
import { ITEMS_EACH, type Pilot, stockItem, stockTrait } from '../../pilot/pilot.ts';
import { type Description, suggestedFirst } from '../choice.ts';
import { describeFrame, describeUpgrade } from './describe.ts';

export interface Pick {
  readonly id: string;
  describe(): Description;
  readonly draft: Pilot;
}

/** One question of pilot creation. */
export interface CreationStep {
  readonly title: string;
  ask(draft: Pilot, content: Content): string;
  /** The first is the default. `stranger` is a generated pilot to take suggestions from. */
  picks(content: Content, draft: Pilot, stranger: Pilot): Pick[];
  readonly write?: {
    readonly key: 'name' | 'callsign' | 'look' | 'story' | 'affiliation';
    readonly length: number;
  };
  readonly invent?: 'trait' | 'complicating' | 'item';
}

const written = (
  title: string,
  ask: CreationStep['ask'],
  write: NonNullable<CreationStep['write']>,
  optional = false,
): CreationStep => ({
  title,
  ask,
  write,
  picks(content, draft, stranger) {
    const text =
      write.key === 'story' ? entry(content, 'backgrounds', draft.background).answer : stranger[write.key];
    const pick = (id: string, label: string, value: string) => ({
      id,
      describe: () => ({ label }),
      draft: { ...draft, [write.key]: value },
    });
    return [pick('suggested', text, text), ...(optional ? [pick('blank', 'Leave it blank', '')] : [])];
  },
});

const pronoun: CreationStep = {
  title: 'Pronouns',
  ask: ({ callsign }) => `How does the story speak of ${callsign}?`,
  picks: (_, draft) =>
    keysOf(PRONOUNS)
      .reverse()
      .map((id) => ({
        id,
        describe: () => ({ label: `${id} / ${PRONOUNS[id].them}` }),
        draft: { ...draft, pronoun: id },
      })),
};

export const fieldsOf = (content: Content, background: string) =>
  Object.entries(entry(content, 'backgrounds', background).fields).map(
    ([field, specialities]) =>
      `${entry(content, 'fields', field).name}${specialities.length ? ` (${specialities.join(', ')})` : ''}`,
  );

const background: CreationStep = {
  title: 'Background',
  ask: () =>
    'What were you before you enlisted? It gives you three fields: routine work in them needs no roll, and hard work is easier.',
  picks: (content, draft, stranger) =>
    suggestedFirst(
      entries(content, 'backgrounds').map(({ id, name, text, fields }) => ({
        id,
        describe: () => ({
          label: name,
          aside: Object.keys(fields)
            .map((field) => entry(content, 'fields', field).name)
            .join(', '),
          details: [text, fieldsOf(content, id).join('; ')],
          topic: name,
        }),
        draft: { ...draft, background: id },
      })),
      stranger.background,
    ),
};

const trait = (index: number): CreationStep => {
  const complicating = index === 2;
  return {
    title: complicating ? 'Complicating trait' : `Trait ${index + 1} of 3`,
    ask: () =>
      complicating
        ? 'The third trait gets you into trouble. It helps like the others, and it opens tempting options.'
        : 'A trait gives +1 Accuracy when it suits the way that you go about something.',
    invent: complicating ? 'complicating' : 'trait',
    picks: (content, draft, stranger) =>
      suggestedFirst(
        entries(content, 'traits')
          .filter(
            (one) => !!one.complicating === complicating && !draft.traits.some(({ id }) => id === one.id),
          )
          .map(({ id, name, text, approaches }) => ({
            id,
            describe: () => ({
              label: name,
              aside: approaches.join(', '),
              details: [
                text,
                `It helps when you ${listed(
                  approaches.map((way) => entry(content, 'approaches', way).text),
                  'or',
                )}.`,
              ],
            }),
            draft: { ...draft, traits: [...draft.traits, stockTrait(content, id)] },
          })),
        stranger.traits[index]?.id,
      ),
  };
};

const item = (index: number): CreationStep => ({
  title: `Gear ${index + 1} of ${ITEMS_EACH}`,
  ask: () => 'An item gives +1 Accuracy when it fits. You can repack before every mission.',
  invent: 'item',
  picks: (content, draft, stranger) =>
    suggestedFirst(
      entries(content, 'items')
        .filter((one) => !draft.items.some(({ id }) => id === one.id))
        .map(({ id, name, text }) => ({
          id,
          describe: () => ({ label: name, details: [text] }),
          draft: { ...draft, items: [...draft.items, stockItem(content, id)] },
        })),
      stranger.items[index]?.id,
    ),
});

const frame: CreationStep = {
  title: 'Frame',
  ask: () => 'Take a mech of your own, which you can refit as you like, or a loaned one in a fixed kit.',
  picks: (content, draft) =>
    startingFrames(content)
      .sort((a, b) => Number(!!a.loaned) - Number(!!b.loaned))
      .map((one) => ({
        id: one.id,
        describe: () => ({ ...describeFrame(one), aside: one.loaned ? 'loaned' : 'your own' }),
        draft: { ...draft, ...inKit(content, one.id) },
      })),
};

const point = (kind: 'skill' | 'stat', count: number, ask: string) =>
  times(
    count,
    (index): CreationStep => ({
      title: `${capital(kind)} ${index + 1} of ${count}`,
      ask: () => ask,
      picks: (content, draft) =>
        suggestedFirst(
          upgradesOf(content, kind)
            .filter((upgrade) => !upgradeFault(content, draft, upgrade))
            .map((upgrade) => ({
              id: upgrade.id,
              describe: () => describeUpgrade(content, draft, upgrade),
              draft: upgraded(draft, upgrade),
            })),
          suggestUpgrade(content, draft, [kind])?.id,
        ),
    }),
  );

const name = written('Name', () => 'What name is on your papers?', { key: 'name', length: 40 });
const callsign = written('Callsign', () => 'What do they call you on the radio?', {
  key: 'callsign',
  length: 12,
});
const look = written('Look', () => 'What do people notice first?', { key: 'look', length: 100 });
const traitsAndGear = [...times(3, trait), ...times(ITEMS_EACH, item)];

export const CREATION_STEPS: readonly CreationStep[] = [
  name,
  callsign,
  pronoun,
  look,
  background,
  written(
    'Backstory',
    (draft, content) => entry(content, 'backgrounds', draft.background).question,
    { key: 'story', length: 200 },
    true,
  ),
  written('Affiliation', () => 'Does anybody have a claim on you?', { key: 'affiliation', length: 40 }, true),
  ...traitsAndGear,
  frame,
  ...point('skill', 3, 'Skills change what your mech can do in battle. You start with rank I of three.'),
  ...point('stat', 2, 'Stats add to mech checks, and to the figures of any mech that you fly.'),
];

/** A pilot made elsewhere is asked only for what they did not bring. */
export const stepsFor = (arrival: Arrival): readonly CreationStep[] => [
  ...(arrival.name ? [] : [name]),
  ...(arrival.callsign ? [] : [callsign]),
  pronoun,
  look,
  ...(arrival.background ? [] : [background]),
  ...traitsAndGear,
];
