import { specialAttack } from '../../../battle/actions/special.ts';
import { reaches, UNARMED, unarmedProfile } from '../../../battle/attack/profile.ts';
import { shoot } from '../../../battle/attack/shoot.ts';
import { passes } from '../../../battle/checks.ts';
import type { Effect } from '../../../battle/effect.ts';
import type { Profile } from '../../../battle/hooks.ts';
import { recall, tally } from '../../../battle/memory.ts';
import { react } from '../../../battle/reactions.ts';
import { addStatus } from '../../../battle/status.ts';
import { turnOf } from '../../../battle/turn.ts';
import { isActive, takesTurns } from '../../../battle/unit.ts';
import type { Catalogue } from '../../catalogue.ts';
import { announce } from '../../common/phrases.ts';

const SECOND_BLOW = 'Second Blow';

const isUnarmed = ({ gear, name }: Profile) => !gear && (name === UNARMED || name === SECOND_BLOW);

const ironHands: Effect = {
  own: {
    profile(_, profile) {
      if (!isUnarmed(profile)) return;
      profile.damage = '1d6';
      profile.weapon = 'melee';
      profile.size = 'auxiliary';
    },
  },
  actions: [
    specialAttack({
      id: 'second-blow',
      name: SECOND_BLOW,
      text: 'Free, once a turn, after an Unarmed Attack: another, at +1 Difficulty.',
      cost: 'free',
      limit: 'turn',
      target: { kind: 'enemy', range: 1 },
      relevant: ({ fight, unit }) => !!turnOf(fight, unit)?.used.includes('unarmed'),
      adjust: (attack) => attack.reasons.push({ why: SECOND_BLOW, amount: -1 }),
    }),
  ],
};

const counterblow: Effect = {
  against: {
    missed({ fight, unit, name }, { unit: attacker, profile }) {
      if (profile.kind !== 'melee' || unit.kind !== 'mech') return;
      if (attacker.side === unit.side || !isActive(attacker)) return;
      const fist = unarmedProfile(fight, unit);
      const text = `${attacker.name} misses ${unit.name}. Hit back unarmed?`;
      if (
        reaches(fight, fist, attacker) &&
        react(fight, unit, { kind: 'counterblow', name, text, target: attacker })
      )
        shoot(fight, fist, attacker, { action: 'counterblow', reaction: true });
    },
  },
};

const ringTheBell: Effect = {
  own: {
    hit(self, { profile, target }) {
      const { fight, unit } = self;
      const topic = `:${target.id}`;
      if (!isUnarmed(profile) || tally(self, 'turn', topic) !== 2) return;
      if (!takesTurns(target) || recall(self, 'battle', topic)) return;
      announce(self);
      if (!passes(fight, target, 'hull', 'save', unit) && addStatus(fight, target, 'stunned', { by: unit }))
        tally(self, 'battle', topic);
    },
  },
};

export const martialArtist: Catalogue = {
  'skill:martial-artist.1': ironHands,
  'skill:martial-artist.2': counterblow,
  'skill:martial-artist.3': ringTheBell,
};
