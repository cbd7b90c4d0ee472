import { sum } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import { gaitOf, paceOf, reachOf } from '../../../battle/movement.ts';
import { readCommand } from '../../../battle/orders.ts';
import { actionsFor, priceOf } from '../../../battle/price.ts';
import type { Warning } from '../../../battle/rules.ts';
import { statsOf } from '../../../battle/stats.ts';
import { isHelpless, type Unit } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import { type Deed, deedsOf, type Intent, intentOf, isAttack, isHostile, isIdle, isMove } from './intent.ts';
import { warningsOfDeed } from './odds.ts';
import { quarryOf, recourseOf } from './recourse.ts';
import { type Suppose, supposeDone } from './suppose.ts';
import { laneAround } from './watch.ts';

/** How an enemy's declared commands would go. */
interface Outlook {
  readonly warnings: Warning[];
  /** The attack, or failing that the move, that would come to nothing. */
  lost?: Deed;
  struck: boolean;
}

const lengthOf = ({ offer }: Deed) => actionsFor(priceOf(offer).cost);

/** Extra actions come only as the turn starts, so it is taken to have all that it declared, less any lost since. */
function actionsInHand(fight: Fight, unit: Unit, intent: Intent, deeds: readonly Deed[]): number {
  const lost = intent.actions - fight.rules.parts.newTurn(fight, unit).actions;
  return lost > 0 ? Math.max(intent.actions, sum(deeds, lengthOf)) - lost : Infinity;
}

/** Supposes a move made, if it can be, and says how much movement has then been spent. */
function travel({ offer, order: { cell } }: Deed, spent: number, suppose: Suppose): number | undefined {
  const { fight, unit } = offer.self;
  if (priceOf(offer).blocked) return undefined;
  const boost = offer.key === 'boost';
  const { speed } = statsOf(fight, unit);
  const more = boost ? speed : 0;
  const budget = speed + more - spent;
  const gait = gaitOf(fight, unit, boost);
  const { paths, cells } =
    fight.rules.parts.reach?.(fight, unit, boost) ?? reachOf(fight, gait, budget, cell);
  if (!cells.includes(cell)) return undefined;
  suppose(unit, { at: cell, steps: unit.steps + paths.to(cell).length });
  return spent - more + Math.ceil(paths.cost(cell) / paceOf(gait));
}

function outlookOf(intent: Intent, deeds: readonly Deed[], actions: number, suppose: Suppose): Outlook {
  const outlook: Outlook = { warnings: [], struck: false };
  let spent = intent.upset ? undefined : 0;
  for (const deed of deeds) {
    if (actions < Infinity) actions -= lengthOf(deed);
    const paid = actions >= 0 || !lengthOf(deed);
    if (isMove(deed)) {
      spent = paid && spent !== undefined ? travel(deed, spent, suppose) : undefined;
      if (spent === undefined) outlook.lost ??= deed;
    } else if (paid && (spent !== undefined || !isHostile(deed)) && readCommand(deed.offer, deed.command)) {
      outlook.warnings.push(...warningsOfDeed(deed.offer.self.fight, deed));
      outlook.struck ||= isAttack(deed);
      supposeDone(deed, suppose);
    } else if (isHostile(deed) && (!outlook.lost || isMove(outlook.lost))) outlook.lost = deed;
  }
  return outlook;
}

/** Follows one enemy's turn as far as it can be known, leaving it where it would end up. */
export function foresee(fight: Fight, unit: Unit, suppose: Suppose): Warning[] {
  const intent = intentOf(unit);
  if (!intent) return [];
  const deeds = deedsOf(fight, unit, intent.commands);
  const start = { at: unit.at, size: unit.size };
  suppose(unit, { steps: 0 });
  const { warnings, lost, struck } = outlookOf(
    intent,
    deeds,
    actionsInHand(fight, unit, intent, deeds),
    suppose,
  );
  const ending = { unit, from: unit.at };
  if (isHelpless(unit)) return [...warnings, { ...ending, text: 'lose its turn', foiled: !!lost }];
  if (struck) return warnings;
  // What it meant to do harms nobody, so losing that gives it no recourse. It must still have a row.
  if (!lost && !isIdle(deeds))
    return warnings.length
      ? warnings
      : [{ ...ending, text: unit.at === start.at ? 'hold its ground' : 'move', foiled: true }];

  const quarry = quarryOf(fight, unit, deeds);
  const lane = quarry ? laneAround(fight, unit, quarry.at) : [];
  if (lost) {
    const text = recourseOf(fight, unit, quarry);
    const target = lost.order.target.side === 'squad' ? lost.order.target : undefined;
    const cells = text === 'watch its lane' ? lane : undefined;
    return [...warnings, { ...ending, text, target, cells, foiled: true }];
  }
  if (lane.length) return [...warnings, { ...ending, text: 'watch its lane', cells: lane }];
  if (unit.at === start.at) return warnings.length ? warnings : [{ ...ending, text: 'hold its ground' }];
  const closer = quarry && distance(unit, quarry) < distance(start, quarry);
  return [{ ...ending, text: closer ? 'close in' : 'move' }, ...warnings];
}
