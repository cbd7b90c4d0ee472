import type { Fight } from '../../../battle/fight.ts';
import { has, onBoard, type Unit } from '../../../battle/unit.ts';
import { type Body, distance, spot } from '../../../board/cell.ts';
import { heightAt, seesCorner, showsCorner, topOf } from '../../../board/corners.ts';

/** The taller units that may be in the way. A hidden one is not, or the gap in the view would betray it. */
function screens({ board, battle }: Fight, viewer: Body, target: Body): Unit[] {
  const [top, far] = [topOf(board, viewer), distance(viewer, target)];
  const isBetween = (unit: Unit) =>
    [viewer, target].every((end) => distance(end, unit) > 0 && distance(end, unit) <= far);
  return battle.units.filter(
    (unit) =>
      topOf(board, unit) > top &&
      onBoard(unit) &&
      isBetween(unit) &&
      !has(unit, 'hidden') &&
      !has(unit, 'flying'),
  );
}

/** One line must get past the terrain and the units together. */
export function sees(fight: Fight, viewer: Body, target: Body): boolean {
  const { board } = fight;
  if (!seesCorner(board, viewer, target)) return false;
  const units = screens(fight, viewer, target);
  return (
    !units.length ||
    showsCorner(board, viewer, target, (cell) =>
      units.some((unit) => !distance(unit, spot(cell))) ? Infinity : heightAt(board, cell),
    )
  );
}
