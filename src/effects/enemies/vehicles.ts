import type { Effect, Handlers, Self } from '../../battle/effect.ts';
import { setCondition } from '../../battle/gear.ts';
import { deploy } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { turnOf } from '../../battle/turn.ts';
import { isActive, statusOf, type Unit } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Tier } from '../../mech/build.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemyWithin } from '../common/nearby.ts';
import { aCell, onVacantCell, postWorth } from '../common/using.ts';
import { crewOf, inZones } from '../modules/shared/body.ts';
import { crushing, onArrival } from './kit.ts';
import { callRoll } from './squads.ts';

/** A driver, and one for each weapon or system. */
const fullCrew = (unit: Unit) => unit.gear.length + 1;

/** Crew fall evenly with HP. The last gear loses its hand first; whoever is left must both drive and shoot. */
function countCrew({ fight, unit }: Self): void {
  const before = statusOf(unit, 'vehicle-crew')?.value;
  const crew = Math.max(1, Math.ceil((fullCrew(unit) * unit.hp) / unit.stats.hp));
  if (!isActive(unit) || (before !== undefined && crew >= before)) return;
  addStatus(fight, unit, 'vehicle-crew', { ends: 'battle', value: crew });
  for (const gear of unit.gear.slice(Math.max(1, crew - 1))) setCondition(fight, unit, gear, 'destroyed');
  if (crew === 1) addStatus(fight, unit, 'crippled', { ends: 'battle', cause: 'crew' });
}

const CREW_MARKS = {
  'vehicle-crew': {
    name: 'Crew',
    text: 'Each has a short action, and it has two at least. They fall evenly with its HP: each loss takes its last weapon or system out of use, but the last hand keeps the main gun and drives Crippled.',
  },
};

/** Every hand has a short action, though no two may do the same thing. In zones each has a whole turn instead. */
function manStations({ fight, unit }: Self): void {
  const turn = turnOf(fight, unit);
  if (turn && !inZones(fight)) turn.actions += Math.max(0, crewOf(unit) - 2);
}

const crewed = ({ own, against }: { own?: Handlers; against?: Handlers } = {}): Effect => ({
  own: { ...own, turnStart: manStations },
  any: onArrival(countCrew),
  against: { ...against, harmed: countCrew },
  marks: CREW_MARKS,
});

const gunTruck = crewed({
  own: {
    aim: ({ unit }, { gear, reaction, extra }) => gear && !reaction && unit.steps >= 4 && extra.push('3'),
  },
});

const tank = crewed({
  own: crushing,
  against: {
    resist({ unit }, harm) {
      if (harm.attack && distance(harm.attack.unit, unit) <= 2) harm.armor = 0;
    },
  },
});

/** A class's Aim is its tier. */
const tierOfClass = ({ stats }: Unit): Tier => (stats.aim >= 3 ? 3 : stats.aim === 2 ? 2 : 1);

const troopRamp: Effect = {
  actions: [
    {
      id: 'unload-troops',
      name: 'Unload',
      cost: 'short',
      target: aCell(1),
      blocked(self) {
        if (self.unit.steps) return 'it must unload before moving';
        return enemyWithin(self, 6) ? undefined : 'no enemy is within 6';
      },
      allows: onVacantCell,
      perform: ({ fight, unit }, { cell }) =>
        callRoll(fight, deploy(fight, unit, 'rifle-squad', cell, tierOfClass(unit))),
      worth: (self, order) => 4 + postWorth(self, order, 6),
    },
  ],
};

export const vehicles: Catalogue = {
  'class:gun-truck': gunTruck,
  'class:tank': tank,
  'class:troop-carrier': crewed(),
  'system:troop-ramp': troopRamp,
};
