import type { Effect, Self } from '../../battle/effect.ts';
import { placeMarker, touches } from '../../battle/markers.ts';
import { alliesOf } from '../../battle/roster.ts';
import type { Cell } from '../../board/cell.ts';

export const smoke: Effect = {
  markers: {
    smoke: {
      name: 'Smoke',
      glyph: '::',
      smoke: true,
      text: 'Lightly obscures whoever is in it or behind it.',
    },
  },
};

/** It lasts to the end of the next round. */
export const laySmoke = ({ fight, unit }: Self, cells: readonly Cell[]) =>
  placeMarker(fight, unit, 'smoke', cells, 1);

export const smokeWorth = ({ fight, unit }: Self, cells: readonly Cell[]) =>
  [unit, ...alliesOf(fight, unit)].filter(
    (friend) => touches(friend, cells) && !touches(friend, fight.board.smoke),
  ).length;
