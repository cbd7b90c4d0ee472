import { best } from '../../../basics/lists.ts';
import type { Fight } from '../../../battle/fight.ts';
import type { Attack, Strike } from '../../../battle/hooks.ts';
import { keeper, recall, remember } from '../../../battle/memory.ts';
import { setTerrain, wreck } from '../../../battle/terrain.ts';
import { isOnFoot } from '../../../battle/unit.ts';
import { codeAt, terrainAt } from '../../../board/board.ts';
import { type Cell, cellName, spot } from '../../../board/cell.ts';
import { lineOfFire, nearestCell } from '../../../board/sight.ts';
import { type TerrainCode, TOTAL_COVER } from '../../../board/terrain.ts';

/** What each kind of cover is after stopping an attack. Light cover is gone. */
const WORN: Partial<Record<TerrainCode, TerrainCode>> = { r: 'h', h: 'l', w: 'l' };

/** The best cover on the line, and of equals the nearest to the target. An area batters terrain already. */
export function shieldAgainst(
  { board }: Fight,
  attack: Attack,
  followUp = attack.followUp,
): Cell | undefined {
  const { unit, target, profile } = attack;
  if (profile.kind !== 'ranged' || profile.area || followUp || attack.cover <= attack.ignoresCover)
    return undefined;
  if (isOnFoot(unit) || unit.kind === 'drone') return undefined;
  const line = lineOfFire(board, unit, target);
  const own = nearestCell(target, spot(unit.at));
  const cells = [...line.slice(line.length > 1 ? 1 : 0), ...(terrainAt(board, own).obscures ? [own] : [])];
  const coverIn = (cell: Cell) => terrainAt(board, cell).cover % TOTAL_COVER;
  return best(cells.filter(coverIn).reverse(), coverIn);
}

const shield = (fight: Fight, { unit }: Attack) => keeper(fight, unit, 'shield');

/** Noted before the roll, as a hit may move the target or leave a wreck. */
export function noteCover(fight: Fight, attack: Attack): void {
  const cell = shieldAgainst(fight, attack);
  remember(shield(fight, attack), 'turn', cell === undefined ? 0 : cell + 1);
}

export function wearCover(fight: Fight, strike: Strike): void {
  const cell = recall(shield(fight, strike), 'turn') - 1;
  if (cell < 0 || !terrainAt(fight.board, cell).cover) return;
  remember(shield(fight, strike), 'turn', 0);
  const { name } = terrainAt(fight.board, cell);
  const worn = WORN[codeAt(fight.board, cell)];
  if (worn) setTerrain(fight, cell, worn);
  else wreck(fight, cell, strike.unit, strike.gear);
  const left = worn ? `worn down to ${terrainAt(fight.board, cell).name}` : 'shot away';
  fight.emit({ type: 'note', text: `The ${name} at ${cellName(cell)} is ${left}.` });
}
