import type { Action, MarkerKind, Order, Self } from '../../battle/effect.ts';
import { placeMarker, removeMarker } from '../../battle/markers.ts';
import { enemiesOf, unitsNear } from '../../battle/roster.ts';
import { has, type Unit } from '../../battle/unit.ts';
import { distance, spot } from '../../board/cell.ts';
import { average } from '../../dice/formula.ts';
import { withPunch } from './phrases.ts';
import { inflict, type Result } from './results.ts';
import { onVacantCell } from './using.ts';

export interface Mine extends Pick<MarkerKind, 'name' | 'text' | 'glyph'> {
  /** An enemy on the ground that moves this close sets it off, and all this close suffer. */
  readonly radius: number;
  readonly result: Result;
}

const ARMED = 1;

/** A marker that arms at the end of the round in which it was laid. */
export function mine({ radius, result, ...looks }: Mine): MarkerKind {
  const trip = (self: Self, mover: Unit) => {
    const { fight, marker, unit } = self;
    const place = spot(marker?.cells[0] ?? 0);
    if (marker?.value !== ARMED || mover.side === unit.side || has(mover, 'flying')) return;
    if (distance(mover, place) > radius) return;
    removeMarker(fight, marker);
    fight.emit({ type: 'note', text: `${self.name} goes off.` });
    const damage = result.damage && withPunch(unit, result.damage);
    inflict(self, unitsNear(fight, place, radius), { ...result, damage }, place);
  };
  return {
    ...looks,
    danger: average(result.damage ?? '2'),
    dangerRadius: radius,
    any: {
      roundEnd({ marker }) {
        if (marker) marker.value = ARMED;
      },
      stepped: (self, { unit }) => trip(self, unit),
    },
  };
}

/** Best just ahead of the nearest enemy. */
function mineWorth({ fight, unit }: Self, { cell }: Order): number {
  const nearest = Math.min(...enemiesOf(fight, unit).map((enemy) => distance(enemy, spot(cell))));
  return 3.2 - Math.abs(nearest - 2) * 0.5;
}

/** The part of an action that lays a marker of this kind in an empty cell. */
export const layingMine = (kind: string): Pick<Action, 'allows' | 'perform' | 'worth'> => ({
  allows: (self, order) =>
    onVacantCell(self, order) &&
    !self.fight.battle.markers.some((old) => old.kind === kind && old.cells.includes(order.cell)),
  perform: ({ fight, unit }, { cell }) => void placeMarker(fight, unit, kind, [cell]),
  worth: mineWorth,
});
