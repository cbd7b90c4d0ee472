import { dealDamage, isSerious, reduced } from '../../battle/damage.ts';
import type { Effect } from '../../battle/effect.ts';
import { react } from '../../battle/reactions.ts';
import type { Unit } from '../../battle/unit.ts';
import { distance } from '../../board/cell.ts';

export interface Guard {
  /** The reaction's kind, and how near the ally must be. */
  readonly kind: string;
  readonly range: number;
  /** The guard's own armor is no help. */
  readonly unavoidable?: boolean;
  wise(guard: Unit, ally: Unit, share: number): boolean;
}

/** A reaction that halves a serious hit on an ally, and takes the rest. */
export const sharingHits = ({ kind, range, unavoidable, wise }: Guard): Effect => ({
  any: {
    harming({ fight, unit, name }, harm) {
      const { target, attack, type } = harm;
      if (!attack || target === unit || target.side !== unit.side || target.kind === 'drone') return;
      if (distance(unit, target) > range || !isSerious(harm)) return;
      const full = reduced(harm);
      const share = full - reduced({ ...harm, halvings: harm.halvings + 1 });
      const text = `${target.name} (${target.hp} HP) is hit for ${full}. Should ${unit.name} (${unit.hp} HP) take ${share} of it${unavoidable ? '' : ', less armor'}?`;
      const reaction = { kind, name, text, target: attack.unit, wise: wise(unit, target, share) };
      if (!share || !react(fight, unit, reaction)) return;
      harm.halvings++;
      dealDamage(fight, unit, share, { unit: attack.unit, type, unavoidable });
    },
  },
});
