import { capital, listed, roman } from '../basics/text.ts';
import { type Content, entries, entry } from '../content/content.ts';
import type { Skill } from '../content/schema/mechs.ts';
import { type Article, labelled, page } from './article.ts';
import { integratedIn } from './mechs.ts';

const spaced = (id: string) => id.replaceAll('-', ' ');
const names = (pieces: readonly { name: string }[]) => pieces.map(({ name }) => name);

function skillPages(content: Content, { name, text, ranks }: Skill): Article[] {
  const title = (index: number) => `${name} ${roman(index + 1)}`;
  return [
    page('skill', name, [
      text,
      ...ranks.map((rank, index) => `${roman(index + 1)}, ${rank.name}: ${rank.text}`),
    ]),
    ...ranks.map((rank, index) =>
      page(
        'skill rank',
        rank.name,
        [`${title(index)}. ${rank.text}`, ...integratedIn(content, rank)],
        [title(index), `${name} ${index + 1}`],
      ),
    ),
  ];
}

/** What a pilot's sheet is made of. */
export function pilotPages(content: Content): Article[] {
  const fieldName = (id: string) => entry(content, 'fields', id).name;
  const [backgrounds, traits, items] = [
    entries(content, 'backgrounds'),
    entries(content, 'traits'),
    entries(content, 'items'),
  ];
  return [
    ...backgrounds.map(({ name, text, fields }) => {
      const trained = Object.entries(fields).map(
        ([id, within]) => `${fieldName(id)}${within.length ? ` (${within.map(spaced).join(', ')})` : ''}`,
      );
      return page('background', name, [text, labelled('Fields', trained, '; ')]);
    }),
    ...entries(content, 'fields').map(({ id, name, text, specialities }) =>
      page('field', name, [
        text,
        labelled('Specialities', specialities.map(spaced)),
        labelled('Backgrounds', names(backgrounds.filter(({ fields }) => Object.hasOwn(fields, id)))),
        labelled('Gear', names(items.filter(({ fields }) => fields.includes(id)))),
      ]),
    ),
    ...traits.map(({ name, text, approaches, complicating }) => {
      const ways = approaches.map((way) => `${entry(content, 'approaches', way).text} (${way})`);
      return page('trait', name, [
        text,
        `+1 Accuracy on a pilot check when you ${listed(ways, 'or')}, unless it is checked off.`,
        complicating && 'It is a complicating trait, so it also opens tempting, costly options.',
      ]);
    }),
    ...entries(content, 'approaches').map(({ id, text }) =>
      page('approach', capital(id), [
        `A way to go about a pilot check: you ${text}.`,
        labelled(
          'Traits that help',
          names(traits.filter(({ approaches }) => approaches.some((way) => way === id))),
        ),
      ]),
    ),
    ...items.map(({ id, name, text, fields, large }) =>
      page(
        'item',
        name,
        [
          text,
          `+1 Accuracy on a pilot check that it suits, such as one in ${listed(fields.map(fieldName), 'or')}.`,
          large && 'It is large, and fills the room of three items.',
        ],
        [id],
      ),
    ),
    ...entries(content, 'skills').flatMap((skill) => skillPages(content, skill)),
  ];
}
