import { groupBy, sum } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack } from '../../../battle/hooks.ts';
import type { Warning } from '../../../battle/rules.ts';
import { type Deed, isNotable } from './intent.ts';
import { wordsFor } from './words.ts';

/** The chance of the first attack, and the average damage if they all hit. */
export function odds(fight: Fight, attacks: readonly Attack[]): Pick<Warning, 'chance' | 'damage'> {
  const { forecast } = fight.rules.parts;
  const shots = attacks.map((attack) => forecast(fight, attack));
  const damage = sum(shots, ({ attack, hit, mean }) => {
    const glancing = attack.profile.tags.reliable ? forecast(fight, { ...attack, sure: 'miss' }).mean : 0;
    return hit ? (mean - glancing * (1 - hit)) / hit : 0;
  });
  return { chance: shots[0]?.hit, damage };
}

/** One for each of the squad that it would catch. */
export function warningsOfDeed(fight: Fight, deed: Deed): Warning[] {
  const { action, self } = deed.offer;
  const { unit } = self;
  const { order } = deed;
  const area = action.area?.(self, order) ?? (action.target?.kind === 'cell' ? [order.cell] : []);
  const common = { unit, from: unit.at, cells: area.length ? area : undefined };
  const attacks = (action.attacks?.(self, order) ?? []).filter(({ target }) => target.side === 'squad');
  if (attacks.length)
    return [...groupBy(attacks, ({ target }) => target)].map(([target, group]) => ({
      target,
      text: wordsFor(deed, target, group[0]),
      ...common,
      ...odds(fight, group),
    }));
  const target = order.target === unit ? undefined : order.target;
  return isNotable(deed)
    ? [{ target, text: wordsFor(deed, target), chance: action.chance?.(self, order), ...common }]
    : [];
}
