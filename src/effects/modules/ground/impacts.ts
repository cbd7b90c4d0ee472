import { dealDice } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack, Strike, Triggers } from '../../../battle/hooks.ts';
import { keeper, recall, tally } from '../../../battle/memory.ts';
import { statsOf } from '../../../battle/stats.ts';
import { turnOf } from '../../../battle/turn.ts';
import { has, isActive, isOnFoot, type Unit } from '../../../battle/unit.ts';
import { levelAt } from '../../../board/board.ts';
import { average } from '../../../dice/formula.ts';
import { HIT, inZones } from '../shared/body.ts';
import { crash, isObstacle } from '../shared/collision.ts';
import { addStrain } from '../shared/strain.ts';

export function fall(fight: Fight, target: Unit, levels: number, by?: Unit): void {
  if (!isActive(target)) return;
  fight.emit({ type: 'note', unit: target.id, text: `${target.name} falls.` });
  if (isOnFoot(target)) addStrain(fight, target, fight.dice.roll(`${levels}d6`));
  else dealDice(fight, [target], HIT, { unit: by, type: 'kinetic' });
}

/** Going down by choice is a climb or a jump. Being knocked down there is a fall. */
export function fallIfDropped(fight: Fight, { unit, from, how }: Triggers['moved']): void {
  const levels = levelAt(fight.board, from) - levelAt(fight.board, unit.at);
  if (how === 'shoved' && levels > 0 && !has(unit, 'flying')) fall(fight, unit, levels);
}

/** A unit that hurls itself has rules of its own for what it meets. */
export function collide(fight: Fight, { unit, target, cell, into }: Triggers['collided']): void {
  if (into || unit === target || !isActive(target) || isOnFoot(target)) return;
  if (isObstacle(fight, target, cell)) crash(fight, target, cell, unit);
}

const blows = (fight: Fight, unit: Unit) => keeper(fight, unit, 'melee-attacks');

/** The turn's first melee attack, after a Boost or any other run beyond its Speed. */
function hasMomentum(fight: Fight, { unit, profile, followUp }: Attack): boolean {
  const turn = profile.kind === 'melee' && !followUp && !isOnFoot(unit) && turnOf(fight, unit);
  if (!turn || recall(blows(fight, unit), 'turn')) return false;
  return turn.boosts > 0 || (!inZones(fight) && unit.steps > statsOf(fight, unit).speed);
}

const isCollision = ({ action, target }: Attack) => action === 'ram' && !isOnFoot(target);

export function addMomentum(fight: Fight, attack: Attack): void {
  if (!hasMomentum(fight, attack)) return;
  if (attack.action === 'ram' || attack.profile.damage !== '0') attack.extra.push(HIT);
  if (!isCollision(attack)) return;
  attack.extra.push(HIT);
  attack.worth -= Math.max(0, average(HIT) - statsOf(fight, attack.unit).armor);
}

export function spendMomentum(fight: Fight, strike: Strike): void {
  const { unit, target, hit } = strike;
  if (!hasMomentum(fight, strike)) {
    if (strike.profile.kind === 'melee') tally(blows(fight, unit), 'turn');
    return;
  }
  tally(blows(fight, unit), 'turn');
  if (hit && strike.dealt)
    fight.emit({ type: 'note', unit: unit.id, text: `${unit.name}'s momentum went into that blow.` });
  if (hit && isCollision(strike)) dealDice(fight, [unit], HIT, { unit: target, type: 'kinetic' });
}
