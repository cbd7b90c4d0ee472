import { clamp, lookUp } from '../basics/lists.ts';
import { CONDITIONS, CORE_COMPONENTS, type Gear, type GearCondition } from '../mech/machine.ts';
import type { Fight } from './fight.ts';
import { isShown, pieceOf } from './figure.ts';
import { land } from './placing.ts';
import { statsOf } from './stats.ts';
import { addStatus, endStatus } from './status.ts';
import { edit, type Unit } from './unit.ts';

export const isWorking = (gear: Gear) => gear.condition === 'working';
export const weaponsOf = (unit: Unit) => unit.gear.filter((gear) => gear.kind === 'weapon');

/** Mounted and working. An integrated weapon never counts as wielded. */
export const isWielded = (gear: Gear | undefined): gear is Gear =>
  gear?.kind === 'weapon' && isWorking(gear) && !gear.integrated;

/** Why it cannot be used now, if it cannot. */
export function gearFault(gear: Gear): string | undefined {
  if (!isWorking(gear)) return `${gear.name} is ${gear.condition}`;
  if (gear.uses === 0) return `${gear.name} has no uses left`;
  return gear.loaded ? undefined : `${gear.name} needs reloading`;
}

function change(fight: Fight, unit: Unit, gear: Gear, changes: Partial<Gear>, hurt?: boolean): void {
  Object.assign(gear, changes);
  if (isShown(unit, gear)) fight.emit({ type: 'gear', unit: unit.id, piece: pieceOf(gear), hurt });
}

export function disclose(fight: Fight, unit: Unit, gear: Gear): void {
  if (gear.known) return;
  if (isShown(unit, gear)) edit(gear).known = true;
  else change(fight, unit, gear, { known: true });
}

export function setLoaded(fight: Fight, unit: Unit, gear: Gear, loaded: boolean): void {
  if (gear.loaded !== loaded) change(fight, unit, gear, { loaded });
}

export const unloaded = (unit: Unit) => unit.gear.filter((gear) => !gear.loaded);

export function reloadAll(fight: Fight, unit: Unit): void {
  for (const gear of unloaded(unit)) setLoaded(fight, unit, gear, true);
}

/** Spends (below 0) or regains uses of Limited gear. It does nothing to other gear. */
export function addUses(fight: Fight, unit: Unit, gear: Gear, amount: number): void {
  if (gear.uses === undefined) return;
  const uses = clamp(gear.uses + amount, 0, gear.maxUses ?? gear.uses);
  if (uses !== gear.uses) change(fight, unit, gear, { uses });
}

export function setCondition(fight: Fight, unit: Unit, gear: Gear, condition: GearCondition): void {
  if (gear.condition === condition) return;
  const broken = condition !== 'working';
  const couldFly = statsOf(fight, unit).flight > 0;
  change(fight, unit, gear, { condition, known: true }, broken);
  const status = gear.kind === 'core' && lookUp(CORE_COMPONENTS, gear.id);
  if (status && broken) addStatus(fight, unit, status, { ends: 'never', cause: gear.id });
  else if (status) endStatus(fight, unit, status, gear.id);
  if (couldFly && !statsOf(fight, unit).flight) land(fight, unit);
}

/** Working, disabled, damaged, destroyed: one step worse, or straight to `atLeast`. */
export function hurtGear(
  fight: Fight,
  target: Unit,
  piece: Gear,
  by?: Unit,
  atLeast: GearCondition = 'disabled',
): void {
  const step = Math.max(CONDITIONS.indexOf(piece.condition) + 1, CONDITIONS.indexOf(atLeast));
  const worse = CONDITIONS[step];
  if (!worse) return;
  const { condition } = fight.fire('hurting', { unit: by, target, piece, condition: worse });
  setCondition(fight, target, piece, condition);
}

/** Hurts a random weapon or system, or a random core component. */
export function hurtRandomGear(fight: Fight, target: Unit, by?: Unit, core = false): void {
  const pieces = target.gear.filter(
    (gear) => (gear.kind === 'core') === core && gear.condition !== 'destroyed',
  );
  if (pieces.length) hurtGear(fight, target, fight.dice.pick(pieces), by);
}
