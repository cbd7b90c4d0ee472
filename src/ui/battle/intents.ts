import { groupBy, unique } from '../../basics/lists.ts';
import { percent } from '../../basics/text.ts';
import { waiting } from '../../battle/alternate.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Warning } from '../../battle/rules.ts';
import { has, type Unit } from '../../battle/unit.ts';
import { OUTPACED } from '../../effects/modules/intents/order.ts';
import { bad, quiet } from '../theme.ts';
import { clip, spread } from '../widgets/text.ts';
import { tagOf } from './cards.ts';

/** Heads the intents with those who lost the initiative, since they cannot step out of the way. */
export function outpacedRows(fight: Fight, width: number): string[] {
  const late = waiting(fight, 'squad').filter((unit) => has(unit, OUTPACED));
  return late.length && waiting(fight, 'enemy').length
    ? [clip(`${quiet('These go before')} ${late.map(tagOf).join(' ')}${quiet(':')}`, width)]
    : [];
}

const warningOdds = ({ chance, damage }: Warning) =>
  chance === undefined ? '' : `${percent(chance)}${damage ? ` ${Math.round(damage)}` : ''}`;

/** Where rows are short, attacks on this pilot come first, then other attacks, and like harmless plans share a row. */
export function warningRows(
  warnings: readonly Warning[],
  width: number,
  room = Infinity,
  pilot?: Unit,
): string[] {
  const tight = warnings.length > room;
  const rank = ({ chance, target }: Warning) => (chance === undefined ? 2 : target?.id === pilot?.id ? 0 : 1);
  const ordered = tight ? warnings.toSorted((a, b) => rank(a) - rank(b)) : warnings;
  // A repeated shot shares a row, and so, when room is short, do those who do the same harmless thing.
  const groups = groupBy(ordered, (warning) =>
    tight && rank(warning) > 1 ? warning.text : `${warning.unit.id} ${warning.text} ${warningOdds(warning)}`,
  );
  const rows = [...groups.values()].map((group) => {
    const [first] = group as [Warning];
    const units = unique(group.map(({ unit }) => unit));
    const text = units.length === 1 && group.length > 1 ? `${first.text} x${group.length}` : first.text;
    const odds = warningOdds(first);
    return spread(
      `${units.map(tagOf).join(' ')} ${first.foiled ? quiet(`foiled → ${text}`) : text}`,
      odds && bad(odds),
      width,
    );
  });
  return rows.length > room
    ? [...rows.slice(0, room - 1), quiet(`and ${rows.length - room + 1} more: press i`)]
    : rows;
}
