import type { Option } from '../../dice/table.ts';
import type { Gear } from '../../mech/machine.ts';
import type { Action, Self } from '../effect.ts';
import type { Fight } from '../fight.ts';
import { figureOf } from '../figure.ts';
import { hurtGear, isWorking } from '../gear.ts';
import { addHeat } from '../heat.ts';
import { reveal } from '../hiding.ts';
import { keeper, recall, remember } from '../memory.ts';
import { alliesOf, enemiesOf, unitsNear } from '../roster.ts';
import { addStatus } from '../status.ts';
import { edit, has, isClass, type Unit } from '../unit.ts';
import { heatCost, statusCost } from '../worth.ts';
import { specialAttack } from './special.ts';

const IN_SENSORS = { kind: 'enemy', range: 'sensors' } as const;
export const SEARCH_RADIUS = 5;
export const INVASION_HEAT = 2;

/** The classes that make up a force have one job each: only those with a tech figure do this work. */
function hasElectronics({ fight, unit }: Self): boolean {
  const plan = isClass(unit) ? fight.rules.content.enemies[unit.model] : undefined;
  return (unit.kind === 'mech' || unit.kind === 'vehicle') && (!plan?.cost || plan.tech > 0);
}

/** An option that picks out one piece of the target's gear, and the piece that such an option picked. */
export const gearOption = (gear: Gear, verb: string, prefix = 'gear'): Option => ({
  id: `${prefix}-${gear.slot}`,
  label: `${verb} ${gear.name}`,
});
export const gearPicked = (target: Unit, mode: string | undefined, prefix = 'gear') =>
  target.gear.find((gear) => mode === `${prefix}-${gear.slot}`);

export const invade = specialAttack({
  id: 'invade',
  name: 'Invasion',
  cost: 'short',
  tech: true,
  target: IN_SENSORS,
  means: { kind: 'tech' },
  relevant: hasElectronics,
  options: (_, target) => [
    { id: 'impair', label: 'Impair it' },
    ...target.gear
      .filter((gear) => gear.kind === 'system' && gear.known && isWorking(gear))
      .map((gear) => gearOption(gear, 'Disable')),
  ],
  allows: (_, { target }) => target.kind !== 'object' && target.kind !== 'squad',
  onHit({ fight, unit }, { target, mode }) {
    addHeat(fight, target, INVASION_HEAT, unit);
    const piece = gearPicked(target, mode);
    if (piece) hurtGear(fight, target, piece, unit);
    else if (mode === 'impair') addStatus(fight, target, 'impaired', { by: unit, tech: true });
  },
  hitWorth: ({ fight }, { target, option }) =>
    heatCost(target, INVASION_HEAT) +
    (option === 'impair' ? statusCost(fight, target, 'impaired') : gearPicked(target, option) ? 2.5 : 0),
});

export const lockOn: Action = {
  id: 'lock-on',
  name: 'Lock On',
  cost: 'short',
  tech: true,
  target: IN_SENSORS,
  relevant: hasElectronics,
  allows: (_, { target }) => !has(target, 'locked-on'),
  perform: ({ fight, unit }, { target }) =>
    void addStatus(fight, target, 'locked-on', { by: unit, tech: true }),
  worth: ({ fight, unit }, { target }) =>
    alliesOf(fight, unit).length ? statusCost(fight, target, 'locked-on') : 0.4,
};

export const isScanned = (fight: Fight, unit: Unit) => recall(keeper(fight, unit, 'scanned'), 'battle') > 0;

export function scanUnit(fight: Fight, target: Unit): void {
  remember(keeper(fight, target, 'scanned'), 'battle', 1);
  for (const gear of target.gear) if (gear.kind !== 'core') edit(gear).known = true;
  fight.emit({ type: 'appeared', unit: target.id, figure: figureOf(fight, target), how: 'scanned' });
}

export const scan: Action = {
  id: 'scan',
  name: 'Scan',
  cost: 'short',
  tech: true,
  target: IN_SENSORS,
  relevant: hasElectronics,
  allows: ({ fight }, { target }) => !isScanned(fight, target),
  perform: ({ fight }, { target }) => scanUnit(fight, target),
  worth: ({ unit }) => (unit.stats.tech > 1 ? 0.6 : 0.1),
};

/** The other use of a Scan. It is always on offer, so the menu gives nobody away. */
export const search: Action = {
  id: 'search',
  name: 'Scan for Hidden',
  cost: 'short',
  sameAs: 'scan',
  worth: ({ fight, unit }) => (enemiesOf(fight, unit).length ? 0 : 0.5),
  perform({ fight, unit }) {
    for (const other of unitsNear(fight, unit, SEARCH_RADIUS)) {
      if (other.side === unit.side || !has(other, 'hidden')) continue;
      if (
        !fight.shape('targeting', { unit, target: other, action: 'search', tech: false, barred: false })
          .barred
      )
        reveal(fight, other);
    }
  },
};
