import type { Effect, Self } from '../../battle/effect.ts';
import { addStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemiesNear } from '../common/nearby.ts';
import { inflict, type Result, resultWorth } from '../common/results.ts';

const omnigunShot = ({ unit }: Self): Result => ({
  damage: has(unit, 'omnigun-awake') ? '6' : '4',
  ap: true,
});

const foregoneConclusion: Effect = {
  actions: [
    {
      id: 'omnigun',
      name: 'Omnigun',
      text: 'Deals 4 kinetic, AP, to an enemy within 15, with no roll or line of sight; 6 after It Is Written.',
      cost: 'free',
      limit: 'turn',
      target: { kind: 'enemy', range: 15, blind: true },
      perform: (self, { target }) => inflict(self, [target], omnigunShot(self)),
      // The weakest first.
      worth: (self, { target }) => resultWorth(self, [target], omnigunShot(self)) + 4 / (target.hp + 1),
    },
  ],
  own: {
    aim(_, attack) {
      if (attack.gear?.kind === 'weapon') attack.averaged = true;
    },
  },
};

const itIsWritten: Effect = {
  actions: [
    {
      id: 'it-is-written',
      cost: 'protocol',
      limit: 'mission',
      perform({ fight, unit }) {
        addStatus(fight, unit, 'it-is-written', { lasts: 0 });
        addStatus(fight, unit, 'omnigun-awake', { ends: 'battle' });
      },
      worth: (self) => (enemiesNear(self, 10).length ? 8 : 0),
    },
  ],
  marks: {
    'it-is-written': {
      name: 'It Is Written',
      text: 'Its weapon attacks cannot miss anything but a drone.',
      own: {
        aim(_, attack) {
          if (attack.gear?.kind === 'weapon') attack.sure ??= 'hit';
        },
      },
    },
    'omnigun-awake': { name: 'Omnigun Awake', text: 'Its Omnigun deals 6.' },
  },
};

export const pegasus: Catalogue = { 'trait:pegasus': foregoneConclusion, 'power:pegasus': itIsWritten };
