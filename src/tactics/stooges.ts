import { best } from '../basics/lists.ts';
import { reachNow } from '../battle/actions/moving.ts';
import type { Fight } from '../battle/fight.ts';
import { enemiesOf } from '../battle/roster.ts';
import { sees } from '../battle/sight.ts';
import type { Unit } from '../battle/unit.ts';
import { cellName } from '../board/cell.ts';
import { affordable, attack, greedy } from './greedy.ts';

const isMove = (command: string) => /^(move|boost)@/.test(command);

/** The nearest cell that the fewest enemies can see. */
function duck(fight: Fight, unit: Unit): string {
  if (!affordable(fight, unit).some(({ key }) => key === 'move')) return 'end';
  const enemies = enemiesOf(fight, unit);
  const cell = best(
    [unit.at, ...reachNow({ fight, unit }, false).cells],
    (at) => -enemies.filter((enemy) => sees(fight, enemy, { at, size: unit.size })).length,
  );
  return cell === undefined || cell === unit.at ? 'end' : `move@${cellName(cell)}`;
}

/** What greedy would do if it could not move. */
function standAndFire(fight: Fight, unit: Unit): string | undefined {
  const still = affordable(fight, unit).filter(({ key }) => key !== 'move');
  const command = attack(fight, unit, still) ?? greedy(fight);
  return isMove(command) || command === 'end' ? undefined : command;
}

/** It steps out only if that gives it a shot, fires, and ducks out of sight. */
export function ducker(fight: Fight): string {
  const unit = fight.acting;
  if (!unit) return greedy(fight);
  return standAndFire(fight, unit) ?? attack(fight, unit, affordable(fight, unit)) ?? duck(fight, unit);
}

/** It never leaves where it landed, and shoots whatever comes. */
export const camper = (fight: Fight) =>
  fight.acting ? (standAndFire(fight, fight.acting) ?? 'end') : greedy(fight);
