import { best, gather, remembered } from '../basics/lists.ts';
import { reachNow } from '../battle/actions/moving.ts';
import type { Offer } from '../battle/effect.ts';
import type { Fight } from '../battle/fight.ts';
import { gaitOf, moveLeft, paceOf, type Reach, reachOf } from '../battle/movement.ts';
import { imagine } from '../battle/roster.ts';
import type { Unit } from '../battle/unit.ts';
import { meritOf } from '../battle/worth.ts';
import { type Cell, cellName } from '../board/cell.ts';
import { lengthOf, picksAmong, spend } from './actions.ts';
import { provoked, routeDanger } from './dangers.ts';
import { type Standing, standings, totalOf } from './position.ts';
import { isAimed, valuesFrom } from './shots.ts';
import type { Temper } from './temper.ts';
import { valuer } from './value.ts';

/** A move's score, in HP. `action` is what can be done from there, and `way` what getting there risks. */
export interface Terms extends Standing {
  readonly action: number;
  readonly way: number;
  /** What keeping still will bring it. */
  readonly poise: number;
}

export interface Manoeuvre {
  /** Left out, the unit acts from where it is. */
  readonly command?: string;
  readonly cell: Cell;
  readonly terms: Terms;
  readonly score: number;
}

/** A move must gain this much, so that a unit does not shuffle between equals. */
const INERTIA = 0.25;
/** How many places are looked at closely, once for their score and once for their shot alone. */
const SHORTLIST = 4;

interface Candidate {
  readonly key?: string;
  readonly reach?: Reach;
  readonly cell: Cell;
  readonly action: number;
  readonly rough: number;
}

/** The best few, best first; the earliest wins a tie. */
function shortlist(list: readonly Candidate[], score: (one: Candidate) => number): Candidate[] {
  const tops: { one: Candidate; score: number }[] = [];
  for (const one of list) {
    const entry = { one, score: score(one) };
    let place = tops.length;
    while (place > 0 && (tops[place - 1]?.score ?? 0) < entry.score) place--;
    if (place < SHORTLIST) tops.splice(place, 0, entry);
    if (tops.length > SHORTLIST) tops.pop();
  }
  return tops.map(({ one }) => one);
}

/** For any cell, the most that so many actions could do from it. */
function actionValues(fight: Fight, unit: Unit, actions: readonly Offer[], temper: Temper) {
  const value = valuer(temper.focus);
  const onUnits = actions.filter(({ action }) => action.target && action.target.kind !== 'cell');
  const aimed = onUnits.filter(isAimed);
  const others = onUnits.filter((offer) => !isAimed(offer));
  const anywhere = actions.filter(({ action }) => !action.target);
  const lengths = [...aimed, ...others, ...anywhere].map(lengthOf);
  const fixed = anywhere.map((offer) => picksAmong([offer], value)[0]?.value ?? 0);
  const shots = valuesFrom(fight, unit, aimed, value);
  const deeds = valuesFrom(fight, unit, others, value);
  const valuesAt = remembered((cell: Cell) => shots(cell).concat(deeds(cell), fixed));
  return (cell: Cell, left: number) => (left > 0 ? spend(valuesAt(cell), lengths, left) : 0);
}

/**
 * Weighs staying, each move and each Boost, by what could be done from there and where the turn would end.
 * A unit that `ducks` counts on spending the rest of its move after it has acted.
 */
export function manoeuvres(
  fight: Fight,
  unit: Unit,
  ways: readonly Offer[],
  actions: readonly Offer[],
  temper: Temper,
): (ducks: boolean) => { stay: Manoeuvre; chosen: Manoeuvre } {
  const left = fight.battle.turn?.actions ?? 0;
  const actionAt = actionValues(fight, unit, actions, temper);
  const standing = standings(fight, unit, temper);
  const worth = (cell: Cell) => totalOf(standing(cell));
  const leaving = provoked(fight, unit);
  const tolls = new Map(ways.map(({ key, action, self }) => [key, action.toll?.(self)?.cost ?? 0]));
  const merits = new Map<string | undefined, number>(ways.map(({ key }) => [key, meritOf(fight, unit, key)]));
  const stillness = unit.steps ? 0 : meritOf(fight, unit, 'stay');
  const tollOf = (key = '') => tolls.get(key) ?? 0;
  const rate = (cell: Cell, cost: number, key?: string, reach?: Reach): Candidate => {
    const done = actionAt(cell, left - cost);
    const action = done && done + (merits.get(key) ?? 0);
    return { key, reach, cell, action, rough: action + worth(cell) - cost * 0.01 - tollOf(key) };
  };
  const moves = gather(ways, (way) => {
    const [reach, cost] = [reachNow({ fight, unit }, way.key === 'boost'), lengthOf(way)];
    return reach.cells.map((cell) => rate(cell, cost, way.key, reach));
  });

  /** Where it would go on to, and the Overwatch that this would draw. */
  const onwards = ({ key, reach, cell }: Candidate): [Cell, number] => {
    const spent = reach ? Math.ceil(reach.paths.cost(cell) / paceOf(reach.gait)) : 0;
    const budget = moveLeft(fight, unit, key === 'boost' ? 1 : 0) - spent;
    if (budget <= 0) return [cell, 0];
    return imagine(unit, cell, spent, () => {
      const end = best(reachOf(fight, gaitOf(fight, unit), budget).cells, worth) ?? cell;
      const toll = provoked(fight, unit);
      return worth(end) - toll * temper.wariness > worth(cell) + INERTIA ? [end, toll] : [cell, 0];
    });
  };
  const weigh = (candidate: Candidate, ducking: boolean): Manoeuvre => {
    const { key, reach, cell, action } = candidate;
    const [end, toll] = ducking && action > 0 ? onwards(candidate) : [cell, 0];
    const risk = toll + (reach ? leaving + routeDanger(fight, unit, reach.paths.to(cell)) : 0);
    const poise = end === unit.at ? stillness : 0;
    const terms = { action, poise, way: -risk * temper.wariness - tollOf(key), ...standing(end) };
    const score = totalOf(terms) + action + poise + terms.way - (key ? INERTIA : 0);
    return { command: key && `${key}@${cellName(cell)}`, cell, terms, score };
  };

  const here = rate(unit.at, 0);
  const stay = weigh(here, false);
  const nearness = ({ reach, cell }: Candidate) => -0.3 * (reach?.paths.cost(cell) ?? 0);
  const close = new Set([
    ...shortlist(moves, (one) => one.rough),
    ...shortlist(moves, (one) => one.action + nearness(one) + worth(one.cell) * 0.2),
  ]);
  return (ducks) => {
    const free = ducks && ways.length > 0 && !fight.rules.parts.reach;
    const options = [free ? weigh(here, true) : stay, ...[...close].map((one) => weigh(one, free))];
    return { stay, chosen: best(options, ({ score }) => score) ?? stay };
  };
}
