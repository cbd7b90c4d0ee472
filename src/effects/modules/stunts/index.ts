import { capital, percent } from '../../../basics/text.ts';
import { contestChance, winsContest } from '../../../battle/checks.ts';
import { dealDice } from '../../../battle/damage.ts';
import type { Action, Order, Self } from '../../../battle/effect.ts';
import { statsOf } from '../../../battle/stats.ts';
import { addStatus } from '../../../battle/status.ts';
import { isActive, type Unit } from '../../../battle/unit.ts';
import { statusCost } from '../../../battle/worth.ts';
import { average } from '../../../dice/formula.ts';
import type { Module } from '../../rulebook.ts';
import { HIT, hitPart, inZones, strikeChosenPart } from '../shared/body.ts';
import { type Ruling, rulingsOn, STUNT_RANGE } from './rulings.ts';

const PRICES: Record<Ruling['price'], string> = {
  prone: 'you fall Prone',
  fall: `${HIT} and Prone`,
  waste: 'it is wasted',
};
const PART_WORTH = 1.5;

const contestOf = ({ stat, against }: Ruling) => ({ stat, against, purpose: 'stunt' });
const damageOf = ({ hits }: Ruling) => `${hits}d6`;

const chanceAt = ({ fight, unit }: Self, target: Unit, ruling: Ruling) =>
  contestChance(fight, unit, target, contestOf(ruling));

const rulingFor = ({ fight, unit }: Self, { target, option }: Order) =>
  rulingsOn(fight, unit, target).find(({ id }) => id === option);

function labelOf(self: Self, target: Unit, ruling: Ruling): string {
  const { deed, stat, against, part, floors, price } = ruling;
  const gain = `${damageOf(ruling)}${part && !inZones(self.fight) ? ', may break gear' : ''}${floors ? ', Prone' : ''}`;
  const odds = `${capital(stat)} vs ${capital(against)} ${percent(chanceAt(self, target, ruling))}`;
  return `${deed}: ${gain}. ${odds}; else ${PRICES[price]}`;
}

function perform(self: Self, order: Order): void {
  const { fight, unit } = self;
  const { target } = order;
  const ruling = rulingFor(self, order);
  if (!ruling) return;
  fight.emit({ type: 'note', text: `${ruling.deed}!` });
  const won = winsContest(fight, unit, target, contestOf(ruling));
  ruling.attempt?.();
  if (!won) {
    if (ruling.price === 'fall') dealDice(fight, [unit], HIT, { type: 'kinetic' });
    if (ruling.price !== 'waste' && isActive(unit)) addStatus(fight, unit, 'prone');
    return;
  }
  ruling.succeed?.();
  const source = { unit, type: 'kinetic' } as const;
  if (ruling.part) hitPart(fight, target, ruling.part, damageOf(ruling), source);
  else dealDice(fight, [target], damageOf(ruling), source);
  if (!isActive(target)) return;
  if (ruling.part) strikeChosenPart(fight, target, ruling.part, unit);
  if (ruling.floors) addStatus(fight, target, 'prone', { by: unit });
}

function worth(self: Self, order: Order): number {
  const { fight, unit } = self;
  const { target } = order;
  const ruling = rulingFor(self, order);
  if (!ruling) return 0;
  const chance = chanceAt(self, target, ruling);
  const damage = Math.min(target.hp, Math.max(0.5, average(damageOf(ruling)) - statsOf(fight, target).armor));
  const gain =
    damage + (ruling.part ? PART_WORTH : 0) + (ruling.floors ? statusCost(fight, target, 'prone') : 0);
  const loss =
    (ruling.price === 'waste' ? 0.5 : statusCost(fight, unit, 'prone')) +
    (ruling.price === 'fall' ? average(HIT) : 0);
  return chance * gain - (1 - chance) * loss;
}

const stunt: Action = {
  id: 'stunt',
  name: 'Stunt',
  text: 'Turn whatever is nearby against an enemy. An opposed check stands in for the attack roll.',
  cost: 'short',
  target: { kind: 'enemy', range: STUNT_RANGE },
  relevant: ({ unit }) => unit.kind === 'mech' && unit.pilot !== undefined,
  options: (self, target) =>
    rulingsOn(self.fight, self.unit, target).map((ruling) => ({
      id: ruling.id,
      // Bots list options from every cell that they can reach, and never read them.
      get label() {
        return labelOf(self, target, ruling);
      },
    })),
  chance(self, order) {
    const ruling = rulingFor(self, order);
    return ruling ? chanceAt(self, order.target, ruling) : 0;
  },
  perform,
  worth,
};

export const stunts: Module = {
  text: 'Leap on it, pull a wall down on it, hurl a wreck: whatever the ground allows.',
  actions: [stunt],
};
