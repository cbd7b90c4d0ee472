import { best } from '../../basics/lists.ts';
import { bestWeapon, shoot, weaponsBearing } from '../../battle/attack/shoot.ts';
import type { Fight } from '../../battle/fight.ts';
import { weaponsOf } from '../../battle/gear.ts';
import type { Attack } from '../../battle/hooks.ts';
import { gaitOf, moveLeft, reachOf, rooted, travel } from '../../battle/movement.ts';
import { enemiesOf } from '../../battle/roster.ts';
import type { Rule } from '../../battle/rules.ts';
import { endStatus } from '../../battle/status.ts';
import { has, isActive, isHelpless, type Unit } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';

const preferred = (drone: Unit, enemies: Unit[]) =>
  best(enemies, (enemy) => (has(enemy, 'locked-on') ? 100 : 0) - distance(drone, enemy));

/** The enemy that a drone would attack from where it is. */
export const droneTarget = (fight: Fight, drone: Unit) =>
  preferred(
    drone,
    enemiesOf(fight, drone).filter((enemy) => weaponsBearing(fight, drone, enemy, 'drone').length),
  );

function closeIn(fight: Fight, drone: Unit): void {
  const quarry = preferred(drone, enemiesOf(fight, drone));
  if (!quarry || rooted(drone)) return;
  const { gait, paths, cells } = reachOf(fight, gaitOf(fight, drone), moveLeft(fight, drone));
  const cell = best(cells, (at) => -distance({ at, size: drone.size }, quarry));
  if (cell !== undefined) travel(fight, gait, paths.to(cell));
}

function unguided(attack: Attack): void {
  if (!has(attack.target, 'locked-on')) attack.reasons.push({ why: 'no Lock On', amount: -1 });
}

const MANNER = { action: 'drone', adjust: unguided };

/** At the end of each round an armed drone closes in if it must, and attacks. It wants a Lock On. */
export const droneAttacks: Rule = {
  hooks: {
    roundEnd(fight) {
      for (const drone of fight.battle.units.filter(
        (unit) => unit.kind === 'drone' && weaponsOf(unit).length,
      )) {
        if (!isActive(drone) || isHelpless(drone)) continue;
        if (has(drone, 'prone')) endStatus(fight, drone, 'prone');
        else if (!droneTarget(fight, drone)) closeIn(fight, drone);
        const target = isActive(drone) ? droneTarget(fight, drone) : undefined;
        const weapon = target && bestWeapon(fight, drone, target, () => true, MANNER);
        if (weapon) shoot(fight, weapon, target, MANNER);
      }
    },
  },
};
