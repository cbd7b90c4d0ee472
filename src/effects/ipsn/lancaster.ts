import { sum } from '../../basics/lists.ts';
import { addRepairs, heal } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { reloadAll, setCondition, unloaded } from '../../battle/gear.ts';
import { cool } from '../../battle/heat.ts';
import { alliesOf, setState } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { grantMove } from '../../battle/turn.ts';
import { isActive, takesTurns, type Unit } from '../../battle/unit.ts';
import { healingWorth, heatCost, statusCost } from '../../battle/worth.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce } from '../common/phrases.ts';

const WORKSHOP_REACH = 3;
const RUNNING_REPAIRS = 3;
const RESTART_COST = 2;
/** To a bot, about two turns of a mech's work. */
const RESTART_WORTH = 14;

/** A mech whose pilot has left it, or is out, has nobody to restart it for. */
const isRestartable = (fight: Fight, unit: Unit) =>
  unit.state === 'disabled' && fight.pilotOf(unit)?.fate === 'ready';

function patchUp({ fight }: Self, mech: Unit): void {
  if (!isActive(mech)) setState(fight, mech, 'active');
  heal(fight, mech, mech.stats.repairRate);
}

const lacksRepairs = ({ unit }: Self, cost: number) =>
  unit.repairs < cost ? `it takes ${cost}, with ${unit.repairs} repairs left` : undefined;

const fieldWorkshop: Effect = {
  actions: [
    {
      id: 'jump-start',
      name: 'Jump Start',
      text: 'Spend 2 repairs to restart a Disabled ally beside you, healed by its repair rate.',
      cost: 'short',
      target: { kind: 'ally', range: 1, fallen: true },
      blocked: (self) => lacksRepairs(self, RESTART_COST),
      allows: ({ fight }, { target }) => isRestartable(fight, target),
      perform(self, { target }) {
        addRepairs(self.fight, self.unit, -RESTART_COST);
        patchUp(self, target);
      },
      worth: () => RESTART_WORTH,
    },
  ],
  own: {
    turnEnd(self) {
      const { fight, unit } = self;
      const dented = [unit, ...alliesOf(fight, unit)].filter(
        (mech) =>
          mech.kind === 'mech' &&
          distance(unit, mech) <= WORKSHOP_REACH &&
          mech.hp > 0 &&
          mech.hp < mech.stats.hp,
      );
      if (dented.length) announce(self);
      for (const mech of dented) heal(fight, mech, RUNNING_REPAIRS);
    },
  },
  any: {
    repair({ fight, unit }, terms) {
      const near =
        terms.unit.side === unit.side && (fight.resting || distance(unit, terms.unit) <= WORKSHOP_REACH);
      if (near && terms.payer.repairs < terms.cost && unit.repairs >= terms.cost) terms.payer = unit;
    },
  },
};

const onTheGrid = ({ fight, unit }: Self) =>
  fight.battle.units.filter(
    (mech) =>
      mech.side === unit.side &&
      mech.kind === 'mech' &&
      distance(unit, mech) <= 8 &&
      (isActive(mech) || isRestartable(fight, mech)),
  );

const supercharger: Effect = {
  actions: [
    {
      id: 'supercharger',
      cost: 'short',
      limit: 'mission',
      perform(self) {
        for (const mech of onTheGrid(self)) {
          patchUp(self, mech);
          cool(self.fight, mech, 3);
        }
      },
      // Less what it is worth to keep it for a worse moment.
      worth: (self) =>
        sum(onTheGrid(self), (mech) =>
          isActive(mech) ? healingWorth(mech, mech.stats.repairRate) - heatCost(mech, -3) : RESTART_WORTH,
        ) - 5,
    },
  ],
};

const latchHeals = (mech: Unit) => mech.stats.repairRate + 2;

const latchDrone: Effect = {
  actions: [
    {
      id: 'latch-repair',
      name: 'Latch Repair',
      text: 'Spend a repair to heal an ally within 8 by its repair rate + 2.',
      cost: 'short',
      target: { kind: 'ally', range: 8 },
      blocked: (self) => lacksRepairs(self, 1),
      allows: (_, { target }) => takesTurns(target) && target.hp < target.stats.hp,
      perform({ fight, unit }, { target }) {
        addRepairs(fight, unit, -1);
        heal(fight, target, latchHeals(target));
      },
      worth: (_, { target }) => healingWorth(target, latchHeals(target)) - 1,
    },
  ],
  with: {
    aim({ fight }, attack) {
      attack.worth += statusCost(fight, attack.target, 'impaired');
    },
    hit: ({ fight, unit }, { target }) => addStatus(fight, target, 'impaired', { by: unit }),
  },
};

const CUTTING = 9;

const plasmaTorch: Effect = {
  with: {
    aim(_, attack) {
      if (attack.target.kind !== 'object') return;
      attack.extra.push(String(CUTTING));
      attack.ap = true;
    },
    battering(_, blow) {
      blow.amount += CUTTING;
    },
  },
};

const disabledGear = (unit: Unit) =>
  unit.gear.filter(({ kind, condition }) => kind !== 'core' && condition === 'disabled');

const restockDrone: Effect = {
  actions: [
    {
      id: 'restock',
      cost: 'short',
      target: { kind: 'friend', range: 5 },
      allows: (_, { target }) => target.heat + unloaded(target).length + disabledGear(target).length > 0,
      perform({ fight }, { target }) {
        reloadAll(fight, target);
        cool(fight, target, 4);
        for (const gear of disabledGear(target)) setCondition(fight, target, gear, 'working');
      },
      worth: (_, { target }) =>
        (unloaded(target).length ? 3 : 0) + 3 * disabledGear(target).length - heatCost(target, -4) - 1,
    },
  ],
};

const muleHarness: Effect = {
  any: {
    turnStart(self, { unit }) {
      if (unit === self.unit || unit.side !== self.unit.side || distance(unit, self.unit) > 1) return;
      announce(self);
      grantMove(self.fight, unit, 3);
    },
  },
};

export const lancaster: Catalogue = {
  'trait:lancaster': fieldWorkshop,
  'power:lancaster': supercharger,
  'weapon:latch-drone': latchDrone,
  'weapon:cutter-mkii-plasma-torch': plasmaTorch,
  'system:restock-drone': restockDrone,
  'system:mule-harness': muleHarness,
};
