import { best } from '../basics/lists.ts';
import { stepsOf } from '../battle/commands.ts';
import type { Fight } from '../battle/fight.ts';
import { enemiesOf } from '../battle/roster.ts';
import type { Unit } from '../battle/unit.ts';
import { distance } from '../board/cell.ts';
import { decide } from './decide.ts';
import { whoGoes } from './intents.ts';
import { WITS, type Wits } from './temper.ts';

/** Whoever is nearest to trouble goes first, before trouble reaches them. */
function pickUnit(fight: Fight): string {
  const steps = stepsOf(fight).filter(({ kind }) => kind !== 'undo' && kind !== 'retreat');
  const danger = (unit: Unit) =>
    -Math.min(50, ...enemiesOf(fight, unit).map((enemy) => distance(unit, enemy)));
  return best(steps, ({ unit }) => (unit ? danger(unit) : -100))?.id ?? '';
}

/** Knows no content: it takes whatever is worth most, in HP, from wherever is best to stand. */
export function tactician(fight: Fight, wits: Wits = WITS.veteran): string {
  const unit = fight.acting;
  if (!unit) return whoGoes(fight) ?? pickUnit(fight);
  return decide(fight, unit, wits).command;
}
