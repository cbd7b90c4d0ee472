import { gather } from '../basics/lists.ts';
import { cellsWithin } from '../board/board.ts';
import { type Cell, cellName, distance, parseCell, spot } from '../board/cell.ts';
import type { Action, Offer, Order, Self, Targeting } from './effect.ts';
import type { Fight } from './fight.ts';
import type { Mode } from './hooks.ts';
import { selfOf } from './listeners.ts';
import { priceOf } from './price.ts';
import { sees } from './sight.ts';
import { statsOf } from './stats.ts';
import { has, isActive, knownTo, onBoard, type Unit } from './unit.ts';

/** An action that comes from no effect. */
export const offer = (fight: Fight, unit: Unit, action: Action, key = action.id): Offer => ({
  key,
  action,
  self: selfOf(fight, unit, key, action.name ?? action.id),
});

/** The actions, or the rest actions, that a unit's effects give it. */
export function effectOffers(fight: Fight, unit: Unit, which: 'actions' | 'restActions'): Offer[] {
  const offers: Offer[] = [];
  for (const { effect, self } of fight.listeners.sources) {
    const actions = self.unit === unit && effect[which];
    if (!actions) continue;
    const suffix = self.gear ? `.${self.gear.slot}` : self.marker ? `.m${self.marker.id}` : '';
    for (const action of actions) offers.push({ key: action.id + suffix, action, self });
  }
  return offers;
}

export const isRelevant = ({ action, self }: Offer) => action.relevant?.(self) ?? true;

/** Every action that the unit has, whether or not it is relevant or affordable. */
export const allOffers = (fight: Fight, unit: Unit): Offer[] =>
  fight.rules.parts.offers(fight, unit).concat(
    effectOffers(fight, unit, 'actions'),
    fight.commonActions.map((action) => offer(fight, unit, action)),
  );

export function offerAmong(offers: readonly Offer[], key: string): Offer | undefined {
  for (const offer of offers) if (offer.key === key) return offer;
  return undefined;
}

/** The action that a command is for. Most are for a basic one, and need no more listed. */
export function offerFor(fight: Fight, unit: Unit, command: string): Offer | undefined {
  const { key } = partsOfCommand(command);
  return offerAmong(fight.rules.parts.offers(fight, unit), key) ?? offerAmong(allOffers(fight, unit), key);
}

/** Every action on the unit's menu, greyed ones included. */
export const offersOf = (fight: Fight, unit: Unit) => allOffers(fight, unit).filter(isRelevant);

export const nameOf = ({ action, self }: Offer) => action.name ?? self.name;

export function rangeOf(self: Self, { range = Infinity }: Targeting): number {
  if (range === 'sensors') return statsOf(self.fight, self.unit).sensors;
  return typeof range === 'number' ? range : range(self);
}

function mayTarget({ action, self }: Offer, targeting: Targeting, target: Unit): boolean {
  const { fight, unit } = self;
  const { kind } = targeting;
  if (!(targeting.fallen ? onBoard(target) : isActive(target)) || !knownTo(target, unit.side)) return false;
  if (target === unit) return kind === 'friend';
  if (kind !== 'unit' && (kind === 'enemy') === (target.side === unit.side)) return false;
  if (distance(unit, target) > rangeOf(self, targeting)) return false;
  if (!targeting.blind && !sees(fight, unit, target)) return false;
  const tech = !!action.tech;
  const barred = tech && has(target, 'shut-down');
  return !fight.shape('targeting', { unit, target, action: action.id, tech, barred }).barred;
}

function targetCells(self: Self, targeting: Targeting, only?: Cell): readonly Cell[] {
  const { fight, unit } = self;
  if (targeting.cells) return targeting.cells(self, only);
  const cells = cellsWithin(fight.board, unit, rangeOf(self, targeting)).filter(
    (cell) => cell === (only ?? cell),
  );
  return targeting.blind ? cells : cells.filter((cell) => sees(fight, unit, spot(cell)));
}

const PLAINLY: readonly (Mode | undefined)[] = [undefined];

