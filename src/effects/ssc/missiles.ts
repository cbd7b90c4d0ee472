import { sum, times } from '../../basics/lists.ts';
import { aim, type Manner } from '../../battle/attack/aim.ts';
import { bareProfile } from '../../battle/attack/profile.ts';
import { shoot } from '../../battle/attack/shoot.ts';
import type { Action, Mark, Self } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { reveal } from '../../battle/hiding.ts';
import { addStatus, endStatus } from '../../battle/status.ts';
import { has, isActive, type Unit } from '../../battle/unit.ts';

const INBOUND = 'missiles-inbound';

export const lockOnTo = ({ fight, unit }: Self, target: Unit) =>
  addStatus(fight, target, 'locked-on', { by: unit, tech: true });

const missileOf = (fight: Fight, unit: Unit) =>
  bareProfile(fight, unit, {
    name: 'Guided Missile',
    kind: 'ranged',
    weapon: 'launcher',
    damage: '2d6+2',
    type: 'explosive',
    tags: { seeking: true },
  });

const guidance = (locked: boolean): Manner => ({
  action: 'guided-missile',
  adjust(attack) {
    // It is already in the air, so whatever troubles its launcher is no matter.
    attack.reasons = locked ? [] : [{ why: 'no Lock On', amount: -1 }];
    if (locked) attack.sure = 'hit';
  },
});

/** What missiles would do if the round ended now. */
export const planMissiles = ({ fight, unit }: Self, target: Unit, count = 1) =>
  times(count, () => aim(fight, missileOf(fight, unit), target, guidance(has(target, 'locked-on'))));

export const missilesAt = (target: Unit) =>
  sum(target.statuses, ({ id, value = 0 }) => (id === INBOUND ? value : 0));

/** The target carries one count of missiles for each launcher. */
export function sendMissiles({ fight, unit }: Self, target: Unit, count = 1): void {
  const before = target.statuses.find(({ id, cause }) => id === INBOUND && cause === unit.id)?.value ?? 0;
  reveal(fight, unit);
  addStatus(fight, target, INBOUND, { by: unit, cause: unit.id, ends: 'battle', value: before + count });
}

export const launching = (count: number): Pick<Action, 'target' | 'blocked' | 'attacks' | 'perform'> => ({
  target: { kind: 'enemy', range: 15, blind: true },
  blocked: ({ unit }) => (has(unit, 'jammed') ? 'Jammed' : undefined),
  attacks: (self, { target }) => planMissiles(self, target, count),
  perform: (self, { target }) => sendMissiles(self, target, count),
});

const inbound: Mark = {
  name: 'Missiles Inbound',
  text: "Each strikes at the round's end for 2d6+2: a sure hit if it is Locked On, else +1 Difficulty. They are lost if it hides or their launcher falls.",
  own: {
    roundEnd({ fight, unit: target }) {
      // One Lock On guides them all, though the first to arrive spends it.
      const manner = guidance(has(target, 'locked-on'));
      for (const { by, cause, value = 0 } of target.statuses.filter(({ id }) => id === INBOUND)) {
        endStatus(fight, target, INBOUND, cause);
        const launcher = fight.find(by);
        if (!launcher || has(target, 'hidden')) continue;
        for (let left = value; left && isActive(launcher) && isActive(target); left--)
          shoot(fight, missileOf(fight, launcher), target, manner);
      }
    },
  },
};

export const MISSILE_MARKS = { [INBOUND]: inbound };
