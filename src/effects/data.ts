import type { Effect, Self } from '../battle/effect.ts';
import type { Attack, Strike } from '../battle/hooks.ts';
import { has, isHot, type Unit } from '../battle/unit.ts';
import { distance } from '../board/cell.ts';
import type { Condition, DataEffect } from '../content/schema/effects.ts';
import { accuracy, announce } from './common/phrases.ts';
import { inflict } from './common/results.ts';
import { using } from './common/using.ts';

function holds(condition: Condition, { unit }: Self, attack?: Attack): boolean {
  if (!condition) return true;
  const { attack: kind, weapon, within, beyond, targetIs, ownerIs, still, hot } = condition;
  const far = attack ? distance(attack.unit, attack.target) : 0;
  return (
    (!kind || attack?.profile.kind === kind) &&
    (!weapon || attack?.profile.weapon === weapon) &&
    (!within || far <= within) &&
    (!beyond || far > beyond) &&
    (!targetIs || (!!attack && has(attack.target, targetIs))) &&
    (!ownerIs || has(unit, ownerIs)) &&
    (!still || unit.steps === 0) &&
    (!hot || isHot(unit))
  );
}

type On<Kind> = Extract<DataEffect, { on: Kind }> | (DataEffect & { on: Kind });

const aiming = (data: On<'aim' | 'aimed-at'>) => (self: Self, attack: Attack) => {
  if (!holds(data.if, self, attack)) return;
  if (data.accuracy) accuracy(self, attack, data.accuracy);
  if (data.damage && attack.profile.damage !== '0') attack.extra.push(data.damage);
  if (data.ap) attack.ap = true;
  if (data.ignoreCover) attack.ignoresCover = 2;
};

const befalling =
  (data: On<'hit' | 'critical' | 'struck'>, whom: (strike: Strike) => Unit) =>
  (self: Self, strike: Strike) => {
    if (!holds(data.if, self, strike) || (data.on === 'critical' && !strike.isCritical)) return;
    if (self.gear?.kind !== 'weapon') announce(self);
    inflict(self, [whom(strike)], data);
  };

/** Turns an effect written in content into one on hooks. On a weapon, `aim` and `hit` are about that weapon alone. */
export function compileEffect(data: DataEffect, id: string, onWeapon: boolean): Effect {
  const attacker = onWeapon ? 'with' : 'own';
  switch (data.on) {
    case 'aim':
      return { [attacker]: { aim: aiming(data) } };
    case 'aimed-at':
      return { against: { aim: aiming(data) } };
    case 'hit':
    case 'critical':
      return { [attacker]: { hit: befalling(data, (strike) => strike.target) } };
    case 'struck':
      return { against: { hit: befalling(data, (strike) => strike.unit) } };
    case 'turn':
      return {
        heats: !!data.heat,
        own: { turnStart: (self) => inflict(self, holds(data.if, self) ? [self.unit] : [], data) },
      };
    case 'harm':
      return {
        against: {
          resist(_, harm) {
            if (data.type && data.type !== harm.type) return;
            harm.less += data.less ?? 0;
            harm.halvings += data.halve ? 1 : 0;
          },
        },
      };
    case 'status':
      return {
        against: {
          afflicting(_, event) {
            event.blocked ||= data.immune.some((status) => status === event.status.id);
          },
        },
      };
    case 'check':
      return {
        own: { check: (self, check) => check.stat === data.stat && accuracy(self, check, data.accuracy) },
      };
    case 'move':
      return {
        own: {
          gait(_, gait) {
            for (const ease of ['sureFooted', 'climbs', 'safe'] as const) gait[ease] ||= !!data[ease];
          },
        },
      };
    case 'use': {
      const { name, cost, limit, selfHeat, range, area, smoke, deploy } = data;
      const target = data.target === 'self' ? undefined : { kind: data.target, range };
      // A free action with no limit could be taken for ever.
      const most = limit ?? (cost === 'free' ? 'turn' : undefined);
      return {
        actions: [
          using({ id, name, cost, limit: most, heat: selfHeat, target, area, smoke, deploy, result: data }),
        ],
      };
    }
  }
}
