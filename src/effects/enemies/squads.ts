import { wieldedProfiles } from '../../battle/attack/profile.ts';
import type { Action, Effect, Self } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { setCondition } from '../../battle/gear.ts';
import type { Harm } from '../../battle/hooks.ts';
import { enemiesOf, within } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { has, isActive, statusOf, type Unit } from '../../battle/unit.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy } from '../common/phrases.ts';
import { onArrival } from './kit.ts';

const CAPACITY_EACH = 2;
const FULL_VOLLEY = 3;

const strengthOf = (unit: Unit) => Math.ceil(unit.stats.hp / CAPACITY_EACH);
const membersOf = (unit: Unit) => statusOf(unit, 'squad-members')?.value ?? strengthOf(unit);

/** Shows how many are left. The dead stay dead, and a Critical squad is its last member. */
export function callRoll(fight: Fight, unit: Unit): void {
  const living = strengthOf(unit) - Math.floor((unit.stats.hp - unit.hp) / CAPACITY_EACH);
  const value = Math.max(1, Math.min(membersOf(unit), living));
  if (isActive(unit)) addStatus(fight, unit, 'squad-members', { ends: 'battle', value });
}

const isSingleShot = ({ attack }: Harm) => !!attack && !attack.profile.area;

const facesBlasts = ({ fight, unit }: Self) =>
  within(enemiesOf(fight, unit), unit, 10).some((enemy) =>
    wieldedProfiles(fight, enemy).some((profile) => profile.area),
  );

const spreadOut: Action = {
  id: 'spread-out',
  name: 'Spread Out',
  text: 'Until the end of its next turn, areas and explosions deal it half damage, and its attacks have +1 Difficulty.',
  cost: 'short',
  blocked: ({ unit }) => (membersOf(unit) > 1 ? undefined : 'only one is left'),
  perform: ({ fight, unit }) => void addStatus(fight, unit, 'spread-thin'),
  worth: (self) => (facesBlasts(self) && !has(self.unit, 'spread-thin') ? 1 : 0),
};

const infantry: Effect = {
  actions: [spreadOut],
  any: onArrival(({ fight, unit }) => callRoll(fight, unit)),
  against: {
    resist({ unit }, harm) {
      if (isSingleShot(harm)) harm.cap = Math.min(harm.cap, Math.ceil(unit.stats.hp / 2));
    },
    harmed: ({ fight, unit }) => callRoll(fight, unit),
  },
  marks: {
    'squad-members': {
      name: 'Members',
      text: 'How many are left: one dies for every 2 HP lost. An attack with no area takes at most half its full HP.',
    },
    'spread-thin': {
      name: 'Spread Out',
      text: 'Areas and explosions deal it half damage, and its attacks have +1 Difficulty.',
      own: { aim: (self, attack) => accuracy(self, attack, -1) },
      against: {
        resist(_, harm) {
          if (harm.attack ? !isSingleShot(harm) : harm.type === 'explosive') harm.halvings++;
        },
      },
    },
  },
};

const massedRifles: Effect = {
  with: {
    profile({ unit }, profile) {
      const more = Math.floor((FULL_VOLLEY * membersOf(unit)) / strengthOf(unit));
      if (more) profile.damage += `+${more}`;
    },
  },
};

const rocketTube: Effect = {
  against: {
    harmed({ fight, unit, gear }) {
      if (
        gear &&
        isActive(unit) &&
        membersOf(unit) <= Math.ceil(strengthOf(unit) / 2) &&
        unit.hp < unit.stats.hp
      )
        setCondition(fight, unit, gear, 'destroyed');
    },
  },
};

export const squads: Catalogue = {
  'class:rifle-squad': infantry,
  'class:rocket-team': infantry,
  'weapon:massed-rifles': massedRifles,
  'weapon:rocket-tube': rocketTube,
};
