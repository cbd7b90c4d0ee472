import { invade } from '../../battle/actions/electronics.ts';
import type { Effect, Mark, Self } from '../../battle/effect.ts';
import { addHeat } from '../../battle/heat.ts';
import type { Strike } from '../../battle/hooks.ts';
import { firstTime } from '../../battle/memory.ts';
import { offer, ordersOf } from '../../battle/orders.ts';
import { relocate } from '../../battle/placing.ts';
import { occupant } from '../../battle/roster.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { turnOf } from '../../battle/turn.ts';
import { has, isActive, isHelpless, statusOf, takesTurns, type Unit } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { type Cell, cellAt, distance, offset, spot, xOf, yOf } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear } from '../common/nearby.ts';
import { accuracy, announce } from '../common/phrases.ts';
import { stance } from '../common/stance.ts';
import { cellBeside } from './shared.ts';

function hostOf({ fight, unit }: Self): Unit | undefined {
  const host = fight.find(statusOf(unit, 'goblin-riding')?.by);
  return host && isActive(host) ? host : undefined;
}

const letGo = ({ fight, unit }: Self) => endStatus(fight, unit, 'goblin-riding');

/** The rider keeps to the same side of its host where there is room, and is left behind if it is held fast. */
function rideAlong(self: Self, host: Unit, from: Cell): void {
  const { fight, unit } = self;
  const [dx, dy] = offset(spot(from), spot(host.at));
  const wanted = cellAt(Math.max(0, xOf(unit.at) + dx), Math.max(0, yOf(unit.at) + dy));
  const seat = has(unit, 'immobilized') ? undefined : cellBeside(fight, unit, host, wanted);
  if (seat !== undefined && !occupant(fight, { at: seat, size: unit.size }, unit))
    relocate(fight, unit, [seat], 'carried');
  if (distance(unit, host) > 1) letGo(self);
}

const riding: Mark = {
  name: 'Riding',
  text: 'Carried beside an ally, in light cover, until it moves or is moved.',
  against: {
    aim(self, attack) {
      if (hostOf(self) && !attack.cover) attack.cover = 1;
    },
  },
  any: {
    moved(self, { unit, from, how }) {
      if (unit === hostOf(self)) rideAlong(self, unit, from);
      else if (unit === self.unit && how !== 'carried') letGo(self);
    },
    fell: (self) => hostOf(self) || letGo(self),
    turnStart: (self) => hostOf(self) || letGo(self),
  },
};

const liturgicode: Effect = {
  actions: [
    {
      id: 'goblin-ride',
      name: 'Ride',
      text: 'A larger adjacent ally carries you beside it, in light cover, until you move.',
      cost: 'free',
      limit: 'turn',
      target: { kind: 'ally', range: 1 },
      allows: (self, { target }) =>
        takesTurns(target) && target.size > self.unit.size && target !== hostOf(self),
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, unit, 'goblin-riding', { by: target, ends: 'battle' }),
      worth: (self) => (hostOf(self) ? 0 : 1),
    },
  ],
  marks: { 'goblin-riding': riding },
  own: {
    aim(self, attack) {
      if (attack.action !== 'invade') return;
      accuracy(self, attack, 1);
      attack.worth += heatCost(attack.target, 3) - heatCost(attack.target, 2);
    },
    hit({ fight, unit }, { action, target }) {
      if (action === 'invade') addHeat(fight, target, 1, unit);
    },
    acted(self, { action }) {
      const turn = turnOf(self.fight, self.unit);
      if (turn && action === 'invade' && firstTime(self, 'turn'))
        turn.used = turn.used.filter((key) => key !== action);
    },
  },
};

function invadeThroughHost(self: Self, { unit: attacker, target }: Strike): void {
  const { fight, unit } = self;
  if (attacker !== hostOf(self) || isHelpless(unit) || has(unit, 'jammed')) return;
  const order = ordersOf(offer(fight, unit, invade)).find(
    (one) => one.target === target && one.option === 'impair',
  );
  if (!order || !firstTime(self, 'round')) return;
  announce(self);
  invade.perform(self, order);
}

const symbiosis: Effect = {
  actions: [
    {
      ...stance('symbiosis', (self) => (enemiesNear(self, 10).length ? 5 : 0)),
      cost: 'free',
      blocked: (self) => (hostOf(self) ? undefined : 'ride an ally first'),
    },
  ],
  marks: {
    symbiosis: {
      name: 'Symbiosis',
      text: "While it rides, enemies cannot target it, and its host's first hit each round brings a free Invasion.",
      against: {
        targeting(self, event) {
          event.barred ||= event.unit.side !== self.unit.side && !!hostOf(self);
        },
        // Drones and reactions pick their own targets.
        aim(self, attack) {
          if (hostOf(self) && !attack.profile.area) attack.sure = 'miss';
        },
      },
      any: { hit: invadeThroughHost },
    },
  },
};

export const goblin: Catalogue = { 'trait:goblin': liturgicode, 'power:goblin': symbiosis };
