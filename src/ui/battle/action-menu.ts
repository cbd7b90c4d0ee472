import { capital } from '../../basics/text.ts';
import { weaponProfile } from '../../battle/attack/profile.ts';
import type { Offer } from '../../battle/effect.ts';
import { weaponsOf } from '../../battle/gear.ts';
import { nameOf, ordersOf } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import { weaponFigures } from '../../game/stages/describe.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent, bad, bold, quiet } from '../theme.ts';
import { type Entry, Menu } from '../widgets/menu.ts';
import { boxed, wrap } from '../widgets/text.ts';
import { actionText, costText } from './panels.ts';

export interface Listed extends Entry {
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

/** Seldom wanted, so they go to the foot of the list. */
const RARE = ['bombard', 'search', 'shut-down', 'dismount', 'eject', 'overload', 'self-destruct'];

function textOf(offer: Offer): string {
  const { action, self, key } = offer;
  const weapons = weaponsOf(self.unit).filter(({ mount }) => key === `${action.id}.${mount}`);
  const figures = weapons.map(
    (gear) => `${gear.name}: ${weaponFigures(weaponProfile(self.fight, self.unit, gear))}.`,
  );
  return action.id === 'attack' || action.id === 'bombard' ? figures.join(' ') : actionText(offer);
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
    super(listed.sort((a, b) => rank(a) - rank(b)));
  }

  popup({ columns, rows }: Size): string[] {
    const width = Math.max(columns, 46);
    const { offer, fault } = this.current ?? {};
    const about = [
      ...(fault ? [bad(`${capital(fault)}.`)] : []),
      ...wrap(offer ? textOf(offer) : '', width - 4),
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
