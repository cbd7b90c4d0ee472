import { sum } from '../../../basics/lists.ts';
import { profileFault, weaponProfile } from '../../../battle/attack/profile.ts';
import type { Handlers } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { weaponsOf } from '../../../battle/gear.ts';
import { addHeat } from '../../../battle/heat.ts';
import type { Attack, Profile } from '../../../battle/hooks.ts';
import { keeper, recall, remember } from '../../../battle/memory.ts';
import { unitsNear } from '../../../battle/roster.ts';
import { statsOf } from '../../../battle/stats.ts';
import { isActive, knownTo, type Unit } from '../../../battle/unit.ts';
import { harmWorth, heatCost } from '../../../battle/worth.ts';
import { entry } from '../../../content/content.ts';
import { average } from '../../../dice/formula.ts';
import type { Gear } from '../../../mech/machine.ts';
import { callShot, callWorth } from './called-shot.ts';
import { succeeds } from './dice.ts';
import {
  type Attribute,
  averageOf,
  type Duel,
  duelingOf,
  handOf,
  isClose,
  MOVE_HEAT,
  moveFault,
  oddsOf,
  opponent,
  rollDuel,
} from './duel.ts';

const LEVEL = 2;
const FUMBLED = -1;

/** A move that is rolled just before an attack, and changes it. */
interface Trick {
  readonly id: string;
  readonly name: string;
  readonly attribute: Attribute;
  readonly needs: number;
  /** For bots: what a hit gains by a success with this margin. */
  gain(fight: Fight, attack: Attack, margin: number): number;
}

const blastOf = (margin: number) => (margin > 2 ? 2 : 1);

const AREA: Trick = {
  id: 'area-effect',
  name: 'Area Effect',
  attribute: 'agility',
  needs: 1,
  gain(fight, { unit, target, profile }, margin) {
    const caught = unitsNear(fight, target, blastOf(margin)).filter((other) => knownTo(other, unit.side));
    const hits = 1 + sum(caught, (other) => harmWorth(unit, other, other.side === unit.side ? 2 : 1));
    return average(profile.damage) * (hits * (margin === 1 ? 0.5 : 1) - 1);
  },
};
const PIERCE: Trick = {
  id: 'armor-piercing',
  name: 'Armor Piercing',
  attribute: 'creativity',
  needs: 2,
  gain: (fight, { target, ap }) => (ap ? 0 : statsOf(fight, target).armor),
};
const CALLED: Trick = {
  id: 'called-shot',
  name: 'Called Shot',
  attribute: 'systems',
  needs: 1,
  gain: (fight, { target }) => callWorth(fight, target),
};
const TRICKS = [AREA, PIERCE, CALLED];

const trickOf = (mode?: string) => (mode ? TRICKS.find(({ id }) => id === mode) : undefined);

const rateOf = (fight: Fight, weapons: readonly Gear[]) =>
  Math.max(0, ...weapons.map(({ id }) => entry(fight.rules.content, 'weapons', id).tags.rateOfFire ?? 0));

function duelFor(fight: Fight, trick: Trick, unit: Unit, target: Unit, weapons: readonly Gear[]): Duel {
  const hand = handOf(fight, unit, trick.attribute, trick === AREA ? rateOf(fight, weapons) >> 1 : 0);
  return { name: trick.name, unit, hand, against: opponent(fight, target), needs: trick.needs };
}

/** While the attack is under way: the margin of success, 0 for a failure, or FUMBLED. */
const margins = (fight: Fight, unit: Unit) => keeper(fight, unit, 'dueling-margin');
const marginFor = (fight: Fight, { unit, mode }: Profile) =>
  trickOf(mode) ? recall(margins(fight, unit), 'turn') : 0;
const works = (fight: Fight, profile: Profile, trick: Trick) =>
  profile.mode === trick.id && marginFor(fight, profile) > 0;

function prospect(fight: Fight, attack: Attack, trick: Trick): number {
  const { unit, target, gear, profile } = attack;
  const duel = duelFor(
    fight,
    trick,
    unit,
    target,
    weaponsOf(unit).filter(({ mount }) => mount === gear?.mount),
  );
  const gains = [1, 2, 3].map((margin) => trick.gain(fight, attack, margin));
  const gain = averageOf(duel, (result) => {
    if (result.fumble) return -average(profile.damage);
    return succeeds(result, trick.needs) ? (gains[Math.min(3, result.margin) - 1] ?? 0) : 0;
  });
  return gain - 1.5 * heatCost(unit, MOVE_HEAT);
}

export const attackHooks: Handlers<Fight> = {
  modes(fight, { unit, target, action, weapons, options }) {
    if (action !== 'attack' || duelingOf(fight, unit) < LEVEL || moveFault(fight, unit)) return;
    const profiles = weapons.map((gear) => weaponProfile(fight, unit, gear));
    if (!profiles.some((profile) => !profileFault(profile) && isClose(profile, target))) return;
    for (const trick of TRICKS.filter((one) => one !== AREA || rateOf(fight, weapons)))
      options.push({
        id: trick.id,
        get label() {
          return `${trick.name}, ${MOVE_HEAT} heat: ${oddsOf(duelFor(fight, trick, unit, target, weapons))}`;
        },
      });
  },
  acting(fight, { unit, target, key, option }) {
    const trick = trickOf(option);
    if (!trick) return;
    const weapons = weaponsOf(unit).filter(({ mount }) => key === `attack.${mount}`);
    const result = rollDuel(fight, duelFor(fight, trick, unit, target, weapons));
    const margin = succeeds(result, trick.needs) ? result.margin : 0;
    remember(margins(fight, unit), 'turn', result.fumble ? FUMBLED : margin);
    addHeat(fight, unit, MOVE_HEAT);
  },
  profile(fight, profile) {
    if (works(fight, profile, AREA) && profile.tags.rateOfFire)
      profile.area = { shape: 'blast', size: blastOf(marginFor(fight, profile)) };
  },
  aim(fight, attack) {
    const trick = trickOf(attack.mode);
    if (trick && !attack.followUp && !moveFault(fight, attack.unit))
      attack.worth += prospect(fight, attack, trick);
  },
  attacking(fight, attack) {
    if (marginFor(fight, attack.profile) === FUMBLED) attack.sure = 'miss';
  },
  resist(fight, harm) {
    const { attack } = harm;
    if (!attack?.mode) return;
    const { profile } = attack;
    if (works(fight, profile, AREA) && profile.tags.rateOfFire && marginFor(fight, profile) === 1)
      harm.halvings++;
    if (works(fight, profile, PIERCE)) Object.assign(harm, { armor: 0, shears: attack.ap });
  },
  hit(fight, strike) {
    if (!works(fight, strike.profile, CALLED) || strike.target.side === strike.unit.side) return;
    remember(margins(fight, strike.unit), 'turn', 0);
    if (isActive(strike.target)) callShot(fight, strike);
  },
};
