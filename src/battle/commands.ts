import { copy } from '../basics/copy.ts';
import type { Side } from '../dice/table.ts';
import type { Fight } from './fight.ts';
import { figureOf } from './figure.ts';
import { offerFor, readCommand } from './orders.ts';
import { conclude } from './outcome.ts';
import { carryOut } from './price.ts';
import { settle } from './round.ts';
import type { Step } from './rules.ts';
import { endTurn, passTurn } from './turn.ts';
import { copyUnit, type Unit } from './unit.ts';

/** The side that has the next decision. */
export const decidingSide = (fight: Fight): Side | undefined =>
  fight.battle.outcome ? undefined : (fight.acting?.side ?? fight.rules.parts.order.decider(fight));

function undo(fight: Fight): void {
  const { battle } = fight;
  const moment = battle.undo.pop();
  if (!moment) return;
  battle.units = battle.units.map((unit) => (unit.id === moment.unit.id ? moment.unit : unit));
  fight.relisten();
  fight.emit({ type: 'undone', unit: moment.unit.id, figure: figureOf(fight, moment.unit) });
  if (moment.turn) battle.turn = moment.turn;
  else passTurn(fight, undefined);
}

/** The commands that are no unit's action: who goes next, ending the turn, undoing, retreating. */
export function stepsOf(fight: Fight): Step[] {
  const { battle } = fight;
  if (battle.outcome) return [];
  const steps: Step[] = battle.turn
    ? [{ id: 'end', kind: 'end', label: 'End the turn', take: () => endTurn(fight) }]
    : fight.rules.parts.order.steps(fight);
  if (battle.undo.length)
    steps.push({
      id: 'undo',
      kind: 'undo',
      label: battle.undo.at(-1)?.turn ? 'Undo the last move' : 'Undo: let somebody else go first',
      take: () => undo(fight),
    });
  if (decidingSide(fight) === 'squad') {
    const take = () => conclude(fight, { won: false, how: 'retreat' });
    steps.push({
      id: 'retreat',
      kind: 'retreat',
      label: 'Retreat: give up the battle and save the mechs',
      take,
    });
  }
  return steps;
}

/** Keeps a way back for as long as nothing is rolled, asked or revealed. */
function keepingUndo(fight: Fight, unit: Unit | undefined, act: () => void): void {
  const { battle } = fight;
  const moment = unit?.side === 'squad' ? { unit: copyUnit(unit), turn: copy(battle.turn) } : undefined;
  fight.quiet = unit;
  act();
  settle(fight);
  if (moment && fight.quiet === unit && fight.acting === unit && !battle.outcome) battle.undo.push(moment);
  else battle.undo = [];
  startEagerly(fight);
}

/** Starts the first turn of an eager squad, if the time has come. It can be undone like any other start. */
export function startEagerly(fight: Fight): void {
  if (!fight.battle.eager || decidingSide(fight) !== 'squad') return;
  fight.battle.eager = undefined;
  const first = stepsOf(fight).find(({ unit }) => unit?.side === 'squad');
  if (first) findCommand(fight, first.id)?.();
}

/** What a command would do, or nothing if it is not legal now. Finding it changes nothing. */
export function findCommand(fight: Fight, command: string): (() => void) | undefined {
  const { turn, outcome } = fight.battle;
  const step =
    stepsOf(fight).find(({ id }) => id === command) ??
    (turn || outcome ? undefined : fight.rules.parts.order.read?.(fight, command));
  if (step?.kind === 'undo') return step.take;
  if (step) return () => keepingUndo(fight, step.undoable ? step.unit : undefined, step.take);
  const { acting } = fight;
  const found = acting && !fight.battle.outcome && readCommand(offerFor(fight, acting, command), command);
  if (!found) return undefined;
  return () =>
    keepingUndo(fight, found.offer.action.undoable ? acting : undefined, () =>
      carryOut(found.offer, found.order),
    );
}
