import { entries, entry } from '../../content/content.ts';
import { APPROACHES } from '../../content/vocabulary.ts';
import type { Invention } from '../../gm/campaign.ts';
import type { Gm } from '../../gm/gm.ts';
import { rule } from '../../gm/lexicon.ts';
import type { Item, Trait } from '../../pilot/pilot.ts';
import { type Move, move, suggestedFirst } from '../choice.ts';

const NAME_LENGTH = { trait: 16, item: 28 };

export const inventMove = (
  gm: Gm,
  kind: Invention['kind'],
  propose: (invention: Invention) => void,
  blocked?: string,
): Move =>
  move(
    'invent',
    'invent',
    `${kind === 'trait' ? 'A trait' : 'An item'} of your own...`,
    (text) => propose({ ...rule(gm.content, text), kind }),
    {
      text: NAME_LENGTH[kind],
      worth: -1,
      blocked,
    },
  );

/** The game master's proposal, or an honest question when the words mean nothing to it. */
export function proposal({ content }: Gm, { kind, words, field, approach }: Invention): string {
  if (kind === 'trait' && approach)
    return `${words} sounds as if it helps when you ${entry(content, 'approaches', approach).text}. Agree, or pick another use.`;
  if (kind === 'item' && field)
    return `${words} sounds useful for ${entry(content, 'fields', field).name}. Agree, or pick another use.`;
  return `The game master does not know "${words}". What is it good for?`;
}

export const traitUses = (
  gm: Gm,
  { words, approach }: Invention,
  complicating: boolean,
  keep: (trait: Trait) => void,
): Move[] =>
  suggestedFirst(
    APPROACHES.map((id) => ({ id })),
    approach,
  ).map(({ id }) =>
    move(id, 'use', `It helps when you ${entry(gm.content, 'approaches', id).text}`, () =>
      keep({ id: '', name: words, approaches: [id], complicating, checked: false }),
    ),
  );

export const itemUses = (gm: Gm, { words, field }: Invention, keep: (item: Item) => void): Move[] =>
  suggestedFirst(entries(gm.content, 'fields'), field).map(({ id, name, text }) =>
    move(
      id,
      'use',
      () => ({ label: `It helps with ${name}`, details: [text] }),
      () => keep({ id: '', name: words, fields: [id] }),
    ),
  );
