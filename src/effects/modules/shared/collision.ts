import { tableDie } from '../../../battle/checks.ts';
import { dealDice } from '../../../battle/damage.ts';
import type { Fight } from '../../../battle/fight.ts';
import { canBatter, wreck } from '../../../battle/terrain.ts';
import type { Unit } from '../../../battle/unit.ts';
import { codeAt, inside, levelAt, terrainAt } from '../../../board/board.ts';
import type { Cell } from '../../../board/cell.ts';
import type { TerrainCode } from '../../../board/terrain.ts';
import { HIT } from './body.ts';

const SIZES: Partial<Record<TerrainCode, number>> = { l: 0.5, h: 1, w: 1, r: 2, '+': 2, '#': 3, X: Infinity };
const WRECKS_ON = 4;

/** Whether what stands in the cell, a rise in the ground included, is the unit's size or more. */
export function isObstacle({ board }: Fight, unit: Unit, cell: Cell): boolean {
  const rise = Math.max(0, levelAt(board, cell) - levelAt(board, unit.at));
  return inside(board, cell) && (SIZES[codeAt(board, cell)] ?? 0) + rise >= unit.size;
}

/** A hit to the unit, and usually the end of what it struck. */
export function crash(fight: Fight, target: Unit, cell: Cell, by?: Unit): void {
  const { name, cover } = terrainAt(fight.board, cell);
  const text = `${target.name} crashes into the ${cover ? name : 'bank'}.`;
  fight.emit({ type: 'note', unit: target.id, text });
  dealDice(fight, [target], HIT, { unit: by, type: 'kinetic' });
  if (cover && canBatter(fight, cell) && tableDie(fight, target, `wrecking the ${name}`) <= WRECKS_ON)
    wreck(fight, cell, by);
}
