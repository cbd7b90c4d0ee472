import { sum } from '../../basics/lists.ts';
import type { Effect } from '../../battle/effect.ts';
import { addHeat } from '../../battle/heat.ts';
import { placeMarker, touches } from '../../battle/markers.ts';
import { firstTime, recall, remember, tally } from '../../battle/memory.ts';
import { enemiesOf } from '../../battle/roster.ts';
import { has, isActive } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { layingMine, mine } from '../common/mines.ts';
import { isInMarker, patchAt } from '../common/nearby.ts';
import { accuracy, announce } from '../common/phrases.ts';
import { inflict, visit } from '../common/results.ts';
import { stancePower } from '../common/stance.ts';
import { aCell } from '../common/using.ts';
import { PLATING_MARKS, tearPlating } from './plating.ts';

const SPIKE_REACH = 3;

const shrikeArmor: Effect = {
  against: {
    hit(self, { unit: attacker, profile }) {
      if (profile.kind === 'tech' || attacker.side === self.unit.side || !isActive(attacker)) return;
      if (distance(attacker, self.unit) > SPIKE_REACH) return;
      announce(self);
      const spikes = has(self.unit, 'forest-of-spikes')
        ? { damage: '4', status: 'immobilized' }
        : { damage: '2' };
      inflict(self, [attacker], { ...spikes, ap: true });
    },
  },
  own: {
    aim: (self, attack) => has(attack.target, 'immobilized') && accuracy(self, attack, 1),
    hit: (self, { target }) => has(target, 'immobilized') && tearPlating(self, target),
  },
  marks: PLATING_MARKS,
};

const forestOfSpikes = stancePower('forest-of-spikes', 5, {
  name: 'Forest of Spikes',
  text: 'It takes 1 less damage from within 3. Whoever hits it from there takes 4 AP damage and is Immobilized.',
  against: {
    resist({ unit }, harm) {
      if (harm.unit && distance(harm.unit, unit) <= SPIKE_REACH) harm.less++;
    },
  },
});

const impactLance: Effect = {
  with: {
    attacked: (self) => tally(self, 'turn'),
    fired(self) {
      addHeat(self.fight, self.unit, recall(self, 'turn') - 1);
      remember(self, 'turn', 0);
    },
  },
};

const webjawSnare: Effect = {
  actions: [{ id: 'lay-webjaw', cost: 'short', target: aCell(3), ...layingMine('webjaw') }],
  markers: {
    webjaw: mine({
      name: 'Webjaw Snare',
      text: 'Once armed, an enemy moving within 1 springs it: everyone that close takes 1d3 kinetic damage and is Immobilized.',
      glyph: 'ww',
      radius: 1,
      result: { damage: '1d3', status: 'immobilized' },
    }),
  },
};

const caltropLauncher: Effect = {
  actions: [
    {
      id: 'strew-caltrops',
      cost: 'short',
      limit: 'battle',
      target: aCell(5),
      area: patchAt,
      perform: (self, order) => void placeMarker(self.fight, self.unit, 'caltrops', patchAt(self, order)),
      worth(self, order) {
        const cells = patchAt(self, order);
        const walkers = enemiesOf(self.fight, self.unit).filter(
          (enemy) => enemy.stats.speed && !has(enemy, 'flying'),
        );
        return sum(walkers, (enemy) => (touches(enemy, cells) ? 1.2 : 0) + (enemy.at === order.cell ? 1 : 0));
      },
    },
  ],
  markers: {
    caltrops: {
      name: 'Caltrops',
      text: "Its owner's enemies pay 1 more movement a cell on the ground, and take 3 AP damage once a turn for moving in it.",
      glyph: ',,',
      danger: 3,
      any: {
        gait({ unit, marker }, { unit: walker, size, flying, tolls }) {
          if (walker.side !== unit.side && !flying)
            tolls.push((at) => (touches({ at, size }, marker?.cells ?? []) ? 1 : 0));
        },
        stepped(self, { unit: walker }) {
          if (walker.side === self.unit.side || has(walker, 'flying')) return;
          if (!isInMarker(self, walker) || !firstTime(self, 'turn', walker.id)) return;
          visit(self, [walker], { damage: '3', ap: true });
        },
      },
    },
  },
};

export const vlad: Catalogue = {
  'trait:vlad': shrikeArmor,
  'power:vlad': forestOfSpikes,
  'weapon:impact-lance': impactLance,
  'system:webjaw-snare': webjawSnare,
  'system:caltrop-launcher': caltropLauncher,
};
