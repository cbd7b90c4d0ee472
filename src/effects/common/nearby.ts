import { best } from '../../basics/lists.ts';
import type { Order, Self } from '../../battle/effect.ts';
import { touches } from '../../battle/markers.ts';
import { enemiesOf, unitsNear, within } from '../../battle/roster.ts';
import type { Unit } from '../../battle/unit.ts';
import { type Area, areaCells } from '../../board/area.ts';
import { type Body, distance } from '../../board/cell.ts';

/** The enemies within range that the effect's owner knows of. */
export const enemiesNear = ({ fight, unit }: Self, range: number, centre: Body = unit) =>
  within(enemiesOf(fight, unit), centre, range);

export const enemyWithin = (self: Self, range: number) => enemiesNear(self, range).length > 0;

/** The same, hidden ones too. */
export const foesWithin = ({ fight, unit }: Self, range: number) =>
  unitsNear(fight, unit, range).filter((other) => other.side !== unit.side);

/** For a marker's own hooks. */
export const isInMarker = ({ marker }: Self, body: Body) => touches(body, marker?.cells ?? []);

export const nearest = (units: readonly Unit[], to: Body) => best(units, (unit) => -distance(unit, to));

/** An action's `area`: the cells that this shape covers when aimed at the order's cell. */
export const covering =
  (area: Area) =>
  ({ fight, unit }: Self, { cell }: Order) =>
    areaCells(fight.board, area, unit, cell);

/** The blast 1 around the cell aimed at. */
export const patchAt = covering({ shape: 'blast', size: 1 });
