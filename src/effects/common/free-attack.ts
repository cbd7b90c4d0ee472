import { best } from '../../basics/lists.ts';
import { percent } from '../../basics/text.ts';
import { aim } from '../../battle/attack/aim.ts';
import { hitChance } from '../../battle/attack/forecast.ts';
import { expectedDamage, planShot, type Shot, shoot } from '../../battle/attack/shoot.ts';
import type { Self } from '../../battle/effect.ts';
import type { Profile, Strike } from '../../battle/hooks.ts';
import { choose } from '../../battle/reactions.ts';
import { enemiesOf } from '../../battle/roster.ts';
import type { Unit } from '../../battle/unit.ts';
import { announce } from './phrases.ts';

/** An attack that an effect grants on the spot. `weaponFor` says what could be used on each enemy, if anything. */
export function freeAttack(
  self: Self,
  weaponFor: (enemy: Unit) => Profile | undefined,
  shot: Shot = {},
): Strike[] {
  const { fight, unit, name } = self;
  const chances = enemiesOf(fight, unit).flatMap((target) => {
    const profile = weaponFor(target);
    if (!profile) return [];
    const label = `${target.tag} ${target.name}, ${percent(hitChance(fight, aim(fight, profile, target, shot)))} to hit`;
    return [{ id: target.id, label, target, profile }];
  });
  const advice = best(chances, ({ profile, target }) =>
    expectedDamage(fight, planShot(fight, profile, target, shot)),
  );
  const query = { kind: 'free-attack', text: `${name}: whom does ${unit.name} attack?` };
  const answer = choose(
    fight,
    unit,
    query,
    chances.map(({ id, label }) => ({ id, label })),
    advice?.id,
  );
  const picked = chances.find(({ id }) => id === answer);
  if (!picked) return [];
  announce(self);
  return shoot(fight, picked.profile, picked.target, shot);
}
