import { sum } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import { isWorking } from '../../../battle/gear.ts';
import type { Shapes, Triggers } from '../../../battle/hooks.ts';
import { keeper, recall, tally } from '../../../battle/memory.ts';
import { actionsFor } from '../../../battle/price.ts';
import { turnOf } from '../../../battle/turn.ts';
import type { Unit } from '../../../battle/unit.ts';
import type { Gear } from '../../../mech/machine.ts';
import { crewOf } from '../shared/body.ts';

const THINGS_EACH = 2;

/** The weapons and systems that have a hand of their own. The last of the crew drives, and does all else. */
const stationsOf = (unit: Unit): Gear[] =>
  unit.kind === 'vehicle' ? unit.gear.filter(isWorking).slice(0, crewOf(unit) - 1) : [];

/** What the turns of all but the driver add to a vehicle's. */
export const crewActions = (unit: Unit) => stationsOf(unit).length * THINGS_EACH;

/** An attack's key ends in its mount, and any other use of gear in its slot. */
const stationFor = (unit: Unit, key: string) =>
  stationsOf(unit).find(({ mount, slot }) =>
    key.endsWith(`.${/^(attack|bombard)\./.test(key) ? mount : slot}`),
  );

const hand = (fight: Fight, unit: Unit, { slot }: Gear) => keeper(fight, unit, `station.${slot}`);

export function workStation(fight: Fight, { unit, key }: Triggers['acting']): void {
  const station = stationFor(unit, key);
  if (station) tally(hand(fight, unit, station), 'turn');
}

/** Nobody can spend another's turn. */
export function keepToStation(fight: Fight, price: Shapes['price']): void {
  const { unit, key, cost } = price;
  const turn = unit.kind === 'vehicle' && actionsFor(cost) && turnOf(fight, unit);
  if (!turn || turn.resumes) return;
  const leftAt = (station: Gear) => THINGS_EACH - recall(hand(fight, unit, station), 'turn');
  const station = stationFor(unit, key);
  const left = station ? leftAt(station) : turn.actions - sum(stationsOf(unit), leftAt);
  if (left < actionsFor(cost)) price.blocked ??= `its ${station ? 'gunner' : 'driver'} has had a turn`;
}
