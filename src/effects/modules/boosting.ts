import { capital } from '../../basics/text.ts';
import type { Action, Mark, Self } from '../../battle/effect.ts';
import { addHeat } from '../../battle/heat.ts';
import { recall, tally } from '../../battle/memory.ts';
import { statsOf } from '../../battle/stats.ts';
import { addStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { entry } from '../../content/content.ts';
import { MECH_STATS, type MechStat } from '../../content/vocabulary.ts';
import { atLeast, spreadOf } from '../../dice/formula.ts';
import type { Stats } from '../../mech/machine.ts';
import type { Module } from '../rulebook.ts';

const TARGET = 8;
const TECHNICAL = ['mechanics', 'engineering', 'electronics', 'information-systems', 'physics'];

/** The figures that rise with each score at once, and what a bot makes of a turn of it. */
const TUNINGS: Record<MechStat, { follows: (keyof Stats)[]; gives: string; worth: number }> = {
  hull: { follows: [], gives: '+1 Hull', worth: 0.1 },
  agility: { follows: ['evasion'], gives: '+1 Agility and Evasion', worth: 0.5 },
  systems: { follows: ['eDefense', 'tech'], gives: '+1 Systems, E-Defense and tech attack', worth: 0.25 },
  engineering: { follows: [], gives: '+1 Engineering', worth: 0.1 },
};

const tuned = (stat: MechStat): Mark => ({
  name: `Tuned ${capital(stat)}`,
  text: `${TUNINGS[stat].gives}, to the end of its next turn.`,
  own: {
    stats(_, { stats }) {
      for (const figure of [stat, ...TUNINGS[stat].follows]) stats[figure]++;
    },
  },
});

const statPicked = (option?: string) => MECH_STATS.find((stat) => stat === option) ?? 'hull';

function termsOf(self: Self, stat: MechStat) {
  const { fight, unit } = self;
  const pilot = fight.pilotOf(unit);
  const fields = pilot ? Object.keys(entry(fight.rules.content, 'backgrounds', pilot.background).fields) : [];
  const bonus = fields.some((field) => TECHNICAL.includes(field)) ? 1 : 0;
  const target = TARGET - statsOf(fight, unit)[stat] + Math.floor(recall(self, 'battle') / (1 + bonus));
  return { bonus, target, chance: atLeast(spreadOf('2d6'), Math.max(0, target - bonus)) };
}

const tune: Action = {
  id: 'tune',
  name: 'Tune',
  text: 'Roll 2d6 for +1 to one score until the end of your next turn. Failure costs 1 heat, and later tries get harder.',
  cost: 'free',
  limit: 'turn',
  relevant: ({ unit }) => unit.kind === 'mech' && unit.pilot !== undefined,
  options: (self) =>
    MECH_STATS.map((stat) => {
      const { bonus, target } = termsOf(self, stat);
      return { id: stat, label: `${TUNINGS[stat].gives} (2d6${bonus ? '+1' : ''} vs ${target})` };
    }),
  chance: (self, { option }) => termsOf(self, statPicked(option)).chance,
  worth(self, { option }) {
    const stat = statPicked(option);
    const { chance } = termsOf(self, stat);
    const gain = has(self.unit, `tuned-${stat}`) ? TUNINGS[stat].worth / 2 : TUNINGS[stat].worth;
    return chance * gain - (1 - chance) * heatCost(self.unit, 1);
  },
  perform(self, { option }) {
    const { fight, unit } = self;
    const stat = statPicked(option);
    const { bonus, target } = termsOf(self, stat);
    tally(self, 'battle');
    const face = fight.dice.roll('2d6');
    fight.emit({ type: 'die', unit: unit.id, what: `2d6 vs ${target}`, face, total: face + bonus });
    if (face + bonus >= target) addStatus(fight, unit, `tuned-${stat}`);
    else addHeat(fight, unit, 1);
  },
};

export const boosting: Module = {
  text: 'Tune your mech in mid-fight: +1 to a score, or 1 heat if it goes wrong.',
  actions: [tune],
  marks: Object.fromEntries(MECH_STATS.map((stat) => [`tuned-${stat}`, tuned(stat)])),
};
