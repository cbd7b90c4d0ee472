import { waiting } from '../../../battle/alternate.ts';
import type { Offer, Order } from '../../../battle/effect.ts';
import type { Fight } from '../../../battle/fight.ts';
import { offerFor, partsOfCommand } from '../../../battle/orders.ts';
import { actionsFor } from '../../../battle/price.ts';
import { edit, knownTo, type Unit } from '../../../battle/unit.ts';
import { inside } from '../../../board/board.ts';
import { parseCell } from '../../../board/cell.ts';

/** What one enemy has declared. It is kept on the unit, so a hidden enemy's is hidden with it. */
export interface Intent {
  /** The commands of its turn. */
  readonly commands: readonly string[];
  /** The short actions that a turn would have given it when it declared. */
  readonly actions: number;
  /** How many commands have been dealt with. */
  done: number;
  /** It was shoved, or found its way blocked: the rest of its moves and attacks are lost. */
  upset?: boolean;
  /** A move or an attack has come to nothing. */
  balked?: boolean;
  /** It has made an attack, and so is not foiled, whatever else it loses. */
  struck?: boolean;
}

export const intentOf = (unit: Unit) => unit.notes?.intents as Intent | undefined;

export function setIntent(unit: Unit, intent: Intent | undefined): void {
  if (intent || intentOf(unit)) edit(unit).notes = Object.assign({}, unit.notes, { intents: intent });
}

export const isSeen = (unit: Unit) => knownTo(unit, 'squad');

/** The enemies yet to act, in the order in which they will. Hidden ones go last, so that no gap betrays them. */
export function enemiesToAct(fight: Fight): Unit[] {
  const enemies = waiting(fight, 'enemy');
  return enemies.every(isSeen)
    ? enemies
    : [...enemies.filter(isSeen), ...enemies.filter((enemy) => !isSeen(enemy))];
}

/** One command of an intent, whether or not it can be carried out. */
export interface Deed {
  readonly command: string;
  readonly offer: Offer;
  readonly order: Order;
}

export function readDeed(fight: Fight, unit: Unit, command: string): Deed | undefined {
  const { aimed, option } = partsOfCommand(command);
  const offer = offerFor(fight, unit, command);
  const kind = offer?.action.target?.kind;
  if (!offer || !kind !== !aimed || (option !== undefined && !/^[\w.:-]+$/.test(option))) return undefined;
  const target = kind && kind !== 'cell' ? fight.find(aimed) : unit;
  const cell = kind === 'cell' ? parseCell(aimed) : target?.at;
  if (!target || cell === undefined || !inside(fight.board, cell)) return undefined;
  return { command, offer, order: { target, cell, option, niche: undefined } };
}

export function deedsOf(fight: Fight, unit: Unit, commands: readonly string[]): Deed[] {
  const deeds: Deed[] = [];
  for (const command of commands) {
    const deed = readDeed(fight, unit, command);
    if (deed) deeds.push(deed);
  }
  return deeds;
}

export const isMove = ({ offer }: Deed) => offer.key === 'move' || offer.key === 'boost';

export const isAttack = ({ offer }: Deed) => !!offer.action.attacks;
export const isHostile = (deed: Deed) => isAttack(deed) || deed.order.target.side === 'squad';

/** It takes an action, and is more than a move. */
export const isNotable = (deed: Deed) =>
  !isMove(deed) && (isHostile(deed) || actionsFor(deed.offer.action.cost) > 0);

/** An intent with nothing aimed in it leaves the enemy free to keep watch. */
export const isIdle = (deeds: readonly Deed[]) =>
  !deeds.some((deed) => isNotable(deed) && deed.offer.action.target);
