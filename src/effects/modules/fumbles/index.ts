import { dealDice } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack } from '../../../battle/hooks.ts';
import { unitsNear } from '../../../battle/roster.ts';
import { isActive, isOnFoot, type Unit } from '../../../battle/unit.ts';
import { cellsWithin } from '../../../board/board.ts';
import { cellName, spot } from '../../../board/cell.ts';
import { entry } from '../../../content/content.ts';
import type { Roll } from '../../../dice/check.ts';
import type { Module } from '../../rulebook.ts';
import { HIT } from '../shared/body.ts';
import { feelingText, gainFeeling } from './feelings.ts';
import { force, malfunction, malfunctions, mend } from './malfunction.ts';

const LOWEST_FACE = 2;
const SHELL_SCATTER = 2;

export const isFumble = (roll: Roll) => roll.d20 < LOWEST_FACE && !roll.success;

function strayShell(fight: Fight, unit: Unit): void {
  const cell = fight.dice.pick(cellsWithin(fight.board, unit, SHELL_SCATTER));
  fight.emit({ type: 'note', text: `A fumble: a shell meant for somebody else lands at ${cellName(cell)}.` });
  dealDice(fight, unitsNear(fight, spot(cell), 1), HIT, { type: 'explosive' });
}

const personIn = (fight: Fight, unit: Unit) =>
  fight.pilotOf(unit)?.callsign ??
  `Sergeant ${fight.dice.pick(entry(fight.rules.content, 'pools', 'family-names').entries)}`;

/** The rank and file only fail. Between battles a roll belongs to a scene, and the story deals with it. */
function fumble(fight: Fight, { unit, target, roll }: { unit: Unit; target?: Unit; roll?: Roll }): void {
  const pilot = fight.pilotOf(unit);
  if (!roll || !isFumble(roll) || !pilot || !isActive(unit) || fight.resting) return;
  if (!isOnFoot(unit)) malfunction(fight, unit);
  else if (target && target !== unit && isOnFoot(target))
    gainFeeling(fight.asTable, fight.dice, pilot, personIn(fight, target));
  else strayShell(fight, unit);
}

/** Hate steadies the hand against its object, and any other feeling stays it. */
function aim(fight: Fight, { unit, target, reasons }: Attack): void {
  const about = target.pilot && fight.pilotOf(target)?.callsign;
  const feeling = about && fight.pilotOf(unit)?.feelings.find((one) => one.about === about);
  if (feeling) reasons.push({ why: feelingText(feeling), amount: feeling.kind === 'hate' ? 1 : -1 });
}

export const fumbles: Module = {
  text: 'A natural 1 always fails: gear jams, feelings flare, or the war breaks in.',
  parts: (core) => ({
    lowestFace: LOWEST_FACE,
    chance: (terms, target, lowestFace = 1) => core.chance(terms, target, Math.max(LOWEST_FACE, lowestFace)),
    roll(fight, terms, target) {
      const roll = core.roll(fight, terms, target);
      return roll.d20 < LOWEST_FACE ? { ...roll, success: false } : roll;
    },
  }),
  hooks: { ...malfunctions.hooks, aim, missed: fumble, checked: fumble },
  actions: [force, mend],
};
