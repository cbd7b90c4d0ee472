import { sum } from '../basics/lists.ts';
import type { Fight } from '../battle/fight.ts';
import { isClass, type Unit } from '../battle/unit.ts';
import { ENEMY_ROLES, keysOf } from '../content/vocabulary.ts';

/** How much a unit cares for each thing that it weighs. A pilot is 1 in all. */
export interface Temper {
  /** Closing with the objective or the enemy. */
  readonly drive: number;
  /** Keeping out of the line of fire. */
  readonly caution: number;
  /** Keeping out of marked ground and Overwatch. */
  readonly wariness: number;
  /** Finishing off the hurt and the dangerous before the rest. */
  readonly focus: number;
  /** Staying near its own side. */
  readonly company: number;
  /** How much of its weapons' range it likes to keep. */
  readonly standoff: number;
}

const EVEN: Temper = { drive: 1, caution: 1, wariness: 1, focus: 1, company: 1, standoff: 1 };

/** By role, so that a new class needs nothing here. */
const ROLES: Record<(typeof ENEMY_ROLES)[number], Temper> = {
  line: { ...EVEN, caution: 0.8 },
  striker: { ...EVEN, drive: 1.8, caution: 0.35, wariness: 0.7, focus: 1.4, company: 0, standoff: 0.7 },
  artillery: { ...EVEN, drive: 0.7, caution: 1.2, company: 0.5, standoff: 1.5 },
  defender: { ...EVEN, drive: 1.2, caution: 0.4, focus: 0.7, company: 3, standoff: 0.7 },
  controller: { ...EVEN, caution: 0.9, focus: 0.6 },
  support: { ...EVEN, drive: 0.7, caution: 1.3, company: 4, standoff: 1.2 },
};

/** How well a side plays, as a share of each weight. */
export interface Wits extends Partial<Temper> {
  /** It keeps some of its move for after the shot. */
  readonly ducks: boolean;
}

export const WITS = {
  story: { ducks: false, focus: 0, caution: 0.3, wariness: 0.4, company: 0 },
  standard: { ducks: false, focus: 0.4 },
  veteran: { ducks: true },
} as const satisfies Record<string, Wits>;

/** How much of a unit's temper is its faction's, which is the blend of the roles that its doctrine favours. */
const FACTION_SHARE = 0.35;

export function temperOf(fight: Fight, unit: Unit, wits: Wits = WITS.veteran): Temper {
  const role = isClass(unit) && !unit.pilot ? fight.rules.content.enemies[unit.model]?.role : undefined;
  const own = role ? ROLES[role] : EVEN;
  const doctrine = unit.side === 'enemy' && role ? fight.battle.doctrine : undefined;
  const favour = (other: keyof typeof ROLES) => (doctrine?.[other] ?? 1) ** 2;
  const total = doctrine ? sum(ENEMY_ROLES, favour) : 0;
  const temper = { ...own };
  for (const key of keysOf(EVEN)) {
    const faction = total ? sum(ENEMY_ROLES, (other) => favour(other) * ROLES[other][key]) / total : own[key];
    temper[key] = (own[key] + (faction - own[key]) * FACTION_SHARE) * (wits[key] ?? 1);
  }
  return temper;
}
