import { shoot } from '../../battle/attack/shoot.ts';
import { passes } from '../../battle/checks.ts';
import { dealDamage, isSerious, reduced } from '../../battle/damage.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import type { Strike } from '../../battle/hooks.ts';
import { firstTime, recall, tally } from '../../battle/memory.ts';
import { react } from '../../battle/reactions.ts';
import { statsOf } from '../../battle/stats.ts';
import { addStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import { inSight } from '../../board/sight.ts';
import type { Catalogue } from '../catalogue.ts';
import { announce } from '../common/phrases.ts';
import { techStatus } from './exploit.ts';
import { awakening, enemiesNear, trainedOn, visit, whenSideAttacked } from './shared.ts';

const GUARDED = 3;

function gaze(self: Self, { unit: attacker, target }: Strike): void {
  const { fight, unit } = self;
  const unveiled = has(unit, 'unveiled');
  const guarded = unveiled
    ? distance(unit, target) <= statsOf(fight, unit).sensors
    : target !== unit && distance(unit, target) <= GUARDED;
  if (!guarded || has(unit, 'hidden') || !inSight(fight.board, unit, attacker)) return;
  if (recall(self, 'battle', attacker.id) || !firstTime(self, 'round', unveiled ? attacker.id : '')) return;
  announce(self);
  if (passes(fight, attacker, 'systems', 'save', unit)) return;
  tally(self, 'battle', attacker.id);
  addStatus(fight, attacker, 'stunned', { by: unit });
}

const petrifyingGaze: Effect = {
  ...whenSideAttacked(gaze),
  own: {
    reaction(_, limits) {
      limits.perTurn *= 2;
      limits.perRound *= 2;
    },
  },
};

const unveiling: Effect = {
  actions: [awakening('unveiled', (self) => (enemiesNear(self, 10).length > 1 ? 6 : 0))],
  marks: {
    unveiled: {
      name: 'Unveiled',
      text: 'Petrifying Gaze guards it and every ally within its sensors, and can be tried on every enemy once a round.',
    },
  },
};

const mimicMesh: Effect = {
  any: {
    harming(self, harm) {
      const { fight, unit, name } = self;
      const { target, attack, type } = harm;
      if (!attack || target === unit || target.side !== unit.side || target.kind === 'drone') return;
      if (distance(unit, target) > GUARDED || !isSerious(harm)) return;
      const share = reduced(harm) - reduced({ ...harm, halvings: harm.halvings + 1 });
      const text = `${target.name} (${target.hp} HP) is hit for ${reduced(harm)}. Should ${unit.name} (${unit.hp} HP) take ${share} of it?`;
      const wise = unit.hp - share > target.hp / 2;
      if (!share || !react(fight, unit, { kind: 'mimic-mesh', name, text, target: attack.unit, wise }))
        return;
      harm.halvings++;
      dealDamage(fight, unit, share, { unit: attack.unit, type, unavoidable: true });
    },
  },
};

const reprisal = whenSideAttacked((self, { unit: attacker }) => {
  if (distance(self.unit, attacker) <= GUARDED && firstTime(self, 'round'))
    visit(self, [attacker], { damage: '3', ap: true });
});

const scorpion = whenSideAttacked((self, { unit: attacker, target, profile, hit }) => {
  if (profile.kind === 'tech' && distance(self.unit, target) <= GUARDED)
    visit(self, [attacker], { heat: '2', ...(hit ? {} : techStatus('jammed')) });
});

const vorpalGun = whenSideAttacked((self, { unit: attacker, target, dealt }) => {
  const { fight, unit, name } = self;
  const gun = dealt > 0 && target !== unit && trainedOn(self, attacker);
  const text = `${attacker.name} has hurt ${target.name}. Answer with ${unit.name}'s ${name}?`;
  if (gun && react(fight, unit, { kind: 'vorpal-gun', name, text, target: attacker }))
    shoot(fight, gun, attacker, { action: 'vorpal-gun', reaction: true, free: true });
});

export const medusa: Catalogue = {
  'trait:medusa': petrifyingGaze,
  'power:medusa': unveiling,
  'system:mimic-mesh': mimicMesh,
  'class:sentinel-drone': reprisal,
  'system:scorpion-v70-1': scorpion,
  'weapon:vorpal-gun': vorpalGun,
};
