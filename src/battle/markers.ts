import { unique } from '../basics/lists.ts';
import { boardWith } from '../board/board.ts';
import { type Body, type Cell, footprint } from '../board/cell.ts';
import type { Marker } from './battle.ts';
import type { Fight } from './fight.ts';
import { signOf } from './figure.ts';
import { revealExposed } from './hiding.ts';
import type { Unit } from './unit.ts';

function announce(fight: Fight, marker: Marker, on: boolean): void {
  const { battle, rules } = fight;
  fight.relisten('passing');
  fight.emit({ type: 'marker', sign: signOf(fight, marker), on });
  if (!rules.markers.get(marker.kind)?.smoke) return;
  const smoke = unique(
    battle.markers.flatMap(({ kind, cells }) => (rules.markers.get(kind)?.smoke ? cells : [])),
  );
  battle.board = boardWith(battle.board, { smoke });
  fight.emit({ type: 'smoke', cells: smoke });
  revealExposed(fight);
}

/** With `rounds` 0 it is gone at the end of this round, with 1 at the end of the next; without, it stays. */
export function placeMarker(
  fight: Fight,
  owner: Unit,
  kind: string,
  cells: readonly Cell[],
  rounds?: number,
): Marker {
  const { battle } = fight;
  const until = rounds === undefined ? undefined : battle.round + rounds;
  const marker = { id: ++battle.serial, kind, owner: owner.id, cells, until, value: 0 };
  battle.markers = [...battle.markers, marker];
  announce(fight, marker, true);
  return marker;
}

export function removeMarker(fight: Fight, marker: Marker): void {
  if (!fight.battle.markers.includes(marker)) return;
  fight.battle.markers = fight.battle.markers.filter((other) => other !== marker);
  announce(fight, marker, false);
}

export const markersOf = (fight: Fight, owner: Unit, kind: string) =>
  fight.battle.markers.filter((marker) => marker.owner === owner.id && marker.kind === kind);

export const touches = (body: Body, cells: readonly Cell[]) =>
  footprint(body).some((cell) => cells.includes(cell));

export function expireMarkers(fight: Fight): void {
  for (const marker of fight.battle.markers)
    if (marker.until === fight.battle.round) removeMarker(fight, marker);
}
