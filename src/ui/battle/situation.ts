import { best } from '../../basics/lists.ts';
import { reachNow } from '../../battle/actions/moving.ts';
import { aim } from '../../battle/attack/aim.ts';
import { hitChance, type Prospect, prospects } from '../../battle/attack/forecast.ts';
import { overwatchChance, watchingWeapon } from '../../battle/attack/overwatch.ts';
import { bestWeapon } from '../../battle/attack/shoot.ts';
import { stepsOf } from '../../battle/commands.ts';
import type { Offer } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Reach } from '../../battle/movement.ts';
import { offersOf, ordersOf } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import { enemiesOf, imagine } from '../../battle/roster.ts';
import type { Step, Warning } from '../../battle/rules.ts';
import { has, type Unit } from '../../battle/unit.ts';
import { type Cell, footprint } from '../../board/cell.ts';
import { WATCHING, watchedLane } from '../../effects/modules/intents/watch.ts';
import { groundDanger } from '../../tactics/dangers.ts';
import { valueOfOrder } from '../../tactics/value.ts';
import { harmTo } from '../../words/bearings.ts';
import type { Aim } from './aiming.ts';

/** How things would stand with the pilot in one cell. */
export interface Outlook {
  /** What its best attack from there would do. */
  readonly shot?: Prospect;
  /** Enemies that could attack it there without moving, and their chances. With intents nobody need guess. */
  readonly threats: readonly { enemy: Unit; chance: number }[];
  readonly warnings: readonly Warning[];
  /** The harm in staying there that is nobody's shot: a beam, a mine, a hazard. */
  readonly ground: number;
}

export interface Way {
  readonly key: 'move' | 'boost';
  readonly path: Cell[];
  readonly cost: number;
}

export const isWeapon = ({ action }: Offer) => action.id === 'attack' || action.id === 'unarmed';

export const isErrand = (offer: Offer) =>
  offer.action.cost === 'interact' &&
  offer.action.id !== 'open' &&
  !priceOf(offer).blocked &&
  ordersOf(offer).length > 0;

const isFreeShot = (offer: Offer) => {
  if (offer.action.target?.kind !== 'enemy') return false;
  const { cost, blocked } = priceOf(offer);
  return cost === 'free' && !blocked && ordersOf(offer).length > 0;
};

/** What the screen needs to know between two commands, each part worked out once. */
export class Situation {
  readonly steps: readonly Step[];
  readonly offers: readonly Offer[];
  readonly move?: Reach;
  readonly boost?: Reach;
  /** Enemies that would get Overwatch if the pilot moved, and their chances. */
  readonly watchers: Outlook['threats'];
  /** What can be used from where the pilot stands, by cell: a door, a cache. */
  readonly interactions = new Map<Cell, Offer>();
  /** An interaction that can be made now and is more than a door: most objectives turn on one. */
  readonly errand?: Offer;
  /** Something that can be done to an enemy now for no action, and so is easily forgotten. */
  readonly freeShot?: Offer;
  private lanes?: readonly { enemy: Unit; lane: ReadonlySet<Cell> }[];
  private harm?: number;
  private readonly outlooks = new Map<Cell, Outlook>();

  /** `unit` is the one acting or, between turns, the one that the player has picked out. */
  constructor(
    readonly fight: Fight,
    readonly unit: Unit | undefined,
  ) {
    this.steps = stepsOf(fight);
    this.offers = unit ? offersOf(fight, unit) : [];
    const can = (key: string) => this.offers.some((offer) => offer.key === key && !priceOf(offer).blocked);
    this.move = unit && can('move') ? reachNow({ fight, unit }, false) : undefined;
    this.boost = unit && can('boost') ? reachNow({ fight, unit }, true) : undefined;
    for (const offer of this.offers.toReversed())
      if (offer.action.cost === 'interact' && !priceOf(offer).blocked)
        for (const cell of offer.action.target?.cells?.(offer.self) ?? []) this.interactions.set(cell, offer);
    this.errand = this.offers.find(isErrand);
    this.freeShot = this.offers.find(isFreeShot);
    this.watchers =
      unit && this.move?.gait.provokes !== false
        ? enemiesOf(fight, unit).flatMap((enemy) => {
            const weapon = watchingWeapon(fight, enemy, unit);
            return weapon ? [{ enemy, chance: overwatchChance(fight, weapon, unit) }] : [];
          })
        : [];
  }

