import { capital } from '../../basics/text.ts';
import type { Offer } from '../../battle/effect.ts';
import { nameOf, ordersOf } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import { optionLabel } from '../../game/orders.ts';
import { costText, offerText, RARE } from '../../reference/offers.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent, bad, bold, quiet } from '../theme.ts';
import { type Entry, Menu } from '../widgets/menu.ts';
import { boxed, widthOf, wrap } from '../widgets/text.ts';
import { isErrand } from './situation.ts';

interface Listed extends Entry {
  readonly offer: Offer;
  /** Why it cannot be used. */
  readonly fault?: string;
}

export function faultOf(offer: Offer): string | undefined {
  const { blocked } = priceOf(offer);
  if (blocked || ordersOf(offer).length) return blocked;
  const kind = offer.action.target?.kind;
  return kind === 'cell' ? 'nowhere to aim it' : kind ? 'no target in range and sight' : 'nothing to do';
}

/** An action with one way to be done is never aimed, so its terms, such as the next Overcharge's heat, are told here. */
function soleWay(offer: Offer): string {
  const [order, other] = offer.action.target ? [] : ordersOf(offer);
  const label = order && !other && optionLabel(offer, order);
  return label ? `${capital(label)}.` : '';
}

/** Everything that a unit can do, and why it cannot do the rest. */
export class ActionMenu extends Menu<Listed> {
  constructor(offers: readonly Offer[]) {
    const listed = offers
      .filter(({ key }) => key !== 'move')
      .map((offer) => {
        const fault = faultOf(offer);
        return { offer, fault, label: nameOf(offer), aside: costText(offer), greyed: !!fault };
      });
    const rank = ({ offer, fault }: Listed) =>
      RARE.includes(offer.action.id)
        ? 3
        : fault
          ? 2
          : offer.action.id === 'attack' || offer.key !== offer.self.key
            ? 0
            : 1;
    super(listed.sort((a, b) => Number(isErrand(b.offer)) - Number(isErrand(a.offer)) || rank(a) - rank(b)));
  }

  popup({ columns, rows }: Size): string[] {
    const width = Math.max(columns, 46);
    const { offer, fault } = this.current ?? {};
    const about = [
      ...(fault ? [bad(`${capital(fault)}.`)] : []),
      ...(offer && !fault ? wrap(accent(soleWay(offer)), width - 4).filter(widthOf) : []),
      ...wrap(offer ? offerText(offer) : '', width - 4),
    ];
    const height = Math.min(this.items.length, rows - 11);
    const list = this.rows(width - 4, height, (entry) => entry);
    return boxed(
      bold('Actions'),
      [...list, quiet('─'.repeat(width - 4)), ...about],
      width,
      height + 9,
      accent,
    );
  }
}
