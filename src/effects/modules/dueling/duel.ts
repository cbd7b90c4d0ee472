import { percent, signed } from '../../../basics/text.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Profile } from '../../../battle/hooks.ts';
import { keeper, recall, tally } from '../../../battle/memory.ts';
import { statsOf } from '../../../battle/stats.ts';
import { has, isClass, type Unit } from '../../../battle/unit.ts';
import { type Body, distance } from '../../../board/cell.ts';
import type { MechStat } from '../../../content/vocabulary.ts';
import { intactTraits } from '../../../pilot/pilot.ts';
import { expected, type Hand, type Result, scoreOf, succeeds, throwDice } from './dice.ts';

export type Attribute = MechStat | 'creativity';

export const MOVE_HEAT = 1;
export const OFF_BALANCE = 'off-balance';
const TOP_ATTRIBUTE = 3;
const PUNCH_PER_TIER = 2;

/** The level at which a unit makes moves, which takes a pilot in a mech. */
export const duelingOf = (fight: Fight, unit: Unit) =>
  unit.kind === 'mech' && unit.pilot ? (fight.pilotOf(unit)?.training?.dueling ?? 0) : 0;

export function attributeOf(fight: Fight, unit: Unit, attribute: Attribute): number {
  const pilot = fight.pilotOf(unit);
  const creativity = pilot ? intactTraits(pilot).length - 1 : 0;
  return Math.min(TOP_ATTRIBUTE, attribute === 'creativity' ? creativity : statsOf(fight, unit)[attribute]);
}

export const balanceOf = (unit: Unit) => (has(unit, OFF_BALANCE) ? -1 : 0);

/** The rank and file have Dueling 0, 1 and 2 by tier, and only defend with it. */
export const handOf = (fight: Fight, unit: Unit, attribute: Attribute, more = 0): Hand => ({
  level: isClass(unit) ? Math.floor(unit.stats.punch / PUNCH_PER_TIER) : duelingOf(fight, unit),
  bonus: attributeOf(fight, unit, attribute) + balanceOf(unit) + more,
});

/** One move about to be rolled. */
export interface Duel {
  readonly name: string;
  readonly unit: Unit;
  readonly hand: Hand;
  readonly against: number | { readonly unit: Unit; readonly hand: Hand };
  /** The least margin that succeeds. */
  readonly needs: number;
}

export const opponent = (fight: Fight, unit: Unit, more = 0) => ({
  unit,
  hand: handOf(fight, unit, 'agility', more),
});

export const averageOf = ({ hand, against }: Duel, measure: (result: Result) => number) =>
  expected(hand, typeof against === 'number' ? against : against.hand, measure);

export const duelChance = (duel: Duel) => averageOf(duel, (result) => Number(succeeds(result, duel.needs)));
const fumbleChance = (duel: Duel) => averageOf(duel, ({ fumble }) => Number(fumble));
export const oddsOf = (duel: Duel) => `${percent(duelChance(duel))}, fumble ${percent(fumbleChance(duel))}`;

const moves = (fight: Fight, unit: Unit) => keeper(fight, unit, 'dueling-moves');

export const moveFault = (fight: Fight, unit: Unit) =>
  recall(moves(fight, unit), 'turn') ? 'one dueling move a turn' : undefined;

function roll(fight: Fight, unit: Unit, hand: Hand) {
  const faces = throwDice(fight.dice, hand);
  const score = scoreOf(hand, faces);
  const reads = score.fumble ? 'a fumble' : `${signed(hand.bonus)} = ${score.total}`;
  return { ...score, text: `${unit.name} [${faces.join(' ')}] ${reads}` };
}

/** Rolls it, logs it, and counts it as the turn's move. */
export function rollDuel(fight: Fight, { name, unit, hand, against, needs }: Duel): Result {
  tally(moves(fight, unit), 'turn');
  const mine = roll(fight, unit, hand);
  const theirs =
    typeof against === 'number' ? { total: against, text: against } : roll(fight, against.unit, against.hand);
  const result = { margin: mine.total - theirs.total, fumble: mine.fumble };
  const verdict = succeeds(result, needs) ? `it works, by ${result.margin}` : 'it fails';
  fight.emit({
    type: 'note',
    unit: unit.id,
    text: `${name}: ${mine.text} against ${theirs.text}; ${verdict}.`,
  });
  return result;
}

/** Melee reach, or half a weapon's range. */
export const isClose = ({ unit, kind, threat, range }: Profile, target: Body) =>
  distance(unit, target) <= (kind === 'melee' ? threat : Math.max(1, Math.floor(range / 2)));
