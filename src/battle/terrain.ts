import { codeAt, terrainAt, withTerrain } from '../board/board.ts';
import { type Cell, spot } from '../board/cell.ts';
import type { TerrainCode } from '../board/terrain.ts';
import type { Gear } from '../mech/machine.ts';
import type { Fight } from './fight.ts';
import { revealExposed } from './hiding.ts';
import { makeRoom } from './placing.ts';
import { occupant } from './roster.ts';
import type { Unit } from './unit.ts';

export function setTerrain(fight: Fight, at: Cell, code: TerrainCode): void {
  const { battle } = fight;
  if (codeAt(battle.board, at) === code) return;
  battle.board = withTerrain(battle.board, at, code);
  delete battle.wear[at];
  fight.emit({ type: 'terrain', at, code });
  const buried = occupant(fight, spot(at));
  if (buried) makeRoom(fight, buried);
  revealExposed(fight);
}

/** Destroys the terrain in a cell, if it can be destroyed. */
export function wreck(fight: Fight, cell: Cell, unit?: Unit, gear?: Gear): void {
  const { breaks, cover } = terrainAt(fight.board, cell);
  if (!breaks) return;
  fight.battle.wrecked++;
  setTerrain(fight, cell, breaks.into as TerrainCode);
  fight.fire('wrecked', { unit, gear, cell, cover });
}

export const strengthOf = (fight: Fight, cell: Cell) =>
  (terrainAt(fight.board, cell).breaks?.hp ?? Infinity) - (fight.battle.wear[cell] ?? 0);

export const canBatter = (fight: Fight, cell: Cell) => terrainAt(fight.board, cell).breaks !== undefined;

/** Damages the terrain in a cell. */
export function batter(fight: Fight, cell: Cell, damage: number, unit?: Unit, gear?: Gear): void {
  if (damage <= 0 || !canBatter(fight, cell)) return;
  fight.quiet = undefined;
  const { amount } = fight.fire('battering', { unit, gear, cell, amount: damage });
  if (amount >= strengthOf(fight, cell)) wreck(fight, cell, unit, gear);
  else fight.battle.wear[cell] = (fight.battle.wear[cell] ?? 0) + amount;
}
