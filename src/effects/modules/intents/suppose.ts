import type { Fight } from '../../../battle/fight.ts';
import { unloaded } from '../../../battle/gear.ts';
import type { Unit } from '../../../battle/unit.ts';
import { type Board, perBoard, withTerrain } from '../../../board/board.ts';
import type { Cell } from '../../../board/cell.ts';
import type { Deed } from './intent.ts';

/** Changes fields that are already there, until the supposing ends. */
export type Suppose = <T extends object>(thing: T, changes: Partial<T>) => void;

/** Works something out in a changed world, and puts everything back. */
export function supposing<T>(fight: Fight, think: (suppose: Suppose) => T): T {
  const restores: (() => void)[] = [];
  // Gathered first, so that a supposed world is never what the fight remembers.
  void fight.listeners;
  try {
    return think((thing, changes) => {
      for (const key in changes) {
        const was = thing[key];
        if (!(key in thing)) continue;
        restores.push(() => Object.assign(thing, { [key]: was }));
        Object.assign(thing, { [key]: changes[key] });
      }
    });
  } finally {
    for (const restore of restores.reverse()) restore();
  }
}

/** Kept, because a new board would have to work out its sight lines afresh for every warning. */
const opened = perBoard(() => new Map<Cell, Board>());

function withOpenDoor(board: Board, door: Cell): Board {
  const after = opened(board).get(door) ?? withTerrain(board, door, '/');
  opened(board).set(door, after);
  return after;
}

/** The sure results of a deed that bear on whatever is declared after it. */
export function supposeDone({ offer: { action, self }, order }: Deed, suppose: Suppose): void {
  const { fight, unit } = self;
  const lose = (bearer: Unit, id: string) =>
    suppose(bearer, { statuses: bearer.statuses.filter((status) => status.id !== id) });
  const gain = (bearer: Unit, id: string) =>
    suppose(bearer, { statuses: [...bearer.statuses, { id, ends: 'battle' }] });
  if (action.attacks) lose(order.target, 'locked-on');
  if (action.id === 'lock-on') gain(order.target, 'locked-on');
  if (action.id === 'open') suppose(fight.battle, { board: withOpenDoor(fight.board, order.cell) });
  if (action.id === 'take-off') gain(unit, 'flying');
  if (action.id === 'land') lose(unit, 'flying');
  if (action.id === 'stand') lose(unit, 'prone');
  if (action.id === 'restart') lose(unit, 'shut-down');
  if (action.id === 'reload') for (const gear of unloaded(unit)) suppose(gear, { loaded: true });
}
