import { reachOfProfile, weaponProfile } from '../../battle/attack/profile.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Field } from '../../battle/figure.ts';
import { weaponsOf } from '../../battle/gear.ts';
import type { Warning } from '../../battle/rules.ts';
import type { Unit } from '../../battle/unit.ts';
import { cellsWithin } from '../../board/board.ts';
import { type Cell, spot } from '../../board/cell.ts';
import { inSight } from '../../board/sight.ts';
import type { Aiming } from './aiming.ts';
import { type Daub, tracer } from './map.ts';
import type { Ink } from './palette.ts';
import type { Situation } from './situation.ts';

export type Daubs = [Cell, Daub][];

const wash = (cells: readonly Cell[], ink: Ink, text: string): Daubs =>
  cells.map((cell) => [cell, { ink, text, wash: true }]);

/** Every cell that a unit's weapons reach from where it stands. */
export function fieldOfFire(fight: Fight, unit: Unit): Daubs {
  const cells = weaponsOf(unit).flatMap((gear) => {
    const weapon = weaponProfile(fight, unit, gear);
    const indirect = weapon.tags.arcing || weapon.tags.seeking;
    return cellsWithin(fight.board, unit, reachOfProfile(weapon)).filter(
      (cell) => indirect || inSight(fight.board, unit, spot(cell)),
    );
  });
  return wash(cells, 'threat', '! ');
}

/** The reach of a Boost shows once the cursor has gone beyond that of a move. */
export const reachDaubs = ({ move, boost, unit }: Situation, cursor: Cell): Daubs => [
  ...wash(cursor === unit?.at || move?.cells.includes(cursor) ? [] : (boost?.cells ?? []), 'boost', '◦ '),
  ...wash(move?.cells ?? [], 'reach', '• '),
];

export const pathDaubs = (path: readonly Cell[]) => wash(path, 'path', '● ');

/** Where each enemy will stand, and the line of its shot. */
export const warningDaubs = (field: Field, warnings: readonly Warning[]): Daubs => [
  ...warnings.flatMap(({ unit, from, target, cells = [], foiled }) => [
    ...(target && !foiled ? tracer(field, { at: from, size: unit.size }, target, 'threat') : []),
    ...wash(cells, 'threat', '!!'),
  ]),
  ...warnings.map(({ unit, from }): Daubs[number] => [
    from,
    { ink: 'threat', text: `>${unit.tag.charAt(1)}` },
  ]),
];

export function aimDaubs(field: Field, aiming: Aiming): Daubs {
  const places = aiming.atCells ? wash(aiming.places, 'range', '+ ') : [];
  if (!aiming.aim) return places;
  const { offer, order } = aiming.aim;
  const line = tracer(field, offer.self.unit, aiming.atCells ? spot(order.cell) : order.target, 'fire');
  return [...places, ...line, ...wash(offer.action.area?.(offer.self, order) ?? [], 'fire', '**')];
}
