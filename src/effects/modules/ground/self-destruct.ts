import { sum } from '../../../basics/lists.ts';
import { destroy } from '../../../battle/breach.ts';
import { passes } from '../../../battle/checks.ts';
import { dealDamage, rollDice } from '../../../battle/damage.ts';
import type { Action } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { reveal } from '../../../battle/hiding.ts';
import { choose } from '../../../battle/reactions.ts';
import { unitsNear } from '../../../battle/roster.ts';
import type { Unit } from '../../../battle/unit.ts';
import { isActive } from '../../../battle/unit.ts';
import { cellsWithin } from '../../../board/board.ts';
import { YES_OR_NO } from '../../../dice/table.ts';
import { setFate } from '../../../pilot/danger.ts';
import { hitsIn, inZones } from '../shared/body.ts';

const DAMAGE = '4d6';
const RADIUS = 2;

/** Where parts have Structure, it is all of their dice: one for each 4 points. */
function chargeOf(fight: Fight, unit: Unit): string {
  const diagram = fight.rules.parts.diagram?.(unit);
  return diagram ? `${sum(diagram, ({ most }) => hitsIn(most))}d6` : DAMAGE;
}

/** It has no worth, so no bot weighs it; and it is free, so thinking better of it costs nothing. */
export const selfDestruct: Action = {
  id: 'self-destruct',
  name: 'Self-Destruct',
  text: `The pilot dies, for good. Everything within ${RADIUS} takes ${DAMAGE} explosive at once, or half on an Agility check.`,
  cost: 'free',
  quiet: true,
  toll: ({ fight, unit }) =>
    inZones(fight) ? { text: `${chargeOf(fight, unit)} here`, cost: 0 } : undefined,
  relevant: ({ unit }) => unit.kind === 'mech' && unit.side === 'squad' && unit.pilot !== undefined,
  area: ({ fight, unit }) => cellsWithin(fight.board, unit, RADIUS),
  perform({ fight, unit }) {
    const pilot = fight.pilotOf(unit);
    if (!pilot) return;
    const text = `${pilot.callsign} will die, and nothing will undo it. Self-destruct?`;
    if (choose(fight, unit, { kind: 'self-destruct', text }, YES_OR_NO.toReversed()) !== 'yes') return;
    reveal(fight, unit);
    fight.emit({ type: 'action', unit: unit.id, name: 'Self-Destruct' });
    setFate(fight.asTable, pilot, 'dead');
    const { total, faces } = rollDice(fight, chargeOf(fight, unit));
    for (const target of unitsNear(fight, unit, RADIUS)) {
      if (!isActive(target)) continue;
      reveal(fight, target);
      const halved = passes(fight, target, 'agility', 'blast', unit);
      dealDamage(fight, target, total, { unit, type: 'explosive', halved }, faces);
    }
    destroy(fight, unit, unit);
  },
};
