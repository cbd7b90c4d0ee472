import { profileFault, reaches, weaponProfile } from '../../battle/attack/profile.ts';
import { bestWeapon } from '../../battle/attack/shoot.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import { reloadAll, unloaded } from '../../battle/gear.ts';
import type { Attack, Profile } from '../../battle/hooks.ts';
import { recall, remember, tally } from '../../battle/memory.ts';
import { addStatus } from '../../battle/status.ts';
import { canBatter, wreck } from '../../battle/terrain.ts';
import { grantActions, turnOf } from '../../battle/turn.ts';
import { has, isHelpless } from '../../battle/unit.ts';
import type { Catalogue } from '../catalogue.ts';
import { freeAttack } from '../common/free-attack.ts';
import { enemyWithin, patchAt } from '../common/nearby.ts';
import { accuracy, announce } from '../common/phrases.ts';
import { aCell, using } from '../common/using.ts';

const MJOLNIR = 'm35-mjolnir';

/** The Mjolnir is driven by the reloading gear, so it fires when the other guns are fed. */
function fireMjolnir({ fight, unit }: Self): void {
  const gear = unit.gear.find(({ id }) => id === MJOLNIR);
  if (!gear) return;
  const self = { fight, unit, gear, name: gear.name, key: `weapon:${MJOLNIR}` };
  const profile = weaponProfile(fight, unit, gear);
  if (recall(self, 'round') || profileFault(profile) || has(unit, 'hidden')) return;
  if (freeAttack(self, (enemy) => (reaches(fight, profile, enemy) ? profile : undefined)).length)
    tally(self, 'round');
}

function cycleDrums(self: Self, lasts: number): void {
  const { fight, unit } = self;
  const empty = unloaded(unit).length > 0;
  reloadAll(fight, unit);
  addStatus(fight, unit, 'fresh-drums', { lasts });
  if (empty) fireMjolnir(self);
}

const fullMetalJacket: Effect = {
  own: {
    fired: (self) => tally(self, 'turn'),
    turnEnd(self) {
      if (recall(self, 'turn') || isHelpless(self.unit)) return;
      announce(self);
      cycleDrums(self, 1);
    },
  },
  marks: {
    'fresh-drums': {
      name: 'Fresh Drums',
      text: 'On its own turn, its Loading weapons have +1 Accuracy and +2 damage.',
      own: {
        aim(self, attack) {
          if (!attack.profile.tags.loading || !turnOf(self.fight, self.unit)) return;
          accuracy(self, attack, 1);
          attack.extra.push('2');
        },
      },
    },
  },
};

const rollingThunder: Effect = {
  actions: [
    {
      id: 'rolling-thunder',
      cost: 'free',
      limit: 'mission',
      perform(self) {
        grantActions(self.fight, self.unit);
        cycleDrums(self, 0);
      },
      worth: (self) => (unloaded(self.unit).length > 1 && enemyWithin(self, 5) ? 8 : 0),
    },
  ],
};

const mjolnir: Effect = { own: { acted: (self, { action }) => action === 'reload' && fireMjolnir(self) } };

const blastCharge = using({
  id: 'breach-charge',
  cost: 'short',
  target: aCell(4),
  area: { shape: 'blast', size: 1 },
  result: { save: 'agility', damage: '1d6+1', type: 'explosive', ap: true },
});

const breachCharges: Effect = {
  actions: [
    {
      ...blastCharge,
      perform(self, order) {
        // Picked first, so that the wrecks of its own victims are left standing.
        const standing = patchAt(self, order).filter((cell) => canBatter(self.fight, cell));
        blastCharge.perform(self, order);
        for (const cell of standing) wreck(self.fight, cell, self.unit, self.gear);
      },
    },
  ],
};

const isChambered = (self: Self, { gear, profile }: Attack) =>
  !!profile.tags.loading && recall(self, 'battle', `.${gear?.slot}`) > 0 && !recall(self, 'round');

const rolandChamber: Effect = {
  own: {
    aim: (self, attack) => isChambered(self, attack) && attack.extra.push('1d6'),
    hit(self, strike) {
      if (!isChambered(self, strike)) return;
      announce(self);
      tally(self, 'round');
    },
    fired: (self, { gear }) => gear && !gear.loaded && remember(self, 'battle', 1, `.${gear.slot}`),
  },
};

const isSidearm = ({ size, tags }: Profile) => size === 'auxiliary' && !tags.limited;

const uncle: Effect = {
  own: {
    turnEnd(self) {
      const { fight, unit } = self;
      if (has(unit, 'hidden') || isHelpless(unit)) return;
      const shot = { action: 'uncle', free: true, adjust: (attack: Attack) => accuracy(self, attack, -2) };
      freeAttack(self, (enemy) => bestWeapon(fight, unit, enemy, isSidearm, shot), shot);
    },
  },
};

export const raleigh: Catalogue = {
  'trait:raleigh': fullMetalJacket,
  'power:raleigh': rollingThunder,
  [`weapon:${MJOLNIR}`]: mjolnir,
  'system:bb-breach-blast-charges': breachCharges,
  'system:roland-chamber': rolandChamber,
  'system:uncle-class-comp-con': uncle,
};
