import { terrainAt } from '../board/board.ts';
import { footprint } from '../board/cell.ts';
import { rollCheck } from '../dice/check.ts';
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
import { edit, has, isActive, onBoard, type Unit } from './unit.ts';

/** Takes a unit out of the fight, along with whatever depended on it. */
export function retire(fight: Fight, unit: Unit, state: Exclude<Unit['state'], 'active'>): void {
  reveal(fight, unit);
  releaseHolds(fight, unit);
  setState(fight, unit, state);
  land(fight, unit);
  endStatuses(fight, unit, (status) => status.ends !== 'never' && status.id !== 'overloading');
  for (const other of fight.battle.units) endStatuses(fight, other, (status) => status.clock === unit.id);
  for (const drone of dronesOf(fight, unit)) if (drone.kind === 'drone') retire(fight, drone, 'gone');
}

/** Out of this battle, but repairable. */
export function disable(fight: Fight, target: Unit, by?: Unit): void {
  if (!isActive(target)) return;
  retire(fight, target, 'disabled');
  fight.fire('fell', { unit: by, target });
}

const GETTING_CLEAR = { field: 'athletics', approach: 'haste', hard: true, items: [] } as const;

/** The pilot of a destroyed mech passes a dangerous check or is out; one in a suit is out at once. */
function settlePilot(fight: Fight, unit: Unit): void {
  const pilot = fight.pilotOf(unit);
  if (!pilot || !isReady(pilot)) return;
  const table = fight.asTable;
  if (unit.kind !== 'suit') {
    const roll = rollCheck(fight.dice, pilotTerms(fight.rules.content, pilot, GETTING_CLEAR));
    fight.emit({ type: 'roll', ...roll, who: pilot.callsign, what: 'getting clear' });
    if (roll.success) return;
    if (checkOffTrait(table, pilot, unit.side === 'squad' ? 'the battle' : undefined, unit.side)) {
      conclude(fight, { won: true, how: 'last-stand' });
      return;
    }
  }
  setFate(table, pilot, 'out');
}

export function destroy(fight: Fight, target: Unit, by?: Unit): void {
  if (!onBoard(target)) return;
  const volatile = has(target, 'volatile');
  retire(fight, target, 'destroyed');
  if (target.size >= 1 && (target.kind === 'mech' || target.kind === 'vehicle'))
    for (const cell of footprint(target)) if (terrainAt(fight.board, cell).cost) setTerrain(fight, cell, 'w');
  fight.fire('fell', { unit: by, target });
  if (volatile) dealDice(fight, unitsNear(fight, target, 1), '2d6', { unit: target, type: 'explosive' });
  settlePilot(fight, target);
}

/** Damage to a Critical mech: d6 plus its earlier breaches this mission. */
export function breach(fight: Fight, target: Unit, by?: Unit): void {
  const { modifier } = fight.fire('breaching', { unit: by, target, modifier: target.breaches });
  edit(target).breaches++;
  const total = tableDie(fight, target, 'breach', modifier);
  if (total <= 4) hurtRandomGear(fight, target, by, total > 2);
  else if (total <= 6) disable(fight, target, by);
  else destroy(fight, target, by);
}
