import { must } from '../basics/refusal.ts';
import { type RollEvent, type Side, type Table, YES_OR_NO } from '../dice/table.ts';
import { intactTraits, isWithSquad, type Pilot, type Trait } from './pilot.ts';

export type PilotEvent =
  | RollEvent
  | { type: 'trait'; pilot: string; who: string; trait: string; checked: boolean }
  | { type: 'fate'; pilot: string; who: string; fate: Pilot['fate']; freed?: true };

type PilotTable = Table<PilotEvent>;

export function setFate(table: PilotTable, pilot: Pilot, fate: Pilot['fate']): void {
  if (pilot.fate === fate) return;
  const freed = pilot.fate === 'captive' && fate !== 'dead';
  pilot.fate = fate;
  table.emit({ type: 'fate', pilot: pilot.id, who: pilot.callsign, fate, ...(freed && { freed }) });
}

function mark(table: PilotTable, pilot: Pilot, trait: Trait, checked: boolean): void {
  trait.checked = checked;
  table.emit({ type: 'trait', pilot: pilot.id, who: pilot.callsign, trait: trait.name, checked });
}

function pickTrait(table: PilotTable, pilot: Pilot, side: Side): Trait | undefined {
  const intact = intactTraits(pilot);
  if (intact.length < 2) return intact[0];
  const options = intact.map((trait) => ({
    id: `trait-${pilot.traits.indexOf(trait) + 1}`,
    label: `${trait.name} (${trait.approaches.join(', ')})`,
  }));
  const text = `${pilot.callsign} is hurt. Which trait is checked off?`;
  const advice = must(options.at(-1)).id;
  const answer = table.ask({ kind: 'trait', side, pilot: pilot.id, text, options, advice });
  return intact[options.findIndex((option) => option.id === answer)];
}

/**
 * The price of failing a dangerous check: a trait, and with the third the pilot is out. Where the danger is
 * lethal the player may choose death instead; `lastStand` says what that would win. True if they do.
 */
export function checkOffTrait(
  table: PilotTable,
  pilot: Pilot,
  lastStand?: string,
  side: Side = 'squad',
): boolean {
  if (!isWithSquad(pilot)) return false;
  const trait = pickTrait(table, pilot, side);
  if (trait) mark(table, pilot, trait, true);
  if (intactTraits(pilot).length) return false;
  const text = `${pilot.callsign} has nothing left. Make a last stand, and die to win ${lastStand}?`;
  const question = { kind: 'last-stand', side, text, options: YES_OR_NO.toReversed(), advice: 'no' };
  const dies = trait !== undefined && lastStand !== undefined && table.ask(question) === 'yes';
  setFate(table, pilot, dies ? 'dead' : 'out');
  return dies;
}

/** A rest restores one trait and the mission's end all. Neither reaches a captive. */
export function restoreTraits(table: PilotTable, pilot: Pilot, count: number): void {
  if (!isWithSquad(pilot)) return;
  for (const trait of pilot.traits.filter(({ checked }) => checked).slice(0, count))
    mark(table, pilot, trait, false);
  if (intactTraits(pilot).length) setFate(table, pilot, 'ready');
}
