import type { Cost, Offer, Order } from './effect.ts';
import { addUses, disclose, gearFault, isWorking } from './gear.ts';
import { addHeat } from './heat.ts';
import { reveal } from './hiding.ts';
import { coldMark } from './listeners.ts';
import { keeper, recall, tally } from './memory.ts';
import { nameOf } from './orders.ts';
import { turnOf } from './turn.ts';
import { has, isActive, isHelpless, knownTo } from './unit.ts';

export interface Price {
  readonly cost: Cost;
  readonly heat: number;
  /** Why it cannot be paid. */
  readonly blocked?: string;
}

export const actionsFor = (cost: Cost) => (cost === 'long' ? 2 : cost === 'short' ? 1 : 0);

const counter = ({ self, key }: Offer) => keeper(self.fight, self.unit, `did:${key}`);

const habitOf = ({ key, action }: Offer) => action.sameAs ?? key;

function turnFault(offer: Offer, cost: Cost): string | undefined {
  const turn = turnOf(offer.self.fight, offer.self.unit);
  if (!turn) return undefined;
  if (cost === 'protocol' && turn.begun) return 'a protocol comes first in the turn';
  if (cost === 'interact' && turn.used.includes('interact')) return 'one interaction a turn';
  if (actionsFor(cost) > turn.actions) return turn.actions ? 'it needs both actions' : 'no actions left';
  const again = turn.used.includes(habitOf(offer));
  if (again && cost === 'protocol') return 'already declared';
  return again && actionsFor(cost) && !turn.repeats
    ? 'already done this turn (Overcharge to repeat)'
    : undefined;
}

function unitFault(offer: Offer): string | undefined {
  const { action, self } = offer;
  if (isHelpless(self.unit) && !action.whileHelpless)
    return has(self.unit, 'stunned') ? 'Stunned' : 'Shut Down';
  if (action.tech && has(self.unit, 'jammed')) return 'Jammed';
  if (action.limit && recall(counter(offer), action.limit) >= (action.times ?? 1))
    return `used up this ${action.limit}`;
  // A quiet action minds its own ammunition, but nothing works on broken gear.
  return self.gear && !(action.quiet && isWorking(self.gear)) ? gearFault(self.gear) : undefined;
}

export function priceOf(offer: Offer): Price {
  const { action, self } = offer;
  const { fight, unit, gear } = self;
  const price = fight.shape('price', {
    unit,
    gear,
    key: offer.key,
    action: action.id,
    cost: action.cost,
    heat: action.heat ?? 0,
    blocked: undefined,
  });
  const cold = gear?.kind === 'system' && price.heat > 0 && coldMark(fight, unit);
  if (cold) price.blocked ??= `it makes heat: leave ${cold.name} first`;
  price.blocked ??= unitFault(offer) ?? turnFault(offer, price.cost) ?? action.blocked?.(self);
  return price;
}

function pay(offer: Offer, cost: Cost): void {
  const { action, self } = offer;
  if (action.limit) tally(counter(offer), action.limit);
  const turn = turnOf(self.fight, self.unit);
  if (!turn) return;
  const habit = cost === 'interact' ? cost : habitOf(offer);
  if (actionsFor(cost) && turn.used.includes(habit)) turn.repeats = Math.max(0, turn.repeats - 1);
  else if (cost !== 'free' && cost !== 'move') turn.used.push(habit);
  turn.actions -= actionsFor(cost);
  turn.begun ||= cost !== 'protocol' && cost !== 'free';
}

/** Pays for a legal order and carries it out. */
export function carryOut(offer: Offer, order: Order): void {
  const { action, self } = offer;
  const { fight, unit, gear } = self;
  const { target } = order;
  const { cost, heat } = priceOf(offer);
  pay(offer, cost);
  if (gear) disclose(fight, unit, gear);
  // An attack reveals its maker when it is rolled, after it has been aimed from hiding.
  if (target.side !== unit.side && !action.attacks) reveal(fight, unit);
  if (!action.quiet) {
    fight.emit({
      type: 'action',
      unit: unit.id,
      name: nameOf(offer),
      target: target === unit || !knownTo(target, 'squad') ? undefined : target.id,
    });
    if (gear) addUses(fight, unit, gear, -1);
  }
  addHeat(fight, unit, heat);
  if (!isActive(unit) && !fight.resting) return;
  fight.fire('acting', { unit, target, key: offer.key, option: order.option });
  action.perform(self, order);
  fight.fire('acted', { unit, target, gear, action: action.id });
}
