import { sum } from '../../../basics/lists.ts';
import { capital } from '../../../basics/text.ts';
import { profileFault, reaches, weaponProfile } from '../../../battle/attack/profile.ts';
import { assess, reduced } from '../../../battle/damage.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { weaponsOf } from '../../../battle/gear.ts';
import type { Attack, Profile } from '../../../battle/hooks.ts';
import { recall, remember, tally } from '../../../battle/memory.ts';
import { dronesOf, enemiesOf } from '../../../battle/roster.ts';
import { DAMAGE_TYPES, type DamageType } from '../../../content/vocabulary.ts';
import type { Catalogue } from '../../catalogue.ts';
import { droneTarget } from '../../common/drones.ts';
import { martyrHost } from './martyr-host.ts';

const isDrones = ({ unit: commander }: Self, { unit, weapon }: Profile) =>
  unit === commander ? weapon === 'nexus' : unit.kind === 'drone' && unit.owner === commander.id;

/** Until one is chosen, each keeps its own. */
const chosenType = (self: Self): DamageType | undefined => DAMAGE_TYPES[recall(self, 'mission') - 1];

const TYPICAL_HIT = 4;

function typeWorth({ fight, unit }: Self, type: DamageType): number {
  return sum(enemiesOf(fight, unit), (enemy) => reduced(assess(fight, enemy, { unit, type }), TYPICAL_HIT));
}

const hivemaster: Effect = {
  any: {
    profile(self, profile) {
      if (!isDrones(self, profile)) return;
      profile.type = chosenType(self) ?? profile.type;
      // A cone or a line is aimed no further than it is long.
      if (profile.weapon === 'nexus' && (profile.area?.shape ?? 'blast') === 'blast') profile.range *= 2;
    },
  },
  actions: [
    {
      id: 'hivemaster',
      text: 'Choose the type of damage that your nexuses and drones deal from now on.',
      cost: 'free',
      limit: 'turn',
      times: 3,
      relevant: ({ fight, unit }) =>
        dronesOf(fight, unit).some(({ kind }) => kind === 'drone') ||
        weaponsOf(unit).some((gear) => weaponProfile(fight, unit, gear).weapon === 'nexus'),
      options: (self) =>
        DAMAGE_TYPES.filter((type) => type !== chosenType(self)).map((id) => ({ id, label: capital(id) })),
      perform: (self, { option }) =>
        remember(self, 'mission', DAMAGE_TYPES.indexOf(option as DamageType) + 1),
      worth: (self, { option }) =>
        typeWorth(self, option as DamageType) - typeWorth(self, chosenType(self) ?? 'kinetic'),
    },
  ],
};

/** Another has attacked the target this round, fires from the same mount, or has it as its own target. */
function hasCompany(self: Self, attack: Attack): boolean {
  const { fight, unit } = self;
  const { target, gear } = attack;
  if (recall(self, 'round', target.id)) return true;
  const sameMount = attack.unit === unit && attack.action === 'attack' ? weaponsOf(unit) : [];
  return (
    sameMount
      .filter((other) => other !== gear && other.mount === gear?.mount)
      .map((other) => weaponProfile(fight, unit, other))
      .some((other) => other.weapon === 'nexus' && !profileFault(other) && reaches(fight, other, target)) ||
    dronesOf(fight, unit).some(
      (drone) => drone !== attack.unit && drone.kind === 'drone' && droneTarget(fight, drone) === target,
    )
  );
}

const memoriesOfEgregoria: Effect = {
  any: {
    aim(self, attack) {
      if (!isDrones(self, attack.profile) || !hasCompany(self, attack)) return;
      attack.ap = true;
      attack.extra.push('1');
    },
    attacked: (self, { profile, target }) => isDrones(self, profile) && tally(self, 'round', target.id),
  },
};

export const droneCommander: Catalogue = {
  'skill:drone-commander.1': hivemaster,
  'skill:drone-commander.2': memoriesOfEgregoria,
  'skill:drone-commander.3': martyrHost,
};