  /** Whether enemies say what they will do, so that there is no need to guess. */
  get declared(): boolean {
    return this.fight.commonRules.some((rule) => rule.warnings);
  }

  /** Harm is coming to the pilot where it stands, and it can still move. */
  get endangered(): boolean {
    const { unit, move } = this;
    this.harm ??=
      unit && move ? this.from(unit.at, ({ warnings, ground }) => harmTo(unit, warnings) + ground) : 0;
    return this.harm > 0;
  }

  /** Why the pilot cannot move, if it cannot Boost either. */
  get stuck(): string | undefined {
    const move = this.boost ? undefined : this.offers.find(({ key }) => key === 'move');
    return move && priceOf(move).blocked;
  }

  /** How the pilot would get there, if it can. */
  wayTo(cell: Cell): Way | undefined {
    const key = (['move', 'boost'] as const).find((way) => this[way]?.cells.includes(cell));
    const paths = key && this[key]?.paths;
    return key && paths && { key, path: paths.to(cell), cost: paths.cost(cell) };
  }

  /** Enemies keeping a watch that the way to a cell would spring, though the cell itself may be outside it. */
  watchesOn(cell: Cell): Unit[] {
    const { fight, unit } = this;
    if (!unit) return [];
    this.lanes ??= enemiesOf(fight, unit)
      .filter((enemy) => has(enemy, WATCHING))
      .map((enemy) => ({ enemy, lane: new Set(watchedLane(fight, enemy)) }));
    const path = this.lanes.length ? (this.wayTo(cell)?.path ?? []) : [];
    const trodden = path.flatMap((at) => footprint({ at, size: unit.size }));
    return this.lanes.flatMap(({ enemy, lane }) => (trodden.some((at) => lane.has(at)) ? [enemy] : []));
  }

  /** A rifle's steady shot is taken unless declined, and costs the move. The offer to decline shows that it is on. */
  forfeitsMove(aim: Aim): boolean {
    if (!this.move || !this.offers.some(({ action }) => action.id === 'stay-mobile')) return false;
    const attacks = aim.offer.action.attacks?.(aim.offer.self, aim.order) ?? [];
    return attacks.some(({ profile }) => profile.weapon === 'rifle');
  }

  private prospectOf({ offer, order }: Aim): Prospect | undefined {
    const attacks = offer.action.attacks?.(offer.self, order) ?? [];
    return prospects(this.fight, attacks).find(({ target }) => target === order.target);
  }

  private survey(unit: Unit): Outlook {
    const { fight } = this;
    const weapons = this.offers.filter((offer) => isWeapon(offer) && !priceOf(offer).blocked);
    const aims = weapons.flatMap((offer) =>
      ordersOf(offer)
        .filter(({ option, niche }) => !option || niche === false)
        .map((order) => ({ offer, order })),
    );
    const threats = (this.declared ? [] : enemiesOf(fight, unit)).flatMap((enemy) => {
      const weapon = bestWeapon(fight, enemy, unit, () => true);
      return weapon ? [{ enemy, chance: hitChance(fight, aim(fight, weapon, unit)) }] : [];
    });
    const shot = best(aims, ({ offer, order }) => valueOfOrder(offer, order));
    return {
      shot: shot && this.prospectOf(shot),
      threats,
      warnings: fight.warnings,
      ground: groundDanger(fight, unit, unit),
    };
  }

  /** Runs `look` with the pilot standing in the cell, if it could get there. */
  from<T>(cell: Cell, look: (outlook: Outlook) => T): T {
    const { unit, fight } = this;
    if (!unit) return look({ threats: [], warnings: fight.warnings, ground: 0 });
    const way = this.wayTo(cell);
    const at = way ? cell : unit.at;
    return imagine(
      unit,
      at,
      way?.path.length ?? 0,
      () => {
        const outlook = this.outlooks.get(at) ?? this.survey(unit);
        this.outlooks.set(at, outlook);
        return look(outlook);
      },
      way?.path.at(-2),
    );
  }
}
