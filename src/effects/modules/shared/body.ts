import { sum } from '../../../basics/lists.ts';
import { tableDie } from '../../../battle/checks.ts';
import { dealDice, type Source } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import { hurtGear, isWielded, isWorking } from '../../../battle/gear.ts';
import { keeper, recall, remember } from '../../../battle/memory.ts';
import { has, statusOf, type Unit } from '../../../battle/unit.ts';
import { entry } from '../../../content/content.ts';
import type { Gear } from '../../../mech/machine.ts';

export const PARTS = ['torso', 'left-arm', 'right-arm', 'legs'] as const;
export type Part = (typeof PARTS)[number];

export const partName = (part: Part) => part.replace('-', ' ');

/** Whether each part has Structure of its own, which changes what several modules mean. */
export const inZones = (fight: Fight) => fight.rules.parts.diagram !== undefined;

/** How many are inside: one, unless it is a vehicle. */
export const crewOf = (unit: Unit) => statusOf(unit, 'vehicle-crew')?.value ?? 1;

/** The mark of a limb that has been shot away. */
export const lossOf = (part: Part) => `lost-${part}`;

export const isIntact = (unit: Unit, part: Part) => !has(unit, lossOf(part));

/** A hit of damage, or of strain. */
export const HIT = '1d6';

/** So many points, counted in hits. */
export const hitsIn = (points: number) => Math.max(1, Math.round(points / 4));

const MOUNTS: readonly Part[] = ['right-arm', 'left-arm', 'torso'];
const BAYS: readonly Part[] = ['torso', 'legs'];

/**
 * Mounts go round the right arm, left arm and torso; systems go by turns to the torso and legs. What is
 * built in sits on the torso, as does everything on a machine with no limbs.
 */
export function partOf(unit: Unit, gear: Gear): Part {
  if (unit.kind !== 'mech' || gear.integrated || gear.kind === 'core') return 'torso';
  if (gear.kind === 'weapon') return MOUNTS[(gear.mount ?? 0) % MOUNTS.length] ?? 'torso';
  const earlier = unit.gear.filter(({ kind, slot }) => kind === 'system' && slot < gear.slot);
  return BAYS[earlier.length % BAYS.length] ?? 'torso';
}

/** The weapons and systems on a part, whatever state they are in. */
export const gearOn = (unit: Unit, part: Part) =>
  unit.gear.filter((gear) => gear.kind !== 'core' && partOf(unit, gear) === part);

/** Where a hit lands when nobody chooses. */
export const hitLocation = (fight: Fight): Part => PARTS[Math.max(0, fight.dice.die(6) - 3)] ?? 'torso';

/** Says where the next damage lands; with no part, the die decides again. */
export const aimAtPart = (fight: Fight, target: Unit, part?: Part) =>
  remember(keeper(fight, target, 'part'), 'turn', part ? PARTS.indexOf(part) + 1 : 0);

/** Deals damage to a part that is already known. */
export function hitPart(fight: Fight, target: Unit, part: Part, formula: string, source: Source): void {
  aimAtPart(fight, target, part);
  dealDice(fight, [target], formula, source);
  aimAtPart(fight, target);
}

export const partAimedAt = (fight: Fight, target: Unit): Part | undefined =>
  PARTS[recall(keeper(fight, target, 'part'), 'turn') - 1];

/** The part that is taking damage now: the one chosen, or else by the die. */
export const partStruck = (fight: Fight, target: Unit): Part =>
  target.kind === 'mech' ? (partAimedAt(fight, target) ?? hitLocation(fight)) : 'torso';

/** For bots: what having it in working order is worth, in HP. */
export const gearWorth = (gear: Gear) => (gear.uses === 0 ? 0.5 : gear.kind === 'weapon' ? 4 : 2);

/** For bots: the average worth of the working items on a part. */
export function partWorth(unit: Unit, part: Part): number {
  const working = gearOn(unit, part).filter(isWorking);
  return working.length ? sum(working, gearWorth) / working.length : 0;
}

/** Disables one working item on the part, if it has any. */
export function disableOn(fight: Fight, target: Unit, part: Part, by?: Unit): Gear | undefined {
  const working = gearOn(target, part).filter(isWorking);
  const piece = working.length > 1 ? fight.dice.pick(working) : working[0];
  if (piece) hurtGear(fight, target, piece, by);
  return piece;
}

/** A hit on a chosen part disables one item there on a d6 of 1-3. */
export function strikeChosenPart(fight: Fight, target: Unit, part: Part, by?: Unit): void {
  if (
    !inZones(fight) &&
    gearOn(target, part).some(isWorking) &&
    tableDie(fight, target, `${partName(part)} gear hit on 1-3`) <= 3
  )
    disableOn(fight, target, part, by);
}

/** Two, less one for each main or heavier melee weapon, and one more with manipulators. */
export function freeHands(fight: Fight, unit: Unit): number {
  if (unit.kind !== 'mech' && unit.kind !== 'suit') return 0;
  const filled = unit.gear.filter(isWielded).filter((gear) => {
    const { kind, size } = entry(fight.rules.content, 'weapons', gear.id);
    return kind === 'melee' && size !== 'auxiliary';
  });
  const extra = unit.gear.filter((gear) => gear.id === 'manipulators' && isWorking(gear));
  const arms = PARTS.filter((part) => part.endsWith('arm') && isIntact(unit, part));
  return Math.max(0, arms.length - filled.length) + extra.length;
}
