import { planShot } from '../../../battle/attack/shoot.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Warning } from '../../../battle/rules.ts';
import { has, isActive, isHelpless, type Unit } from '../../../battle/unit.ts';
import { foresee } from './foresee.ts';
import { enemiesToAct, isSeen } from './intent.ts';
import { odds } from './odds.ts';
import { supposing } from './suppose.ts';
import { WATCH, WATCHING, watchedLane, watchWeapon } from './watch.ts';

/** A watch that is already being kept, with its odds against the acting unit if that stands in the lane. */
function standingWatch(fight: Fight, unit: Unit): Warning[] {
  const { acting } = fight;
  const cells = isHelpless(unit) || has(unit, 'jammed') ? [] : watchedLane(fight, unit);
  const weapon = cells.length > 0 && acting?.side === 'squad' && watchWeapon(fight, unit, acting);
  const warning = { unit, from: unit.at, cells, text: 'keep watch' };
  if (!weapon) return cells.length ? [warning] : [];
  const attacks = planShot(fight, weapon, acting, WATCH).filter(({ target }) => target === acting);
  return [{ ...warning, target: acting, text: 'fire from its watch', ...odds(fight, attacks) }];
}

/** Looks ahead with no turn under way and no hidden enemy on the board, which could otherwise be inferred. */
function lookAhead(fight: Fight): Warning[] {
  const { battle } = fight;
  const enemies = enemiesToAct(fight).filter(isSeen);
  return supposing(fight, (suppose) => {
    suppose(battle, {
      turn: undefined,
      units: battle.units.filter(isSeen),
    });
    return enemies.flatMap((enemy) => foresee(fight, enemy, suppose));
  });
}

/** Watches come first, as they are sprung before any enemy's turn. */
export function warnings(fight: Fight): Warning[] {
  const watchers = fight.battle.units.filter((unit) => has(unit, WATCHING) && isActive(unit) && isSeen(unit));
  return [...watchers.flatMap((unit) => standingWatch(fight, unit)), ...lookAhead(fight)];
}
