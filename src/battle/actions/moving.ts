import { cellsAround, codeAt } from '../../board/board.ts';
import type { Cell } from '../../board/cell.ts';
import type { Action, Order, Self } from '../effect.ts';
import { gaitOf, moveLeft, paceOf, reachOf, rooted, travel } from '../movement.ts';
import { land } from '../placing.ts';
import { statsOf } from '../stats.ts';
import { addStatus, endStatus } from '../status.ts';
import { setTerrain } from '../terrain.ts';
import { turnOf } from '../turn.ts';
import { has } from '../unit.ts';

/** Where the unit can get to on what is left of its move, or with a Boost on top. */
export const reachNow = ({ fight, unit }: Pick<Self, 'fight' | 'unit'>, boost: boolean, only?: Cell) =>
  fight.rules.parts.reach?.(fight, unit, boost) ??
  reachOf(fight, gaitOf(fight, unit, boost), moveLeft(fight, unit, boost ? 1 : 0), only);

const going = (boost: boolean) => ({
  quiet: true,
  undoable: true,
  target: { kind: 'cell', cells: (self: Self, only?: Cell) => reachNow(self, boost, only).cells } as const,
  perform(self: Self, { cell }: Order) {
    const { gait, paths } = reachNow(self, boost, cell);
    const turn = turnOf(self.fight, self.unit);
    const costTo = (at: Cell) => Math.ceil(paths.cost(at) / paceOf(gait));
    if (turn) {
      turn.spent += costTo(cell);
      turn.boosts += boost ? 1 : 0;
    }
    // Walking into a hidden enemy costs only the ground covered.
    if (travel(self.fight, gait, paths.to(cell)) && turn)
      turn.spent -= Math.max(0, costTo(cell) - costTo(self.unit.at));
  },
});

export const move: Action = {
  id: 'move',
  name: 'Move',
  cost: 'move',
  blocked: ({ fight, unit }) => rooted(unit) ?? (moveLeft(fight, unit) ? undefined : 'no movement left'),
  ...going(false),
};

export const boost: Action = {
  id: 'boost',
  name: 'Boost',
  cost: 'short',
  blocked: ({ unit }) => rooted(unit) ?? (has(unit, 'crippled') ? 'Crippled' : undefined),
  ...going(true),
};

export const standUp: Action = {
  id: 'stand',
  name: 'Stand Up',
  cost: 'move',
  relevant: ({ unit }) => has(unit, 'prone'),
  blocked({ fight, unit }) {
    if (has(unit, 'immobilized')) return 'Immobilized';
    return moveLeft(fight, unit) < statsOf(fight, unit).speed ? 'it takes a whole move' : undefined;
  },
  perform({ fight, unit }) {
    const turn = turnOf(fight, unit);
    if (turn) turn.spent += statsOf(fight, unit).speed;
    endStatus(fight, unit, 'prone');
  },
  worth: () => 9,
};

export const takeOff: Action = {
  id: 'take-off',
  name: 'Take Off',
  cost: 'free',
  limit: 'turn',
  undoable: true,
  relevant: ({ fight, unit }) => !has(unit, 'flying') && statsOf(fight, unit).flight > 0,
  blocked: ({ unit }) => rooted(unit),
  perform: ({ fight, unit }) => void addStatus(fight, unit, 'flying'),
  worth: ({ fight, unit }) => (moveLeft(fight, unit) && !unit.steps ? 0.5 : 0),
};

export const touchDown: Action = {
  id: 'land',
  name: 'Land',
  cost: 'free',
  limit: 'turn',
  undoable: true,
  relevant: ({ unit }) => has(unit, 'flying'),
  perform: ({ fight, unit }) => land(fight, unit),
  worth: ({ unit }) => (unit.steps && unit.pilot ? 0.5 : 0),
};

const doorsBeside = ({ fight, unit }: Self) =>
  cellsAround(fight.board, unit).filter((cell) => codeAt(fight.board, cell) === '+');

export const openDoor: Action = {
  id: 'open',
  name: 'Open Door',
  cost: 'interact',
  target: { kind: 'cell', cells: doorsBeside },
  relevant: (self) => doorsBeside(self).length > 0,
  perform: ({ fight }, { cell }) => setTerrain(fight, cell, '/'),
  worth: () => 0.3,
};
