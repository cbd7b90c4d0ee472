import { terrainAt } from '../board/board.ts';
import { footprint } from '../board/cell.ts';
import { SUCCESS } from '../dice/check.ts';
import { pilotTerms } from '../pilot/checks.ts';
import { checkOffTrait, setFate } from '../pilot/danger.ts';
import { isReady } from '../pilot/pilot.ts';
import { tableDie } from './checks.ts';
import { dealDice } from './damage.ts';
import type { Fight } from './fight.ts';
import { hurtRandomGear } from './gear.ts';
import { releaseHolds } from './grapple.ts';
import { reveal } from './hiding.ts';
import { conclude } from './outcome.ts';
import { land } from './placing.ts';
import { dronesOf, setState, unitsNear } from './roster.ts';
import { endStatuses } from './status.ts';
import { setTerrain } from './terrain.ts';
import { edit, has, isActive, onBoard, type Status, type Unit } from './unit.ts';

type Retired = Exclude<Unit['state'], 'active'>;

function takeOut(fight: Fight, unit: Unit, state: Retired): void {
  reveal(fight, unit);
  releaseHolds(fight, unit);
  setState(fight, unit, state);
  land(fight, unit);
}

/** An empty mech keeps whatever needs no turn to end it; a Disabled one its lasting harm; a wreck nothing. */
function outlives(unit: Unit, status: Status): boolean {
  if (unit.state === 'idle') return !status.clock;
  return onBoard(unit) && (status.ends === 'never' || status.id === 'overloading');
}

function clearAway(fight: Fight, unit: Unit): void {
  if (isActive(unit)) return;
  endStatuses(fight, unit, (status) => !outlives(unit, status));
  for (const other of fight.battle.units) endStatuses(fight, other, (status) => status.clock === unit.id);
  for (const drone of dronesOf(fight, unit)) if (drone.kind === 'drone') retire(fight, drone, 'gone');
}

/** Takes a unit out of the fight, along with whatever depended on it. */
export function retire(fight: Fight, unit: Unit, state: Retired): void {
  takeOut(fight, unit, state);
  clearAway(fight, unit);
}

/** Its statuses go last, so that a mark on it hears of its fall. */
function fall(fight: Fight, target: Unit, by?: Unit): void {
  fight.fire('fell', { unit: by, target });
  clearAway(fight, target);
}

export const hasAutopilot = (fight: Fight, unit: Unit) =>
  unit.kind === 'mech' && fight.shape('autopilot', { unit, engaged: false }).engaged;

/** Out of this battle, but repairable. A mech that has lost only its pilot may go on by itself. */
export function disable(fight: Fight, target: Unit, by?: Unit): void {
  if (!isActive(target)) return;
  const pilot = fight.pilotOf(target);
  if (pilot && !isReady(pilot) && hasAutopilot(fight, target)) {
    edit(target).pilot = undefined;
    fight.emit({ type: 'note', unit: target.id, text: `${target.name}'s mech fights on by itself.` });
    return;
  }
  takeOut(fight, target, 'disabled');
  fall(fight, target, by);
}

const GETTING_CLEAR = { field: 'athletics', approach: 'haste', hard: true, items: [] } as const;

/** The pilot of a destroyed mech passes a dangerous check or is out; one in a suit is out at once. */
function settlePilot(fight: Fight, unit: Unit): void {
  const pilot = fight.pilotOf(unit);
  if (!pilot || !isReady(pilot)) return;
  const table = fight.asTable;
  if (unit.kind !== 'suit') {
    const { content, parts } = fight.rules;
    const terms = pilotTerms(content, pilot, GETTING_CLEAR);
    const roll = parts.roll(fight, parts.recast?.(terms) ?? terms, SUCCESS);
    fight.emit({ type: 'roll', ...roll, who: pilot.callsign, what: 'getting clear' });
    if (roll.success) return;
    const stake = unit.side === 'squad' && !fight.battle.outcome ? 'the battle' : undefined;
    if (checkOffTrait(table, pilot, stake, unit.side)) {
      conclude(fight, { won: true, how: 'last-stand' });
      return;
    }
  }
  setFate(table, pilot, 'out');
}

export function destroy(fight: Fight, target: Unit, by?: Unit): void {
  if (!onBoard(target)) return;
  const volatile = has(target, 'volatile');
  takeOut(fight, target, 'destroyed');
  if (target.size >= 1 && (target.kind === 'mech' || target.kind === 'vehicle'))
    for (const cell of footprint(target)) if (terrainAt(fight.board, cell).cost) setTerrain(fight, cell, 'w');
  fall(fight, target, by);
  if (volatile) dealDice(fight, unitsNear(fight, target, 1), '2d6', { unit: target, type: 'explosive' });
  settlePilot(fight, target);
}

/** Damage to a Critical mech: d6 plus its earlier breaches this mission. */
export function breach(fight: Fight, target: Unit, by?: Unit): void {
  const { modifier } = fight.fire('breaching', { unit: by, target, modifier: target.breaches });
  edit(target).breaches++;
  const total = tableDie(fight, target, 'breach', modifier);
  // Only a mech has core components.
  if (total <= 4) hurtRandomGear(fight, target, by, total > 2 && target.kind === 'mech');
  else if (total <= 6) disable(fight, target, by);
  else destroy(fight, target, by);
}
