import type { Cell } from '../board/cell.ts';
import type { TerrainCode } from '../board/terrain.ts';
import type { Side } from '../dice/table.ts';
import type { PilotEvent } from '../pilot/danger.ts';
import type { Objective, Outcome } from './battle.ts';
import type { Badge, Figure, Piece, Sign } from './figure.ts';
import type { Harm, Profile } from './hooks.ts';
import type { Unit } from './unit.ts';

export type MoveKind = 'walk' | 'boost' | 'shoved' | 'carried' | 'teleport';

/** Each event carries the new values, and names rather than ids, so that it can be shown under any rules. */
export type BattleEvent = (
  | PilotEvent
  | { type: 'round'; round: number }
  | { type: 'turn'; unit: string }
  | { type: 'turn-end' }
  | { type: 'appeared'; unit: string; figure: Figure; how: 'arrived' | 'revealed' | 'scanned' | 'changed' }
  | { type: 'vanished'; unit: string }
  | { type: 'undone'; unit: string; figure: Figure }
  | { type: 'moved'; unit: string; path: Cell[]; how: MoveKind }
  | { type: 'action'; unit: string; name: string; target?: string; reaction?: true }
  | {
      type: 'attack';
      unit: string;
      name: string;
      kind: Profile['kind'];
      target?: string;
      at: Cell;
      area?: Cell[];
    }
  | { type: 'die'; unit: string; what: string; face: number; total: number }
  | {
      type: 'damage';
      unit: string;
      kind: Harm['type'];
      /** The faces of the damage dice, and the damage before and after armor and halving. */
      dice?: number[];
      rolled: number;
      amount: number;
      armor?: number;
      /** Where it landed, under rules that keep count by parts. */
      part?: string;
      hp: number;
    }
  | { type: 'healed'; unit: string; amount: number; hp: number }
  | { type: 'heat'; unit: string; amount: number; heat: number }
  | { type: 'repairs'; unit: string; repairs: number }
  | { type: 'status'; unit: string; status: Badge; on: boolean }
  | { type: 'gear'; unit: string; piece: Piece; hurt?: boolean }
  | { type: 'state'; unit: string; state: Unit['state'] }
  | { type: 'terrain'; at: Cell; code: TerrainCode }
  | { type: 'smoke'; cells: readonly Cell[] }
  | { type: 'regions'; regions: string }
  | { type: 'marker'; sign: Sign; on: boolean }
  | { type: 'objective'; objective: Objective }
  | { type: 'note'; unit?: string; text: string }
  | { type: 'outcome'; outcome: Outcome }
) & {
  /** The one side that saw it. Left out, both did. */
  only?: Side;
  /** The screen shows its result anyway, so a cramped log may leave it out. */
  minor?: true;
};
