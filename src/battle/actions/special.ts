import { aim } from '../attack/aim.ts';
import { hitChance } from '../attack/forecast.ts';
import { bareProfile, type Means, profileFault } from '../attack/profile.ts';
import { planShot, type Shot, shoot } from '../attack/shoot.ts';
import type { Action, Order, Self } from '../effect.ts';
import type { Strike } from '../hooks.ts';
import { isActive } from '../unit.ts';

export interface SpecialAttack extends Omit<Action, 'perform' | 'attacks' | 'worth'> {
  /** How it differs from a harmless melee attack. */
  readonly means?: Omit<Means, 'name'>;
  readonly adjust?: Shot['adjust'];
  /** What a hit does, if the target is still standing. */
  onHit?(self: Self, strike: Strike): void;
  /** What that is worth to a bot. */
  hitWorth?(self: Self, order: Order): number;
}

/** An action that rolls to hit one unit with no weapon, with its preview and its value to bots. */
export function specialAttack({ means, adjust, onHit, hitWorth, ...action }: SpecialAttack): Action {
  const manner = { action: action.id, adjust };
  const profile = (self: Self, order?: Order) =>
    bareProfile(self.fight, self.unit, {
      name: action.name ?? self.name,
      gear: self.gear,
      mode: order?.option,
      ...means,
    });
  return {
    quiet: true,
    ...action,
    blocked: (self) => action.blocked?.(self) ?? profileFault(profile(self)),
    attacks: (self, order) => planShot(self.fight, profile(self, order), order.target, manner),
    worth: (self, order) =>
      hitChance(self.fight, aim(self.fight, profile(self, order), order.target, manner)) *
      (hitWorth?.(self, order) ?? 0),
    perform(self, order) {
      const follow = (strike: Strike) => isActive(strike.target) && onHit?.(self, strike);
      shoot(self.fight, profile(self, order), order.target, { ...manner, onHit: follow });
    },
  };
}
