import { groupBy, sum } from '../../../basics/lists.ts';
import { planShot } from '../../../battle/attack/shoot.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { gaitOf, paceOf, reachOf } from '../../../battle/movement.ts';
import { readCommand } from '../../../battle/orders.ts';
import { priceOf } from '../../../battle/price.ts';
import type { Warning } from '../../../battle/rules.ts';
import { statsOf } from '../../../battle/stats.ts';
import { has, isActive, isHelpless, type Unit } from '../../../battle/unit.ts';
import { distance } from '../../../board/cell.ts';
import {
  type Deed,
  deedsOf,
  enemiesToAct,
  intentOf,
  isAttack,
  isHostile,
  isIdle,
  isMove,
  isNotable,
  isSeen,
} from './intent.ts';
import { quarryOf, recourseOf } from './recourse.ts';
import { type Suppose, supposeDone, supposing } from './suppose.ts';
import { laneAround, WATCH, WATCHING, watchedLane, watchWeapon } from './watch.ts';
import { wordsFor } from './words.ts';

/** The chance of the first attack, and the average damage if they all hit. */
function odds(fight: Fight, attacks: readonly Attack[]): Pick<Warning, 'chance' | 'damage'> {
  const { forecast } = fight.rules.parts;
  const shots = attacks.map((attack) => forecast(fight, attack));
  const damage = sum(shots, ({ attack, hit, mean }) => {
    const glancing = attack.profile.tags.reliable ? forecast(fight, { ...attack, sure: 'miss' }).mean : 0;
    return hit ? (mean - glancing * (1 - hit)) / hit : 0;
  });
  return { chance: shots[0]?.hit, damage };
}

/** One for each of the squad that it would catch. */
function warningsOfDeed(fight: Fight, deed: Deed): Warning[] {
  const { action, self } = deed.offer;
  const { unit } = self;
  const { order } = deed;
  const area = action.area?.(self, order) ?? (action.target?.kind === 'cell' ? [order.cell] : []);
  const common = { unit, from: unit.at, cells: area.length ? area : undefined };
  const attacks = (action.attacks?.(self, order) ?? []).filter(({ target }) => target.side === 'squad');
  if (attacks.length)
    return [...groupBy(attacks, ({ target }) => target)].map(([target, group]) => ({
      ...{ ...common, target, text: wordsFor(deed, target, group[0]) },
      ...odds(fight, group),
    }));
  const target = order.target === unit ? undefined : order.target;
  return isNotable(deed)
    ? [{ ...common, target, text: wordsFor(deed, target), chance: action.chance?.(self, order) }]
    : [];
}

/** Follows one enemy's turn as far as it can be known, leaving it where it would end up. */
function foresee(fight: Fight, unit: Unit, suppose: Suppose): Warning[] {
  const intent = intentOf(unit);
  if (!intent) return [];
  const deeds = deedsOf(fight, unit, intent.commands);
  const warnings: Warning[] = [];
  const start = unit.at;
  let { upset } = intent;
  let lost: Deed | undefined;
  let struck = false;
  let moveLeft = statsOf(fight, unit).speed;
  suppose(unit, { steps: 0 });

  const travel = ({ offer, order: { cell } }: Deed) => {
    const boost = offer.key === 'boost';
    const budget = moveLeft + (boost ? statsOf(fight, unit).speed : 0);
    const reach = priceOf(offer).blocked ? undefined : reachOf(fight, gaitOf(fight, unit, boost), budget);
    if (!reach?.cells.includes(cell)) return false;
    moveLeft = budget - Math.ceil(reach.paths.cost(cell) / paceOf(reach.gait));
    suppose(unit, { at: cell, steps: unit.steps + reach.paths.to(cell).length });
    return true;
  };
  for (const planned of deeds) {
    if (isMove(planned)) {
      upset ||= !travel(planned);
      if (upset) lost ??= planned;
      continue;
    }
    const found = !(upset && isHostile(planned)) && readCommand([planned.offer], planned.command);
    if (found) {
      const deed = { ...planned, order: found.order };
      warnings.push(...warningsOfDeed(fight, deed));
      supposeDone(deed, suppose);
      struck ||= isAttack(deed);
    } else if (isHostile(planned) && (!lost || isMove(lost))) lost = planned;
  }

  const from = unit.at;
  if (isHelpless(unit)) return [{ unit, from, text: 'lose its turn', foiled: !!lost }];
  if (struck || (!lost && !isIdle(deeds))) return warnings;
  const quarry = quarryOf(fight, unit, deeds);
  const lane = quarry ? laneAround(fight, unit, quarry.at) : [];
  if (lost) {
    const text = recourseOf(fight, unit, quarry);
    const target = lost.order.target.side === 'squad' ? lost.order.target : undefined;
    return [
      ...warnings,
      { unit, from, text, target, foiled: true, cells: text === 'watch its lane' ? lane : undefined },
    ];
  }
  if (lane.length) return [...warnings, { unit, from, text: 'watch its lane', cells: lane }];
  if (from === start) return warnings.length ? warnings : [{ unit, from, text: 'hold its ground' }];
  const closer = quarry && distance(unit, quarry) < distance({ at: start, size: unit.size }, quarry);
  return [{ unit, from, text: closer ? 'close in' : 'move' }, ...warnings];
}

/** A watch that is already being kept, with its odds against the acting unit if that stands in the lane. */
function standingWatch(fight: Fight, unit: Unit): Warning[] {
  const { acting } = fight;
  const cells = isHelpless(unit) || has(unit, 'jammed') ? [] : watchedLane(fight, unit);
  const weapon = acting?.side === 'squad' && watchWeapon(fight, unit, acting, cells);
  const warning = { unit, from: unit.at, cells, text: 'keep watch' };
  if (!weapon) return cells.length ? [warning] : [];
  const attacks = planShot(fight, weapon, acting, WATCH).filter(({ target }) => target === acting);
  return [{ ...warning, target: acting, text: 'fire from its watch', ...odds(fight, attacks) }];
}

/** Looks ahead with no turn under way and no hidden enemy on the board, which could otherwise be inferred. */
function lookAhead(fight: Fight, enemies: readonly Unit[]): Warning[] {
  const { battle } = fight;
  return supposing(fight, (suppose) => {
    suppose(battle, {
      turn: undefined,
      units: battle.units.filter((unit) => isSeen(unit) || enemies.includes(unit)),
    });
    return enemies.flatMap((enemy) => foresee(fight, enemy, suppose));
  });
}

/** Watches come first, as they are sprung before any enemy's turn. */
export function warnings(fight: Fight): Warning[] {
  const watchers = fight.battle.units.filter((unit) => has(unit, WATCHING) && isActive(unit) && isSeen(unit));
  return [
    ...watchers.flatMap((unit) => standingWatch(fight, unit)),
    ...lookAhead(fight, enemiesToAct(fight).filter(isSeen)),
  ];
}

/** One enemy's intent, given those that come before it. */
export function warningsFrom(fight: Fight, unit: Unit): Warning[] {
  const enemies = enemiesToAct(fight);
  return lookAhead(fight, enemies.slice(0, enemies.indexOf(unit) + 1)).filter(
    (warning) => warning.unit === unit,
  );
}
