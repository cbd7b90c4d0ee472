import type { BattleEvent } from '../../../battle/events.ts';
import type { Fight } from '../../../battle/fight.ts';
import { isWorking, setCondition } from '../../../battle/gear.ts';
import type { Unit } from '../../../battle/unit.ts';
import { average } from '../../../dice/formula.ts';
import type { Table } from '../../../dice/table.ts';
import type { Gear } from '../../../mech/machine.ts';
import type { Pilot } from '../../../pilot/pilot.ts';
import { gearWorth, HIT, hitPart, partName, partOf } from '../shared/body.ts';
import { CAPACITY, strainCost } from '../shared/strain.ts';
import type { Price } from './offer.ts';

/** Something from the story that a pilot may give up. */
export interface Stake {
  readonly id: string;
  readonly name: string;
  /** "lose the Bond with Imre". */
  readonly label: string;
  /** What the log says when it goes. */
  readonly loss: string;
  /** The pilot who gave it up. */
  lostBy?: string;
}

const STAKE_COST = 6;
const ITEM_COST = 5;

export function strainPrice(pilot: Pilot, pay: () => void): Price {
  const next = pilot.strain + 1;
  const label = `take 1 strain (${next} of ${CAPACITY}${next < CAPACITY ? '' : ': a trait goes'})`;
  return { id: 'strain', label, cost: strainCost(pilot, 1), pay };
}

function sacrifice(table: Table<BattleEvent>, pilot: Pilot, name: string, text: string): void {
  pilot.collateral.push(name);
  table.emit({ type: 'note', text });
}

export const stakePrices = (table: Table<BattleEvent>, pilot: Pilot, stakes: readonly Stake[]): Price[] =>
  stakes
    .filter((stake) => !stake.lostBy)
    .map((stake) => ({
      id: stake.id,
      label: stake.label,
      cost: STAKE_COST,
      pay() {
        stake.lostBy = pilot.id;
        sacrifice(table, pilot, stake.name, stake.loss);
      },
    }));

function gearPrice(fight: Fight, unit: Unit, pilot: Pilot, gear: Gear): Price {
  const part = partOf(unit, gear);
  const mounted = unit.kind === 'mech';
  return {
    id: `gear-${gear.slot}`,
    label: `destroy ${gear.name}${mounted ? ` (${HIT} damage to the ${partName(part)})` : ''}`,
    cost: gearWorth(gear) * 2 + average(HIT) * (unit.hp > 6 ? 1 : 3),
    pay() {
      pilot.collateral.push(`the ${gear.name}`);
      setCondition(fight, unit, gear, 'destroyed');
      if (mounted) hitPart(fight, unit, part, HIT, { type: 'explosive', unavoidable: true });
    },
  };
}

/** The unit's working weapons and systems, and the items that its pilot has stored. */
export const equipmentPrices = (fight: Fight, unit: Unit, pilot: Pilot): Price[] => [
  ...unit.gear
    .filter((gear) => gear.kind !== 'core' && isWorking(gear))
    .map((gear) => gearPrice(fight, unit, pilot, gear)),
  ...pilot.items.map((item, index) => ({
    id: `item-${index}`,
    label: `destroy ${item.name}`,
    cost: ITEM_COST,
    pay() {
      pilot.items = pilot.items.filter((other) => other !== item);
      sacrifice(
        fight.asTable,
        pilot,
        item.id ? `the ${item.name}` : item.name,
        `${pilot.callsign}'s ${item.name} is smashed for good.`,
      );
    },
  })),
];
