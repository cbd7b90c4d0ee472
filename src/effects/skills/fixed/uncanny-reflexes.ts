import { reduced } from '../../../battle/damage.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { addHeat } from '../../../battle/heat.ts';
import type { Harm } from '../../../battle/hooks.ts';
import { confirm, react } from '../../../battle/reactions.ts';
import { addStatus } from '../../../battle/status.ts';
import { heatCost, statusCost } from '../../../battle/worth.ts';
import { average } from '../../../dice/formula.ts';
import type { Catalogue } from '../../catalogue.ts';
import { announce } from '../../common/phrases.ts';

/** What it is worth to take only this much of a blow; more if that keeps the mech above 0 HP. */
function saving(harm: Harm, left: number): number {
  const [full, { hp }] = [reduced(harm), harm.target];
  return full - left + (full >= hp && left < Math.max(1, hp) ? 8 : 0);
}

/** Offers a reaction that cuts an attack's damage to `left`, at a price that a bot values at `cost`. */
function dodges(self: Self, harm: Harm, kind: string, left: number, terms: string, cost: number): boolean {
  const { fight, unit, name } = self;
  const full = reduced(harm);
  if (!harm.attack || left >= full) return false;
  const target = harm.attack.unit;
  const text = `${target.name} hits ${unit.name} (${unit.hp} HP, ${unit.heat}/${unit.stats.heatCap} heat) for ${full}. Take ${left}, and ${terms}?`;
  return react(fight, unit, { kind, name, text, target, wise: saving(harm, left) > cost + 1 });
}

const shrugItOff: Effect = {
  against: {
    harming(self, harm) {
      const left = reduced({ ...harm, halvings: harm.halvings + 1 });
      const heat = reduced(harm) - left;
      if (!dodges(self, harm, 'shrug-it-off', left, `${heat} heat`, heatCost(self.unit, heat))) return;
      harm.halvings++;
      addHeat(self.fight, self.unit, heat);
    },
  },
};

const headsUp: Effect = {
  against: {
    harming(self, harm) {
      const { fight, unit } = self;
      const cost = heatCost(unit, average('2d6')) + statusCost(fight, unit, 'impaired');
      if (!dodges(self, harm, 'heads-up', 0, '2d6 heat, and be Impaired', cost)) return;
      harm.cap = 0;
      addStatus(fight, unit, 'impaired');
      addHeat(fight, unit, fight.dice.roll('2d6'));
    },
  },
};

const fubar: Effect = {
  own: {
    rolling(self, rolling) {
      const { fight, unit } = self;
      if (rolling.check?.stat !== 'agility' || rolling.roll.success) return;
      const text = `${unit.name} (${unit.heat}/${unit.stats.heatCap} heat) fails an Agility check. Take 1d6 heat to pass it?`;
      if (!confirm(fight, unit, { kind: 'fubar', text }, heatCost(unit, average('1d6')) < 2)) return;
      announce(self);
      rolling.roll = { ...rolling.roll, success: true };
      addHeat(fight, unit, fight.dice.roll('1d6'));
    },
  },
};

export const uncannyReflexes: Catalogue = {
  'skill:uncanny-reflexes.1': shrugItOff,
  'skill:uncanny-reflexes.2': headsUp,
  'skill:uncanny-reflexes.3': fubar,
};
