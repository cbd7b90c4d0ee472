import { isScanned, scanUnit } from '../../battle/actions/electronics.ts';
import { shoot } from '../../battle/attack/shoot.ts';
import { tableDie } from '../../battle/checks.ts';
import type { Effect, Mark, Self } from '../../battle/effect.ts';
import { reveal } from '../../battle/hiding.ts';
import type { Attack } from '../../battle/hooks.ts';
import { firstTime, recall, tally } from '../../battle/memory.ts';
import { enemiesOf } from '../../battle/roster.ts';
import { statsOf } from '../../battle/stats.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, isHelpless, statusOf, takesTurns, type Unit } from '../../battle/unit.ts';
import { heatCost } from '../../battle/worth.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { foesWithin, nearest } from '../common/nearby.ts';
import { announce, markedBy } from '../common/phrases.ts';
import { trainedOn } from './shared.ts';

const mimicGun: Effect = {
  own: {
    roundStart(self) {
      const { fight, unit, name } = self;
      if (firstTime(self, 'round'))
        addStatus(fight, unit, 'mimic-shape', { ends: 'battle', value: tableDie(fight, unit, name) });
    },
  },
  with: {
    profile({ unit }, profile) {
      const shape = statusOf(unit, 'mimic-shape')?.value;
      if (!shape) return;
      profile.range = 3 * shape;
      profile.damage = String(10 - shape);
    },
  },
  marks: {
    'mimic-shape': {
      name: 'Mimic Shape',
      text: "This round the Mimic Gun's range is 3 times this number, and its damage is 10 less this number.",
    },
  },
};

const autogun: Effect = {
  with: { fired: (self) => tally(self, 'turn') },
  own: {
    turnEnd(self) {
      const { fight, unit } = self;
      if (recall(self, 'turn')) return;
      const target = nearest(
        enemiesOf(fight, unit).filter((enemy) => trainedOn(self, enemy)),
        unit,
      );
      const gun = target && trainedOn(self, target);
      if (gun) shoot(fight, gun, target, { action: 'autogun' });
    },
  },
};

const isQuarry = (self: Self, other: Unit) => markedBy(self, other, 'hunter-locked');

const huntsWith = (self: Self, { gear, target }: Attack) => gear?.kind === 'weapon' && isQuarry(self, target);

const hunterLock: Effect = {
  actions: [
    {
      id: 'hunter-lock',
      cost: 'protocol',
      tech: true,
      target: { kind: 'enemy', range: 'sensors' },
      blocked: (self) =>
        self.fight.battle.units.some((other) => isQuarry(self, other))
          ? 'your quarry still stands'
          : undefined,
      perform: ({ fight, unit }, { target }) =>
        void addStatus(fight, target, 'hunter-locked', {
          by: unit,
          cause: unit.id,
          tech: true,
          ends: 'battle',
        }),
      worth: ({ unit }, { target }) => 6 - distance(unit, target) * 0.1,
    },
  ],
  own: {
    aim(self, attack) {
      if (huntsWith(self, attack) && !attack.followUp && !recall(self, 'turn')) attack.extra.push('2');
    },
    hit: (self, strike) => huntsWith(self, strike) && !strike.followUp && tally(self, 'turn'),
  },
  marks: {
    'hunter-locked': {
      name: 'Hunter Lock',
      text: "Once a turn, its hunter's hit with the first weapon on a mount deals +2.",
      harmful: true,
    },
  },
};

const eyeOfHorus: Effect = {
  own: {
    turnStart(self) {
      const { fight, unit } = self;
      if (has(unit, 'jammed') || isHelpless(unit)) return;
      const news = foesWithin(self, statsOf(fight, unit).sensors).filter(
        (other) => has(other, 'hidden') || !isScanned(fight, other),
      );
      if (news.length) announce(self);
      for (const enemy of news) {
        reveal(fight, enemy);
        scanUnit(fight, enemy);
      }
    },
  },
};

/** A mark that settles its bearer's next attack roll. */
const fate = (id: string, sure: 'hit' | 'miss', looks: Pick<Mark, 'name' | 'text' | 'harmful'>) => ({
  [id]: {
    ...looks,
    own: {
      aim(_, attack) {
        if (!attack.followUp) attack.sure = sure;
      },
      attacked: ({ fight, unit }) => endStatus(fight, unit, id),
    },
  } satisfies Mark,
});

const sisyphus: Effect = {
  actions: [
    {
      id: 'sisyphus',
      cost: 'free',
      limit: 'battle',
      heat: 2,
      tech: true,
      target: { kind: 'unit', range: 'sensors' },
      allows: (_, { target }) => takesTurns(target),
      perform({ fight, unit }, { target }) {
        const id = target.side === unit.side ? 'fated-to-hit' : 'fated-to-miss';
        addStatus(fight, target, id, { by: unit, tech: true, ends: 'battle' });
      },
      worth: ({ unit }, { target }) => (target.side === unit.side ? 0 : 2.5) - heatCost(unit, 2),
    },
  ],
  marks: {
    ...fate('fated-to-hit', 'hit', {
      name: 'Fated to Hit',
      text: 'Its next attack hits anything but a drone.',
    }),
    ...fate('fated-to-miss', 'miss', {
      name: 'Fated to Miss',
      text: 'Its next attack misses.',
      harmful: true,
    }),
  },
};

export const pegasusGear: Catalogue = {
  'weapon:mimic-gun': mimicGun,
  'weapon:autogun': autogun,
  'system:hunter-lock': hunterLock,
  'system:eye-of-horus': eyeOfHorus,
  'system:sisyphus-class-nhp': sisyphus,
};
