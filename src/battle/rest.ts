import { plural } from '../basics/text.ts';
import { gearOption, gearPicked } from './actions/electronics.ts';
import { repairTerms } from './actions/reactor.ts';
import { addRepairs, heal } from './damage.ts';
import type { Action, Offer, Self } from './effect.ts';
import type { Fight } from './fight.ts';
import { reloadAll, setCondition } from './gear.ts';
import { cool } from './heat.ts';
import { effectOffers, isRelevant, offer } from './orders.ts';
import { setState } from './roster.ts';
import { endStatuses } from './status.ts';
import { healingWorth } from './worth.ts';

/** What a rest gives for nothing: heat, statuses and disabled systems clear, and weapons are reloaded. */
export function beginRest(fight: Fight): void {
  for (const unit of fight.battle.units) {
    if (unit.state === 'destroyed') continue;
    cool(fight, unit, unit.heat);
    endStatuses(fight, unit, (status) => status.ends !== 'never');
    reloadAll(fight, unit);
    for (const gear of unit.gear)
      if (gear.condition === 'disabled') setCondition(fight, unit, gear, 'working');
  }
  fight.fire('rest', {});
}

type Job = Parameters<typeof repairTerms>[2];

/** The part that every repair job shares: finding the repairs, and spending them. */
const paidFor = (
  job: Job,
  work: (self: Self, heals: number, option?: string) => void,
): Omit<Action, 'id'> => ({
  cost: 'free',
  blocked({ fight, unit }) {
    const { cost, payer } = repairTerms(fight, unit, job);
    return payer.repairs < cost
      ? `it takes ${plural(cost, 'repair')}, with ${payer.repairs} left`
      : undefined;
  },
  perform(self, { option }) {
    const { cost, payer, heals } = repairTerms(self.fight, self.unit, job);
    addRepairs(self.fight, payer, -cost);
    work(self, heals, option);
  },
});

const damagedGear = ({ unit }: Self) => unit.gear.filter((gear) => gear.condition === 'damaged');

const REPAIRS: Action[] = [
  {
    id: 'revive',
    name: 'Restart',
    relevant: ({ unit }) => unit.state === 'disabled',
    worth: () => 50,
    ...paidFor('restart', ({ fight, unit }, heals) => {
      setState(fight, unit, 'active');
      heal(fight, unit, heals);
    }),
  },
  {
    id: 'repair',
    name: 'Repair',
    relevant: ({ unit }) => unit.state === 'active' && unit.hp < unit.stats.hp,
    options: ({ fight, unit }) => [
      { id: '', label: `+${Math.min(repairTerms(fight, unit, 'heal').heals, unit.stats.hp - unit.hp)} HP` },
    ],
    worth: ({ unit }) => healingWorth(unit, unit.stats.repairRate) - unit.stats.repairRate / 3,
    ...paidFor('heal', ({ fight, unit }, heals) => heal(fight, unit, heals)),
  },
  {
    id: 'mend',
    name: 'Mend',
    relevant: (self) => self.unit.state === 'active' && damagedGear(self).length > 0,
    options: (self) => damagedGear(self).map((gear) => gearOption(gear, 'its')),
    worth: () => 6,
    ...paidFor('mend', ({ fight, unit }, _, option) => {
      const gear = gearPicked(unit, option);
      if (gear) setCondition(fight, unit, gear, 'working');
    }),
  },
];

/** What each mech can do in a rest. Keys start with the mech's id, as no one unit is acting. */
export const restOffers = (fight: Fight): Offer[] =>
  fight.battle.units
    .filter((unit) => unit.state !== 'destroyed')
    .flatMap((unit) => [
      ...REPAIRS.map((action) => offer(fight, unit, action)),
      ...effectOffers(fight, unit, 'restActions'),
    ])
    .filter(isRelevant)
    .map((one) => ({ ...one, key: `${one.self.unit.id}.${one.key}` }));