/** The ways to do it to this target. `undefined` is the plain way. */
export function optionsFor({ action, self }: Offer, target: Unit): readonly (Mode | undefined)[] {
  const { fight, unit } = self;
  const own: typeof PLAINLY = action.options?.(self, target) ?? PLAINLY;
  if (!action.attacks) return own;
  if (!fight.listeners.has('modes')) return own;
  const weapons = unit.gear.filter(
    (gear) => gear.kind === 'weapon' && (gear.mount === action.mount || gear === self.gear),
  );
  const { options } = fight.shape('modes', { unit, target, action: action.id, weapons, options: [] });
  return options.length ? own.concat(options) : own;
}

function ordersAt(offer: Offer, target: Unit, cell: Cell, ways = optionsFor(offer, target)): Order[] {
  const orders: Order[] = [];
  for (const way of ways) {
    const order = { target, cell, option: way?.id, niche: way?.niche };
    if (offer.action.allows?.(offer.self, order) ?? true) orders.push(order);
  }
  return orders;
}

/** Every way to carry out an action on one unit, leaving aside whether it can be paid for. */
export function ordersOn(offer: Offer, target: Unit): Order[] {
  const targeting = offer.action.target;
  const open = targeting && targeting.kind !== 'cell' && mayTarget(offer, targeting, target);
  return open ? ordersAt(offer, target, target.at) : [];
}

/** Every way to carry out an action, leaving aside whether the unit can pay for it. */
export function ordersOf(offer: Offer): Order[] {
  const { fight, unit } = offer.self;
  const targeting = offer.action.target;
  if (!targeting) return ordersAt(offer, unit, unit.at);
  if (targeting.kind === 'cell')
    return gather(targetCells(offer.self, targeting), (cell) => ordersAt(offer, unit, cell));
  return gather(fight.battle.units, (target) => ordersOn(offer, target));
}

export const legalOrders = (offer: Offer) => (priceOf(offer).blocked ? [] : ordersOf(offer));
export const hasOrders = (offer: Offer) => legalOrders(offer).length > 0;

/** `key`, then `@target` or `@x,y`, then `/option`. */
export function commandFor({ key, action }: Offer, { target, cell, option }: Order): string {
  const kind = action.target?.kind;
  return `${key}${kind ? `@${kind === 'cell' ? cellName(cell) : target.id}` : ''}${option ? `/${option}` : ''}`;
}

export function partsOfCommand(command: string): { key: string; aimed: string; option?: string } {
  const slash = command.indexOf('/');
  const head = slash < 0 ? command : command.slice(0, slash);
  const at = head.indexOf('@');
  const option = slash < 0 ? undefined : command.slice(slash + 1);
  return { key: at < 0 ? head : head.slice(0, at), aimed: at < 0 ? '' : head.slice(at + 1), option };
}

/** The order that a command stands for, if it is a legal one for this offer. */
export function readCommand(
  offer: Offer | undefined,
  command: string,
): { offer: Offer; order: Order } | undefined {
  if (!offer || !isRelevant(offer) || priceOf(offer).blocked) return undefined;
  const { aimed, option } = partsOfCommand(command);
  const { self, action } = offer;
  const targeting = action.target;
  const target = targeting && targeting.kind !== 'cell' ? self.fight.find(aimed) : self.unit;
  const cell = targeting?.kind === 'cell' ? parseCell(aimed) : target?.at;
  if (!target || cell === undefined) return undefined;
  if (
    targeting &&
    !(targeting.kind === 'cell'
      ? targetCells(self, targeting, cell).includes(cell)
      : mayTarget(offer, targeting, target))
  )
    return undefined;
  // The plain way needs no list of the others.
  const ways = option === undefined && !action.options ? PLAINLY : optionsFor(offer, target);
  const order = ordersAt(
    offer,
    target,
    cell,
    ways.filter((way) => (way?.id || undefined) === option),
  )[0];
  return order && commandFor(offer, order) === command ? { offer, order } : undefined;
}
