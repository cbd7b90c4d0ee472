import { best, groupBy, unique } from '../basics/lists.ts';
import { percent, signed } from '../basics/text.ts';
import type { Offer } from '../battle/effect.ts';
import type { Fight } from '../battle/fight.ts';
import { type Cell, parseCell, spot } from '../board/cell.ts';
import type { Choice } from '../game/choice.ts';
import { costText, RARE } from '../reference/offers.ts';
import { distancesTo, goalOf } from '../tactics/goals.ts';
import { Situation } from '../ui/battle/situation.ts';
import { bearing } from '../words/bearings.ts';
import { retagged } from '../words/narrate.ts';
import { prospectAt } from './plain-look.ts';

const MOST_CELLS_LISTED = 3;

const cellOf = (choice: Choice) => parseCell(/@([^/]+)/.exec(choice.id)?.[1] ?? '');

export interface Listing {
  readonly choice: Choice;
  readonly text: string;
}

function wording(choice: Choice, brief: boolean, note?: string, called?: string): Listing {
  const { label, chance, aside, dangerous, heading, reasons = [], details = [] } = choice.describe();
  const odds = chance === undefined ? undefined : percent(chance);
  const facts = [
    aside,
    ...(choice.variant?.spends ?? []),
    odds,
    dangerous && 'dangerous',
    note,
    choice.text && 'type your text after the number',
  ];
  const why = reasons.map(({ why, amount }) => `${signed(amount)} ${why}`).join(', ');
  const more = brief ? [] : [heading && `${heading}.`, why && `${why}.`, ...details].filter(Boolean);
  const known = facts.filter(Boolean);
  return {
    choice,
    text: `${called ?? label}${known.length ? ` (${known.join(', ')})` : ''}${more.length ? `\n     ${more.join(' ')}` : ''}`,
  };
}

/** Of the many cells that one action could aim at, the few worth reading out. */
function notableCells(
  situation: Situation,
  group: readonly Choice[],
  hint: string,
  cost?: string,
): Listing[] {
  const { fight, unit } = situation;
  if (!unit) return [];
  const away = distancesTo(fight, unit, goalOf(fight, unit));
  const at = (choice: Choice): Cell => cellOf(choice) ?? unit.at;
  const moving = group[0]?.kind === 'move' || group[0]?.kind === 'boost';
  const notes = new Map<Choice | undefined, string>([
    [
      moving ? best(group, (choice) => -away(at(choice))) : best(group, (choice) => choice.worth?.() ?? 0),
      moving ? 'towards the objective' : 'for example',
    ],
    [group.find(({ id }) => id === hint), 'advised'],
  ]);
  return unique(notes.keys())
    .filter((choice) => choice !== undefined)
    .map((choice) => {
      const note = [bearing(unit, spot(at(choice))), notes.get(choice), cost].filter(Boolean).join(', ');
      const { text } = wording(choice, true, `${note}; add X,Y for another cell`);
      return { choice, text: moving ? `${text}\n     ${prospectAt(situation, at(choice))}` : text };
    });
}

const keyOf = ({ id }: Choice) => id.split(/[@/]/)[0];

export const offerFor = (offers: readonly Offer[], choice: Choice) =>
  offers.find(({ key }) => key === keyOf(choice));

/** An option keeps the number that it has on screen; the other ways to try it come after them all. */
export function storyListings(all: readonly Choice[], advice?: string): Listing[] {
  const options = all.filter(({ id, variant }) => !variant || variant.of === id);
  const numberOf = ({ variant }: Choice) => options.findIndex(({ id }) => id === variant?.of) + 1;
  return [
    ...options.map((choice) =>
      wording(choice, all.length > 40, choice.id === advice ? 'advised' : undefined),
    ),
    ...all
      .filter((choice) => !options.includes(choice))
      .map((choice) => wording(choice, true, undefined, `Option ${numberOf(choice)} another way`)),
  ];
}

/** What to number in a battle: with `rare`, the seldom wanted too. Any legal id may be typed besides. */
export function battleListings(
  all: readonly Choice[],
  fight: Fight,
  advised: string,
  rare: boolean,
): Listing[] {
  const situation = new Situation(fight, fight.acting);
  const worthSaying = all.filter(({ id, kind }) => rare || !RARE.includes(kind) || id === advised);
  const listed = [...groupBy(worthSaying, (choice) => choice.id.split('@')[0]).values()].flatMap((group) => {
    const offer = group[0] && offerFor(situation.offers, group[0]);
    const cost = offer && offer.key !== 'move' ? costText(offer) : undefined;
    return group.length > MOST_CELLS_LISTED && group.every((choice) => cellOf(choice) !== undefined)
      ? notableCells(situation, group, advised, cost)
      : group.map((choice) => wording(choice, choice.kind !== 'attack', cost));
  });
  return listed.map(({ choice, text }) => ({ choice, text: retagged(text, fight.battle.units) }));
}
