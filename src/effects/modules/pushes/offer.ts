import { capital } from '../../../basics/text.ts';
import type { BattleEvent } from '../../../battle/events.ts';
import type { Roll } from '../../../dice/check.ts';
import type { Option, Side, Table } from '../../../dice/table.ts';
import type { Pilot } from '../../../pilot/pilot.ts';

/** One way to buy +1. */
export interface Price {
  readonly id: string;
  /** "take 1 strain". */
  readonly label: string;
  /** What a bot reckons it costs, in HP. */
  readonly cost: number;
  pay(): void;
}

/** A failed roll, and all that could be paid for it. */
export interface Bargain {
  readonly pilot: Pilot;
  readonly side: Side;
  /** "Assault Rifle on Gunner", "Hull check". */
  readonly what: string;
  /** What the push buys, if that is less than success: "a standstill". */
  readonly prize?: string;
  /** What success is worth to a bot, in HP. */
  readonly gain: number;
  readonly strain?: Price;
  /** Collateral: named stakes, and the pilot's own equipment. */
  readonly stakes: readonly Price[];
  readonly equipment: readonly Price[];
}

const EQUIPMENT = 'equipment';
const DECLINE: Option = { id: 'no', label: 'Let it fail' };

const cheapestFirst = (prices: readonly Price[]) => prices.toSorted((one, other) => one.cost - other.cost);

/** Strain and collateral each give +1 once, so only a roll that is 1 or 2 short can be saved. */
export const isNearMiss = (roll: Roll, lowestFace: number) =>
  !roll.success && roll.d20 >= lowestFace && [1, 2].includes(roll.target - roll.total);

/** Equipment is a long list, so it waits behind one line. */
function askPrice(table: Table<BattleEvent>, bargain: Bargain, roll: Roll, also?: Price): Price | undefined {
  const { pilot, side, what, prize, gain, strain, stakes } = bargain;
  const equipment = cheapestFirst(bargain.equipment);
  const named = [...(strain && !also ? [strain] : []), ...cheapestFirst(stakes)];
  const [cheapest] = cheapestFirst([...named, ...equipment]);
  if (!cheapest) return undefined;
  const optionOf = ({ id, label }: Pick<Price, 'id' | 'label'>) => ({
    id,
    label: capital(also ? `${also.label}, and ${label}` : label),
  });
  const ask = (kind: string, text: string, prices: Option[], advice: string) =>
    table.ask({ kind, side, pilot: pilot.id, text, options: [...prices.map(optionOf), DECLINE], advice });
  const more = equipment.length ? [{ id: EQUIPMENT, label: 'destroy a weapon, system or item...' }] : [];
  const wise = gain > cheapest.cost + (also?.cost ?? 0);
  const advice = !wise ? DECLINE.id : named.includes(cheapest) ? cheapest.id : EQUIPMENT;
  const text = `${pilot.callsign}'s ${what} is ${roll.target - roll.total} short (${roll.total} vs ${roll.target}). Push it to ${prize ?? 'succeed'}?`;
  let answer = ask('push', text, [...named, ...more], advice);
  if (answer === EQUIPMENT)
    answer = ask('push-equipment', `What does ${pilot.callsign} destroy?`, equipment, equipment[0]?.id ?? '');
  return [...named, ...equipment].find(({ id }) => id === answer);
}

/** Offers a near miss for sale, takes the price, and returns the roll as it then stands. */
export function offerPush(table: Table<BattleEvent>, bargain: Bargain, roll: Roll): Roll {
  const short = roll.target - roll.total;
  const also = short > 1 ? bargain.strain : undefined;
  const price = short > 1 && !also ? undefined : askPrice(table, bargain, roll, also);
  if (!price) return roll;
  table.emit({ type: 'note', text: `${bargain.pilot.callsign} pushes the roll by ${short}.` });
  price.pay();
  also?.pay();
  return { ...roll, bonus: roll.bonus + short, total: roll.target, success: true };
}
