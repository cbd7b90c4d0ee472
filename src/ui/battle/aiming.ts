import { best, cycled, groupBy, unique } from '../../basics/lists.ts';
import { prospects } from '../../battle/attack/forecast.ts';
import type { Offer, Order } from '../../battle/effect.ts';
import { commandFor, legalOrders } from '../../battle/orders.ts';
import type { Unit } from '../../battle/unit.ts';
import { type Cell, distance, spot } from '../../board/cell.ts';
import { valueOfOrder } from '../../tactics/value.ts';

export interface Aim {
  readonly offer: Offer;
  readonly order: Order;
}

/** Choosing whom or where, with what, and how, among the orders of one or more actions. */
export class Aiming {
  readonly aims: readonly Aim[];
  /** Nothing while the cursor is on a cell that cannot be aimed at. */
  aim?: Aim;
  cursor: Cell;
  private warned?: Aim;
  private readonly values = new Map<Aim, number>();

  /** It starts on the best aim, at `wanted` if that can be reached. */
  constructor(
    readonly offers: readonly Offer[],
    wanted?: Unit,
  ) {
    this.aims = offers.flatMap((offer) => legalOrders(offer).map((order) => ({ offer, order })));
    this.cursor = offers[0]?.self.unit.at ?? 0;
    const onWanted = this.aims.filter(({ order }) => order.target === wanted);
    this.take(this.bestOf(onWanted.length ? onWanted : this.aims));
  }

  get atCells() {
    return this.offers[0]?.action.target?.kind === 'cell';
  }

  get command() {
    return this.aim && commandFor(this.aim.offer, this.aim.order);
  }

  /** Whom of its own side the aim would harm, told only the first time that it is asked of that aim. */
  unwarnedOf(): Unit[] {
    const { aim } = this;
    if (!aim || aim === this.warned) return [];
    this.warned = aim;
    const { action, self } = aim.offer;
    return prospects(self.fight, action.attacks?.(self, aim.order) ?? []).flatMap(({ target, mean }) =>
      mean > 0 && target.side === self.unit.side ? [target] : [],
    );
  }

  private bestOf(aims: readonly Aim[]): Aim | undefined {
    return best(aims, (aim) => {
      const value = this.values.get(aim) ?? valueOfOrder(aim.offer, aim.order);
      this.values.set(aim, value);
      return value;
    });
  }

  private take(aim: Aim | undefined): void {
    this.aim = aim;
    this.cursor = aim?.order.cell ?? this.cursor;
  }

  private get here() {
    return this.aims.filter(({ order }) => order.cell === this.cursor);
  }

  get places() {
    return unique(this.aims.map(({ order }) => order.cell));
  }

  get weapons() {
    return unique(this.here.map(({ offer }) => offer));
  }

  get ways() {
    return this.here.filter(({ offer }) => offer === this.aim?.offer);
  }

  nextTarget(step: number): void {
    this.cursor = cycled(this.places, this.cursor, step);
    this.take(this.bestOf(this.here));
  }

  nextWeapon(): void {
    const byWeapon = groupBy(this.here, ({ offer }) => offer);
    const offer = cycled([...byWeapon.keys()], this.aim?.offer);
    this.take(offer && byWeapon.get(offer)?.[0]);
  }

  nextWay(step = 1): void {
    this.take(cycled(this.ways, this.aim, step));
  }

  moveTo(cell: Cell): void {
    const option = this.aim?.order.option;
    this.cursor = cell;
    const covering = this.aims.filter(({ order }) =>
      this.atCells ? order.cell === cell : distance(order.target, spot(cell)) === 0,
    );
    // Between units there is nothing to aim at, so a stray click leaves the aim as it was.
    if (this.atCells) this.aim = covering.find(({ order }) => order.option === option) ?? covering[0];
    else this.take(this.bestOf(covering) ?? this.aim);
  }
}
