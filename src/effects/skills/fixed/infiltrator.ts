import type { Effect, Mark, Self } from '../../../battle/effect.ts';
import { revealExposed } from '../../../battle/hiding.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { confirm } from '../../../battle/reactions.ts';
import { sees } from '../../../battle/sight.ts';
import { addStatus, endStatuses } from '../../../battle/status.ts';
import { has, type Unit } from '../../../battle/unit.ts';
import { heatCost } from '../../../battle/worth.ts';
import { distance } from '../../../board/cell.ts';
import type { Catalogue } from '../../catalogue.ts';
import { accuracy, announce } from '../../common/phrases.ts';

const RESERVE = 'reserve-power';
const RESERVE_EVASION = 10;
const VISUAL_RANGE = 3;

const fromHiding = ({ unit, followUp }: Attack) => has(unit, 'hidden') && !followUp;

const defiladeNavigator: Effect = {
  own: {
    check: (self, check) => check.purpose === 'hide' && accuracy(self, check, 1),
    aim: (self, attack) => fromHiding(attack) && accuracy(self, attack, 1),
  },
};

const isVisual = ({ fight, unit }: Self, scanner: Unit) =>
  distance(scanner, unit) <= VISUAL_RANGE && sees(fight, scanner, unit);

const reservePower: Mark = {
  name: 'Reserve Power',
  cold: true,
  text: 'Evasion 10 and Crippled, with no system that makes heat. No Lock On or Invasion finds it, and a Scan must see it from within 3.',
  own: {
    stats(_, { stats }) {
      stats.evasion = RESERVE_EVASION;
    },
  },
  against: {
    targeting(self, targeting) {
      const { action, unit } = targeting;
      if (action === 'scan' || action === 'search') targeting.barred ||= !isVisual(self, unit);
      else targeting.barred ||= action === 'lock-on' || action === 'invade';
    },
    afflicting(_, event) {
      event.blocked ||= event.status.id === 'locked-on';
    },
  },
  actions: [
    {
      id: 'full-power',
      name: 'Full Power',
      text: 'Leave reserve power.',
      cost: 'free',
      perform: ({ fight, unit }) =>
        endStatuses(fight, unit, ({ id, cause }) => id === RESERVE || cause === RESERVE),
      worth: () => 1,
    },
  ],
};

/** Reserve power keeps its heat, so a bot that is far over capacity would rather Shut Down. */
const TOO_HOT = 12;

const dummySwitch: Effect = {
  against: {
    afflicting(self, event) {
      const { fight, unit } = self;
      if (event.status.id !== 'shut-down' || event.blocked) return;
      const text = `${unit.name} is shutting down. Go to reserve power instead, and keep its ${unit.heat} heat?`;
      if (!confirm(fight, unit, { kind: 'dummy-switch', text }, -heatCost(unit, -unit.heat) < TOO_HOT))
        return;
      event.blocked = true;
      announce(self);
      endStatuses(fight, unit, ({ id, tech }) => !!tech || id === 'locked-on');
      addStatus(fight, unit, RESERVE, { ends: 'battle' });
      addStatus(fight, unit, 'crippled', { ends: 'battle', cause: RESERVE });
      revealExposed(fight);
    },
  },
  marks: { [RESERVE]: reservePower },
};

const steelAssassin: Effect = {
  own: {
    check({ unit }, check) {
      if (check.purpose === 'hide' && unit.size <= 1) check.sureIfEasy = true;
    },
    aim(self, attack) {
      if (!fromHiding(attack)) return;
      accuracy(self, attack, 2);
      attack.criticalDamage = true;
    },
  },
};

export const infiltrator: Catalogue = {
  'skill:infiltrator.1': defiladeNavigator,
  'skill:infiltrator.2': dummySwitch,
  'skill:infiltrator.3': steelAssassin,
};
