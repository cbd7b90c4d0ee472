import { retire } from '../../battle/breach.ts';
import type { Fight } from '../../battle/fight.ts';
import { isWorking, weaponsOf } from '../../battle/gear.ts';
import { reveal } from '../../battle/hiding.ts';
import { conclude } from '../../battle/outcome.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { fightersOf, tell, troopsOf } from './kit.ts';

const enemies = (fight: Fight) => fightersOf(fight, 'enemy');

/** Few, outnumbered, with no help on the way and no armed ace, elite or giant to stand by. Turrets give no heart. */
function isBeaten(fight: Fight): boolean {
  const { objective, reserves } = fight.battle;
  if (objective.breaksAt === undefined || reserves.some(({ unit }) => unit.side === 'enemy')) return false;
  const left = enemies(fight).filter((unit) => unit.kind !== 'turret');
  const led = left.some((unit) => (unit.tough || unit.size > 2) && weaponsOf(unit).some(isWorking));
  return !led && left.length <= objective.breaksAt && left.length < troopsOf(fight, 'squad').length;
}

/** Shows who will run if the round ends as things stand. */
export function testNerve(fight: Fight): void {
  const beaten = isBeaten(fight);
  for (const unit of enemies(fight))
    if (!beaten) endStatus(fight, unit, 'wavering');
    else if (!has(unit, 'wavering')) addStatus(fight, unit, 'wavering', { ends: 'battle' });
}

export function breakAndRun(fight: Fight): void {
  if (!enemies(fight).length || !isBeaten(fight)) return;
  tell(fight, 'The enemy breaks and runs.');
  for (const unit of enemies(fight)) {
    reveal(fight, unit);
    retire(fight, unit, unit.kind === 'turret' ? 'disabled' : 'gone');
  }
  conclude(fight, { won: true, how: 'wiped-out' });
}
