import { best, groupBy, unique } from '../basics/lists.ts';
import { percent, signed } from '../basics/text.ts';
import type { Fight } from '../battle/fight.ts';
import { type Cell, parseCell, spot } from '../board/cell.ts';
import type { Choice } from '../game/choice.ts';
import { distancesTo, goalOf } from '../tactics/goals.ts';
import { bearing } from '../words/bearings.ts';

const MOST_CELLS_LISTED = 3;

const cellOf = (choice: Choice) => parseCell(/@([^/]+)/.exec(choice.id)?.[1] ?? '');

export interface Listing {
  readonly choice: Choice;
  readonly text: string;
}

function wording(choice: Choice, brief: boolean, note?: string): Listing {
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
    text: `${label}${known.length ? ` (${known.join(', ')})` : ''}${more.length ? `\n     ${more.join(' ')}` : ''}`,
  };
}

/** Of the many cells that one action could aim at, the few worth reading out. */
function notableCells(fight: Fight, group: readonly Choice[], hint: string): Listing[] {
  const unit = fight.acting;
  if (!unit) return [];
  const away = distancesTo(fight, unit, goalOf(fight, unit));
  const at = (choice: Choice): Cell => cellOf(choice) ?? unit.at;
  const moving = group[0]?.kind === 'move' || group[0]?.kind === 'boost';
  const notes = new Map<Choice | undefined, string>([
    [
      moving ? best(group, (choice) => -away(at(choice))) : best(group, (choice) => choice.worth?.() ?? 0),
      moving ? 'towards the objective' : 'for one',
    ],
    [group.find(({ id }) => id === hint), 'advised'],
  ]);
  return unique(notes.keys())
    .filter((choice) => choice !== undefined)
    .map((choice) =>
      wording(
        choice,
        true,
        `${bearing(unit, spot(at(choice)))}, ${notes.get(choice)}; add X,Y for another cell`,
      ),
    );
}

/** What to number. Any legal id may be typed besides. */
export function listings(all: readonly Choice[], fight: Fight | undefined, hint: () => string): Listing[] {
  if (!fight) {
    // An option keeps the number that it has on screen; the other ways to try it come after them all.
    const isOtherWay = ({ id, variant }: Choice) => !!variant && variant.of !== id;
    return [
      ...all.filter((choice) => !isOtherWay(choice)).map((choice) => wording(choice, all.length > 40)),
      ...all.filter(isOtherWay).map((choice) => wording(choice, true)),
    ];
  }
  const advised = hint();
  const worthSaying = all.filter(({ id, kind }) => kind !== 'bombard' || id === advised);
  return [...groupBy(worthSaying, (choice) => choice.id.split('@')[0]).values()].flatMap((group) =>
    group.length > MOST_CELLS_LISTED && group.every((choice) => cellOf(choice) !== undefined)
      ? notableCells(fight, group, advised)
      : group.map((choice) => wording(choice, choice.kind !== 'attack')),
  );
}
