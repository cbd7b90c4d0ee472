import { shoot } from '../../battle/attack/shoot.ts';
import { passes } from '../../battle/checks.ts';
import type { Effect, Self } from '../../battle/effect.ts';
import type { Strike } from '../../battle/hooks.ts';
import { firstTime, recall, tally } from '../../battle/memory.ts';
import { react } from '../../battle/reactions.ts';
import { sees } from '../../battle/sight.ts';
import { statsOf } from '../../battle/stats.ts';
import { addStatus } from '../../battle/status.ts';
import { has } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { sharingHits } from '../common/guarding.ts';
import { enemiesNear } from '../common/nearby.ts';
import { announce } from '../common/phrases.ts';
import { visit } from '../common/results.ts';
import { stancePower } from '../common/stance.ts';
import { techStatus } from './exploit.ts';
import { trainedOn, whenSideAttacked } from './shared.ts';

const GUARDED = 3;

function gaze(self: Self, { unit: attacker, target }: Strike): void {
  const { fight, unit } = self;
  const unveiled = has(unit, 'unveiled');
  const guarded = unveiled
    ? distance(unit, target) <= statsOf(fight, unit).sensors
    : target !== unit && distance(unit, target) <= GUARDED;
  if (!guarded || has(unit, 'hidden') || !sees(fight, unit, attacker)) return;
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

const unveiling = stancePower('unveiled', (self) => (enemiesNear(self, 10).length > 1 ? 6 : 0), {
  name: 'Unveiled',
  text: 'Petrifying Gaze guards it and every ally within its sensors, and can be tried on every enemy once a round.',
});

const mimicMesh = sharingHits({
  kind: 'mimic-mesh',
  range: GUARDED,
  unavoidable: true,
  wise: (guard, ally, share) => guard.hp - share > ally.hp / 2,
});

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
