import { sum } from '../../../basics/lists.ts';
import { gearOption, gearPicked } from '../../../battle/actions/electronics.ts';
import { reaches, weaponProfile } from '../../../battle/attack/profile.ts';
import { destroy } from '../../../battle/breach.ts';
import { checkChance, passes } from '../../../battle/checks.ts';
import { dealDice } from '../../../battle/damage.ts';
import type { Effect, Self } from '../../../battle/effect.ts';
import { isWorking, setCondition } from '../../../battle/gear.ts';
import { reveal } from '../../../battle/hiding.ts';
import { recall, remember } from '../../../battle/memory.ts';
import { confirm } from '../../../battle/reactions.ts';
import { dronesOf, enemiesOf, unitsIn } from '../../../battle/roster.ts';
import { addStatus } from '../../../battle/status.ts';
import { knownTo, type Unit } from '../../../battle/unit.ts';
import { harmWorth } from '../../../battle/worth.ts';
import { areaCells } from '../../../board/area.ts';
import { aimPoint } from '../../../board/sight.ts';
import { average } from '../../../dice/formula.ts';
import type { Gear } from '../../../mech/machine.ts';
import { droneTarget } from '../../common/drones.ts';
import { markedBy } from '../../common/phrases.ts';

const BLAST = { shape: 'blast', size: 5 } as const;
const DAMAGE = '3d6';
/** What a bot reckons a nexus is worth for the rest of the mission. */
const NEXUS_WORTH = 12;

/** A weapon of that kind, or a system that launches drones from one. */
const isNexus = ({ fight, unit }: Self, gear: Gear) =>
  gear.kind === 'weapon' ? weaponProfile(fight, unit, gear).weapon === 'nexus' : gear.id.endsWith('nexus');

const nexusesOf = (self: Self) => self.unit.gear.filter((gear) => isWorking(gear) && isNexus(self, gear));

const dronesOn = ({ fight, unit }: Self, target: Unit) =>
  dronesOf(fight, unit).filter((drone) => drone.kind === 'drone' && droneTarget(fight, drone) === target);

function canSwarm(self: Self, nexus: Gear, target: Unit): boolean {
  const { fight, unit } = self;
  if (nexus.kind === 'weapon') return reaches(fight, weaponProfile(fight, unit, nexus), target);
  return dronesOn(self, target).length > 0;
}

const blastOn = ({ fight, unit }: Self, target: Unit) =>
  areaCells(fight.board, BLAST, unit, aimPoint(fight.board, unit, target));

const seenIn = (self: Self, target: Unit) =>
  unitsIn(self.fight, blastOn(self, target)).filter((one) => knownTo(one, self.unit.side));

function blastWorth(self: Self, target: Unit): number {
  const risk = (one: Unit) =>
    (1 - checkChance(self.fight, one, 'agility', 'save')) * Math.min(one.hp, average(DAMAGE));
  return sum(seenIn(self, target), (one) => harmWorth(self.unit, one, risk(one))) - NEXUS_WORTH;
}

/** The mark may have moved among friends since it was picked. */
function goesAhead(self: Self, target: Unit): boolean {
  const { fight, unit, name } = self;
  const friends = seenIn(self, target).filter(({ side, kind }) => side === unit.side && kind !== 'drone');
  const text = `${name} on ${target.name} would catch ${friends.map((one) => one.name).join(', ')}. Set it off?`;
  return !friends.length || confirm(fight, unit, { kind: 'martyr-host', text }, blastWorth(self, target) > 0);
}

function detonate(self: Self): void {
  const { fight, unit, name } = self;
  const nexus = unit.gear[recall(self, 'round') - 1];
  const target = enemiesOf(fight, unit).find((enemy) => markedBy(self, enemy, 'martyr-mark'));
  if (!nexus || !target || !isWorking(nexus) || !goesAhead(self, target)) return;
  const area = blastOn(self, target);
  reveal(fight, unit);
  fight.emit({ type: 'attack', unit: unit.id, name, kind: 'ranged', target: target.id, at: target.at, area });
  // Destroyed is the one condition that lasts until base.
  setCondition(fight, unit, nexus, 'destroyed');
  for (const drone of dronesOn(self, target)) destroy(fight, drone, unit);
  const caught = unitsIn(fight, area).filter((one) => !passes(fight, one, 'agility', 'save', unit));
  dealDice(fight, caught, DAMAGE, { unit, type: 'explosive' });
}

export const martyrHost: Effect = {
  own: { roundEnd: detonate },
  actions: [
    {
      id: 'martyr-host',
      cost: 'free',
      limit: 'round',
      target: { kind: 'enemy', blind: true },
      relevant: (self) => nexusesOf(self).length > 0,
      options: (self, target) =>
        nexusesOf(self)
          .filter((nexus) => target.kind === 'mech' && canSwarm(self, nexus, target))
          .map((nexus) => gearOption(nexus, 'Give up')),
      area: (self, { target }) => blastOn(self, target),
      worth: (self, { target }) => blastWorth(self, target),
      perform(self, { target, option }) {
        const { fight, unit } = self;
        remember(self, 'round', (gearPicked(unit, option)?.slot ?? -1) + 1);
        addStatus(fight, target, 'martyr-mark', { ends: 'round', by: unit, cause: unit.id });
      },
    },
  ],
  marks: {
    'martyr-mark': {
      name: 'Martyr Host',
      text: 'As the round ends, drones burst on it: all in blast 5 pass an Agility check or take 3d6 explosive.',
    },
  },
};
