import { type Board, perBoard } from './board.ts';
import { STRIDE } from './cell.ts';
import { blankSheet } from './sheets.ts';
import { TOTAL_COVER, terrainOfLetter } from './terrain.ts';

/** What is in each cell, laid out flat for sight and paths. Off the board there is only rock. */
export interface Relief {
  /** Tells this board from any other. */
  readonly serial: number;
  readonly costs: Uint8Array;
  readonly levels: Uint8Array;
  readonly dangers: Uint8Array;
  readonly covers: Uint8Array;
  /** 1 where whoever stands there is obscured. */
  readonly veils: Uint8Array;
}

let boards = 0;

export const sheetFor = (board: Board) => blankSheet(board.height * STRIDE);

export const reliefOf = perBoard((board): Relief => {
  const { width, height, terrain } = board;
  const [costs, levels, dangers, veils] = [
    sheetFor(board),
    sheetFor(board),
    sheetFor(board),
    sheetFor(board),
  ];
  const covers = sheetFor(board).fill(TOTAL_COVER);
  for (let y = 0, index = 0; y < height; y++)
    for (let cell = y * STRIDE, end = cell + width; cell < end; cell++, index++) {
      const { cost, cover, dangerous, obscures } = terrainOfLetter(terrain.charCodeAt(index));
      costs[cell] = cost;
      covers[cell] = cover;
      levels[cell] = board.levels.charCodeAt(index) - 48;
      if (dangerous) dangers[cell] = 1;
      if (obscures) veils[cell] = 1;
    }
  for (const cell of board.smoke) veils[cell] = 1;
  return { serial: ++boards, costs, levels, dangers, covers, veils };
});
