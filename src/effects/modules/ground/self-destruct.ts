import { destroy } from '../../../battle/breach.ts';
import { passes } from '../../../battle/checks.ts';
import { dealDamage, rollDice } from '../../../battle/damage.ts';
import type { Action } from '../../../battle/effect.ts';
import { reveal } from '../../../battle/hiding.ts';
import { choose } from '../../../battle/reactions.ts';
import { unitsNear } from '../../../battle/roster.ts';
import { isActive } from '../../../battle/unit.ts';
import { cellsWithin } from '../../../board/board.ts';
import { YES_OR_NO } from '../../../dice/table.ts';
import { setFate } from '../../../pilot/danger.ts';

const DAMAGE = '4d6';
const RADIUS = 2;

/** It has no worth, so no bot weighs it; and it is free, so thinking better of it costs nothing. */
export const selfDestruct: Action = {
  id: 'self-destruct',
  name: 'Self-Destruct',
  text: `The pilot dies, for good. Everything within ${RADIUS} takes ${DAMAGE} explosive at once, or half on an Agility check.`,
  cost: 'free',
  quiet: true,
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
    const { total, faces } = rollDice(fight, DAMAGE);
    for (const target of unitsNear(fight, unit, RADIUS)) {
      if (!isActive(target)) continue;
      reveal(fight, target);
      const halved = passes(fight, target, 'agility', 'blast', unit);
      dealDamage(fight, target, total, { unit, type: 'explosive', halved }, faces);
    }
    destroy(fight, unit, unit);
  },
};
