import type { Effect } from '../../battle/effect.ts';
import { reloadAll, setLoaded, unloaded } from '../../battle/gear.ts';
import type { Attack } from '../../battle/hooks.ts';
import { recall, remember } from '../../battle/memory.ts';
import { endStatus } from '../../battle/status.ts';
import { wreck } from '../../battle/terrain.ts';
import { heatCost } from '../../battle/worth.ts';
import type { Catalogue } from '../catalogue.ts';
import { counter } from '../common/counter.ts';
import { meriting } from '../common/handlers.ts';
import { announce } from '../common/phrases.ts';
import { stance } from '../common/stance.ts';
import { secondMode } from './second-mode.ts';

const rail = counter('rail-charge', { most: 3 });
const withRail = ({ gear }: Pick<Attack, 'gear'>) => gear?.id === 'apocalypse-rail';

const slowSpool: Effect = {
  own: {
    ...meriting(['stay'], (self) => (recall(self, 'turn') || rail.held(self.unit) > 2 ? 0 : 4)),
    fired(self, shot) {
      if (withRail(shot)) remember(self, 'turn', 1);
    },
    turnEnd(self) {
      if (!self.unit.steps && !recall(self, 'turn')) rail.add(self, 1);
    },
  },
  against: {
    shoving({ unit }, shove) {
      if (shove.unit && shove.unit.size < unit.size) shove.cells = 0;
    },
  },
  marks: {
    'rail-charge': {
      name: 'Rail Charge',
      text: 'The Apocalypse Rail deals 2d6 with one charge, 3d6 with two and 4d6 with three.',
    },
  },
};

const apocalypseRail: Effect = {
  with: {
    profile({ unit }, profile) {
      const held = rail.held(unit);
      if (!held) profile.fault = 'no charge: end a turn without moving';
      if (held < 2) return;
      profile.damage = `${held + 1}d6`;
      profile.range += 5 * (held - 1);
    },
    fired: rail.reset,
  },
};

const shipKiller: Effect = {
  actions: [stance('ship-killer', 25, { also: (self) => rail.add(self, 1) })],
  marks: {
    'ship-killer': {
      name: 'Ship Killer',
      text: 'The next shot from the Apocalypse Rail is AP, and levels the terrain in its blast.',
      own: {
        aim(_, attack) {
          attack.ap ||= withRail(attack);
        },
        fired({ fight, unit }, shot) {
          if (!withRail(shot)) return;
          for (const cell of shot.cells) wreck(fight, cell, unit, shot.gear);
          endStatus(fight, unit, 'ship-killer');
        },
      },
    },
  },
};

const siegeCannon = secondMode({ id: 'siege', label: 'Siege mode: blast 2, Arcing, 4 heat' }, (profile) => {
  profile.range += 10;
  profile.area = { shape: 'blast', size: 2 };
  Object.assign(profile.tags, { arcing: true, ordnance: true, loading: true, heat: 4, knockback: undefined });
});

const autoloader: Effect = {
  own: {
    turnEnd(self) {
      const { fight, unit } = self;
      const [weapon] = unloaded(unit);
      if (!weapon || unit.steps || fight.battle.round < recall(self, 'battle')) return;
      remember(self, 'battle', fight.battle.round + 2);
      announce(self);
      setLoaded(fight, unit, weapon, true);
    },
  },
};

const ammoFeed: Effect = {
  actions: [
    {
      id: 'external-ammo-feed',
      cost: 'free',
      limit: 'turn',
      heat: 3,
      blocked: ({ unit }) => (unloaded(unit).length ? undefined : 'everything is loaded'),
      perform: ({ fight, unit }) => reloadAll(fight, unit),
      worth: ({ unit }) => 4 - heatCost(unit, 3),
    },
  ],
};

export const barbarossa: Catalogue = {
  'trait:barbarossa': slowSpool,
  'power:barbarossa': shipKiller,
  'weapon:apocalypse-rail': apocalypseRail,
  'weapon:siege-cannon': siegeCannon,
  'system:autoloader-drone': autoloader,
  'system:external-ammo-feed': ammoFeed,
};
