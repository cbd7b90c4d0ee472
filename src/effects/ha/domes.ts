import type { Self } from '../../battle/effect.ts';
import { markersOf, placeMarker, touches } from '../../battle/markers.ts';
import { alliesOf } from '../../battle/roster.ts';
import type { Unit } from '../../battle/unit.ts';
import { cellsWithin } from '../../board/board.ts';
import { clearMarkers } from '../common/phrases.ts';

const RADIUS = 2;

const domeCells = ({ fight, unit }: Self) => cellsWithin(fight.board, unit, RADIUS);

/** The friends that a new dome would cover, and that the old one does not. */
export function newlySheltered(self: Self, kind: string): Unit[] {
  const { fight, unit } = self;
  const cells = domeCells(self);
  const old = markersOf(fight, unit, kind).flatMap((marker) => marker.cells);
  return [unit, ...alliesOf(fight, unit)].filter((friend) => touches(friend, cells) && !touches(friend, old));
}

/** The part of an action that raises a dome round its user, to the end of the next round. */
export const raisingDome = (kind: string) => ({
  area: domeCells,
  perform(self: Self): void {
    const { fight, unit } = self;
    clearMarkers(self, kind);
    placeMarker(fight, unit, kind, domeCells(self), 1);
  },
});
