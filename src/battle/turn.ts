import type { Turn } from './battle.ts';
import type { Fight } from './fight.ts';
import { burnOn, rollOverheating } from './heat.ts';
import { forget } from './memory.ts';
import { statsOf } from './stats.ts';
import { expire } from './status.ts';
import { edit, has, isActive, type Unit } from './unit.ts';

/** A move, an interaction and two short actions; one only, after a Brace. */
export const newTurn = (_fight: Fight, unit: Unit): Turn => ({
  unit: unit.id,
  actions: has(unit, 'braced') ? 1 : 2,
  used: [],
  repeats: 0,
  spent: 0,
  boosts: 0,
  extraMove: 0,
  begun: false,
  over: undefined,
  resumes: undefined,
});

/** This unit's turn, if it is under way or only interrupted. */
export function turnOf({ battle }: Fight, unit: Unit): Turn | undefined {
  let { turn } = battle;
  while (turn && turn.unit !== unit.id) turn = turn.resumes;
  return turn;
}

/** Whether its proper turn is under way. Statuses are not timed by an interruption. */
export function inOwnTurn({ battle }: Fight, unit: Unit): boolean {
  let { turn } = battle;
  while (turn?.resumes) turn = turn.resumes;
  return turn?.unit === unit.id && !turn.over;
}

export function startTurn(fight: Fight, unit: Unit): void {
  fight.battle.turn = fight.rules.parts.newTurn(fight, unit);
  edit(unit).acted = true;
  edit(unit).steps = 0;
  fight.emit({ type: 'turn', unit: unit.id });
  expire(fight, 'turn-start', unit);
  rollOverheating(fight, unit);
  fight.fire('turnStart', { unit });
}

/** Hands the turn under way to another unit, or to nobody. */
export function passTurn(fight: Fight, turn: Turn | undefined): void {
  fight.battle.turn = turn;
  fight.emit({ type: 'turn-end' });
  if (turn) fight.emit({ type: 'turn', unit: turn.unit });
}

export function endTurn(fight: Fight): void {
  const { battle, acting } = fight;
  const { turn } = battle;
  const resumes = turn?.resumes;
  if (acting && turn && !resumes) {
    if (isActive(acting)) {
      fight.fire('turnEnd', { unit: acting });
      burnOn(fight, acting);
    }
    expire(fight, 'turn-end', acting);
    forget(fight, 'turn');
    battle.last = acting.side;
    turn.over = true;
  }
  if (battle.turn === turn) passTurn(fight, resumes?.over ? undefined : resumes);
}

/** More short actions this turn; each may repeat one already taken. */
export function grantActions(fight: Fight, unit: Unit, count = 1): void {
  const turn = turnOf(fight, unit);
  if (!turn) return;
  turn.actions += count;
  turn.repeats += count;
}

export function grantMove(fight: Fight, unit: Unit, cells: number): void {
  const turn = turnOf(fight, unit);
  if (turn) turn.extraMove += cells;
}

/** Lets a unit act in the middle of another's turn, once the present command is done. */
export function interject(fight: Fight, unit: Unit, { actions = 0, move = 0 }): void {
  const extraMove = move - statsOf(fight, unit).speed;
  const resumes = fight.battle.turn;
  if (resumes) passTurn(fight, { ...newTurn(fight, unit), actions, extraMove, begun: true, resumes });
}

/** Whether it has spent an action on an Attack in its present turn. */
export const hasAttacked = (fight: Fight, unit: Unit) =>
  !!turnOf(fight, unit)?.used.some((key) => key.startsWith('attack'));
