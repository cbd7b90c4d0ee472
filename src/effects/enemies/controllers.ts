import { specialAttack } from '../../battle/actions/special.ts';
import type { Effect } from '../../battle/effect.ts';
import { gearFault } from '../../battle/gear.ts';
import { addStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { layingMine, mine } from '../common/mines.ts';
import { aCell } from '../common/using.ts';
import { aura } from './kit.ts';

const WORM_HEAT = 3;

const wormInjector: Effect = {
  actions: [
    specialAttack({
      id: 'inject-worm',
      name: 'Trigger Worm',
      cost: 'short',
      tech: true,
      target: { kind: 'enemy', range: 'sensors' },
      means: { kind: 'tech' },
      blocked: ({ gear }) => gear && gearFault(gear),
      allows: (_, { target }) =>
        (target.kind === 'mech' || target.kind === 'vehicle') && !has(target, 'trigger-worm'),
      onHit: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, 'trigger-worm', { by: unit, tech: true }),
      hitWorth: (_, { target }) => 3 + heatCost(target, WORM_HEAT),
    }),
  ],
  marks: {
    'trigger-worm': {
      name: 'Trigger Worm',
      text: 'Each Attack action costs 3 heat.',
      harmful: true,
      own: {
        price(_, price) {
          if (price.action === 'attack' || price.action === 'bombard') price.heat += WORM_HEAT;
        },
      },
    },
  },
};

const NOISE_RADIUS = 4;

const noiseMast: Effect = {
  any: {
    aim(self, attack) {
      const { unit, profile } = attack;
      if (
        unit.side !== self.unit.side &&
        profile.kind !== 'melee' &&
        distance(unit, self.unit) <= NOISE_RADIUS
      )
        aura(self, attack, -1);
    },
  },
};

const mineHopper: Effect = {
  actions: [{ id: 'throw-mine', cost: 'short', target: aCell(5), ...layingMine('hopper-mine') }],
  markers: {
    'hopper-mine': mine({
      name: 'Hopper Mine',
      glyph: '{*',
      text: 'Arms as the round ends. When an enemy on the ground then moves within 1, all that close take 2d6 explosive and are Crippled.',
      radius: 1,
      result: { damage: '2d6', type: 'explosive', status: 'crippled' },
    }),
  },
};

export const controllers: Catalogue = {
  'system:worm-injector': wormInjector,
  'system:noise-mast': noiseMast,
  'system:mine-hopper': mineHopper,
};
