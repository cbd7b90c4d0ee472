import { cycled } from '../../basics/lists.ts';
import { Refusal } from '../../basics/refusal.ts';
import { capital, plural } from '../../basics/text.ts';
import type { Offer } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { nameOf } from '../../battle/orders.ts';
import { priceOf } from '../../battle/price.ts';
import { enemiesOf, occupant } from '../../battle/roster.ts';
import type { Unit } from '../../battle/unit.ts';
import { terrainAt } from '../../board/board.ts';
import { type Cell, cellName, distance, spot } from '../../board/cell.ts';
import { labelOf } from '../../words/narrate.ts';
import { type Binding, on } from '../screen.ts';
import type { Host } from '../screens/host.ts';
import { Reader } from '../screens/reader.tsx';
import { ActionMenu, faultOf } from './action-menu.ts';
import { Aiming } from './aiming.ts';
import type { Camera } from './camera.ts';
import { warningRows } from './intents.ts';
import { aimBindings, pointing } from './pointing.ts';
import { firingCell, nearestTo, safestCell, towardsGoal } from './seeking.ts';
import { isWeapon, Situation } from './situation.ts';
import { topicsOf } from './topics.ts';

/** The player's hands in a battle: a cursor, and whatever is being aimed or picked. It holds no rule. */
export class BattleControls {
  situation: Situation;
  cursor: Cell = 0;
  aiming?: Aiming;
  menu?: ActionMenu;
  showThreats = false;
  /** The player has asked to end the turn with actions left, and must ask again. */
  confirming = false;
  private picked?: string;
  private round?: number;
  private passing?: { readonly over: Cell; readonly from: Cell };

  constructor(
    private readonly host: Host,
    private readonly camera: Camera,
  ) {
    this.situation = this.refresh();
  }

  get fight(): Fight {
    return this.host.gm.fight;
  }

  /** Nothing has been pointed at, aimed or opened. */
  get idle(): boolean {
    return !this.aiming && !this.menu && this.cursor === this.situation.unit?.at;
  }

  /** Where the pilot is imagined going. It stays put while the cursor crosses a wall, or the map would flash. */
  get planned(): Cell {
    return this.passing?.over === this.cursor ? this.passing.from : this.cursor;
  }

  private look(cell: Cell): void {
    const { fight, situation } = this;
    const barred =
      !terrainAt(fight.board, cell).cost && !situation.wayTo(cell) && !occupant(fight, spot(cell));
    this.passing = barred ? { over: cell, from: this.planned } : undefined;
    this.cursor = cell;
    this.confirming = false;
  }

  /** Those who could go next, between turns: the player's own before any that the AI plays. */
  private get ready(): Unit[] {
    const handed = ({ pilot = '' }: Unit) => Number(this.host.handedOver.has(pilot));
    return this.situation.steps
      .flatMap(({ kind, unit }) => (kind === 'activate' && unit ? [unit] : []))
      .sort((a, b) => handed(a) - handed(b));
  }

  refresh(): Situation {
    const { acting, battle } = this.fight;
    // A round starts with the first pilot, not with whoever ended the last.
    if (battle.round !== this.round) [this.round, this.picked] = [battle.round, undefined];
    this.situation = new Situation(this.fight, acting?.side === 'squad' ? acting : undefined);
    const next = acting ? undefined : (this.ready.find(({ id }) => id === this.picked) ?? this.ready[0]);
    if (next) this.situation = new Situation(this.fight, next);
    Object.assign(this, {
      aiming: undefined,
      menu: undefined,
      confirming: false,
      passing: undefined,
      picked: this.situation.unit?.id,
    });
    this.cursor = this.situation.unit?.at ?? this.cursor;
    return this.situation;
  }

  private can(id: string) {
    return this.situation.steps.some((step) => step.id === id);
  }

  /** Between turns, any order first starts the turn of the pilot picked out. */
  private asActor(order: () => void): void {
    const { unit } = this.situation;
    if (!unit) return;
    if (!this.fight.acting) {
      const { cursor } = this;
      this.host.give({ id: `activate@${unit.id}` }, true);
      if (this.fight.battle.turn?.unit !== unit.id || this.host.asking) return;
      this.cursor = cursor;
    }
    order();
  }

  private pick(unit: Unit | undefined): void {
    this.picked = unit?.id;
    this.refresh();
  }

  /** A turn in which nothing has been done yet can be handed to somebody else. */
  private get canSwitch(): boolean {
    const { undo } = this.fight.battle;
    return undo.length === 1 && !undo[0]?.turn;
  }

  /** Looking at the actions binds nobody to take the turn. */
  private backOut(): void {
    const { cursor } = this;
    if (this.canSwitch) this.host.give({ id: 'undo' }, true);
    Object.assign(this, { aiming: undefined, menu: undefined, cursor });
  }

  private tab(step: number): void {
    const { unit } = this.situation;
    if (this.canSwitch) this.host.give({ id: 'undo' }, true);
    const { ready } = this;
    const picked = ready.find(({ id }) => id === unit?.id);
    if (this.fight.acting) this.examine(step);
    else this.pick(cycled(ready, picked, step));
  }

  /** Goes round the enemies, the nearest first and mere objects last, and starts nobody's turn. */
  private examine(step = 1): void {
    const { unit } = this.situation;
    if (!unit) return;
    const inert = ({ kind }: Unit) => Number(kind === 'object');
    const enemies = enemiesOf(this.fight, unit).toSorted(
      (a, b) => inert(a) - inert(b) || distance(unit, a) - distance(unit, b),
    );
    const from = enemies.find((enemy) => enemy === this.underCursor) ?? unit;
    this.look(cycled([unit, ...enemies], from, step).at);
  }

  private jump(seek: typeof safestCell, lack: string): void {
    const next = seek(this.situation, this.cursor);
    if (next === undefined)
      throw new Refusal(`${capital(this.situation.stuck ?? `no cell in reach is ${lack}`)}.`);
    this.look(next);
  }

  get underCursor(): Unit | undefined {
    return occupant(this.fight, spot(this.cursor));
  }

  /** With `only`, it is that enemy or none, so that a second Enter never fires on another. */
  private attack(only?: Unit): void {
    const { offers, freeShot } = this.situation;
    const weapons = offers.filter(isWeapon);
    const usable = weapons.filter((offer) => !priceOf(offer).blocked);
    const tried = [usable, ...(freeShot ? [[freeShot]] : [])].map(
      (some) => new Aiming(some, this.underCursor),
    );
    this.aiming = tried.find(({ aim }) => aim && (!only || aim.order.target === only));
    if (this.aiming) return;
    this.backOut();
    if (only && tried.some(({ aim }) => aim))
      throw new Refusal(`No ready weapon can aim at ${labelOf(only)}. Press a for the best shot.`);
    if (usable.length) this.offerShot();
    const armed = usable.some(({ key }) => key !== 'unarmed');
    const [first] = weapons;
    throw new Refusal(
      armed || !first
        ? 'No shot from any cell in reach. g heads for the objective; Space has more.'
        : `${capital(faultOf(first) ?? '')}.`,
    );
  }

  /** With no shot from here, points at a cell that has one: the one under the cursor, if it does. */
  private offerShot(): void {
    const { situation, cursor } = this;
    const chosen = situation.from(cursor, ({ shot }) => shot) !== undefined;
    const cell = chosen ? cursor : firingCell(situation);
    if (cell === undefined) return;
    this.look(cell);
    throw new Refusal('No shot from where you stand. There is one from here: Enter, then a.');
  }

  private use(offer: Offer): void {
    const fault = faultOf(offer);
    if (fault) throw new Refusal(`${nameOf(offer)}: ${fault}.`);
    const aiming = new Aiming([offer], this.underCursor);
    // What has no target and only one way to be done needs no aiming, unless there is no way back from it.
    if (
      !offer.action.target &&
      aiming.aims.length === 1 &&
      !['overload', 'self-destruct'].includes(offer.key)
    )
      this.host.give({ id: aiming.command ?? '' });
    else Object.assign(this, { aiming, menu: undefined });
  }

  private useKey(key: string): void {
    const offer = this.situation.offers.find((one) => one.key === key);
    if (offer) this.use(offer);
  }

  private openMenu(): void {
    this.menu = new ActionMenu(this.situation.offers);
  }

  /** What Enter does where the cursor is. */
  private enterBinding(): Binding {
    const { unit, errand } = this.situation;
    const there = this.underCursor;
    const way = this.situation.wayTo(this.cursor);
    const go = () =>
      this.host.give({ id: `${this.situation.wayTo(this.cursor)?.key ?? 'move'}@${cellName(this.cursor)}` });
    const interaction = this.situation.interactions.get(this.cursor);
    if (interaction)
      return on('enter', nameOf(interaction).toLowerCase(), () =>
        this.asActor(() => this.host.give({ id: `${interaction.key}@${cellName(this.cursor)}` })),
      );
    if (way) return on('enter', this.fight.rules.parts.reach ? 'move' : way.key, () => this.asActor(go));
    if (errand && there && this.fight.battle.objective.units.includes(there.id))
      return on('enter', 'use', () => this.asActor(() => this.useKey(errand.key)));
    if (there?.side === 'enemy') return on('enter', 'aim', () => this.asActor(() => this.attack(there)));
    if (there && there !== unit && this.ready.includes(there))
      return on('enter', 'pick', () => this.pick(there));
    if (there === unit && this.fight.battle.turn?.actions === 0)
      return on('enter', 'end turn', () => this.endTurn());
    if (there === unit) return on('enter', undefined, () => this.asActor(() => this.openMenu()));
    return on('enter', undefined, () => {
      const nearest = nearestTo(this.situation, this.cursor);
      if (nearest !== undefined) {
        this.look(nearest);
        throw new Refusal('That is out of reach. This is the nearest cell; Enter again goes there.');
      }
      throw new Refusal(`${capital(this.situation.stuck ?? 'that is out of reach')}.`);
    });
  }

  private endTurn(): void {
    const left = this.fight.battle.turn?.actions ?? 0;
    const { unit, errand, freeShot } = this.situation;
    const unspent = errand
      ? `can still ${nameOf(errand)} (g)`
      : left
        ? `has ${plural(left, 'action')} left`
        : freeShot && `can still use ${nameOf(freeShot)} for free (a)`;
    if (!unspent || this.confirming) this.host.give({ id: 'end' });
    else {
      this.confirming = true;
      this.host.app.message = `${unit?.name} ${unspent}. Press e again to end the turn.`;
    }
  }

  bindings(): Binding[] {
    const { aiming, menu, situation, host } = this;
    const map = { board: this.fight.board, camera: this.camera };
    if (aiming)
      return aimBindings(
        aiming,
        map,
        (id) => host.give({ id }),
        () => this.backOut(),
      );
    if (menu)
      return [
        ...menu.bindings('use', ({ offer }) => this.use(offer)),
        on(['esc', ' ', 'backspace'], 'back', () => this.backOut()),
      ];
    const { unit, errand } = situation;
    const between = !this.fight.acting;
    const wait = situation.steps.find(({ kind }) => kind === 'wait');
    const enter = this.enterBinding();
    // One of these two always heads the footer, so that the rest stays still as the cursor moves.
    const steering = this.cursor === situation.unit?.at || !enter.hint;
    return [
      ...pointing({
        ...map,
        at: this.cursor,
        hint: steering ? 'move' : undefined,
        go: (cell) => this.look(cell),
        enter,
      }),
      ...(errand ? [on('g', 'use', () => this.asActor(() => this.useKey(errand.key)))] : []),
      on(['a', 'f'], situation.unit && 'attack', () => this.asActor(() => this.attack())),
      on([' ', 'm'], situation.unit && 'actions', () => this.asActor(() => this.openMenu())),
      ...situation.offers.flatMap(({ key, action: { shortcut } }) =>
        shortcut ? [on(shortcut, undefined, () => this.asActor(() => this.useKey(key)))] : [],
      ),
      on('e', between ? undefined : 'end', () => this.asActor(() => this.endTurn())),
      ...(wait ? [on('w', 'wait', () => host.give({ id: wait.id }))] : []),
      ...(this.can('undo') && !this.canSwitch
        ? [on(['z', 'backspace'], 'undo', () => host.give({ id: 'undo' }, true))]
        : []),
      on('tab', (between || this.canSwitch) && this.ready.length !== 1 ? 'pilot' : undefined, () =>
        this.tab(1),
      ),
      on('shift-tab', undefined, () => this.tab(-1)),
      ...(unit && this.cursor !== unit.at ? [on('esc', undefined, () => this.look(unit.at))] : []),
      ...(situation.declared
        ? [
            on('i', undefined, () =>
              host.app.open(
                new Reader(host.app, 'Enemy intents, in order', (width) =>
                  warningRows(this.fight.warnings, Math.min(width, 50)),
                ),
              ),
            ),
          ]
        : []),
      on('d', situation.endangered ? 'dodge' : undefined, () => this.jump(safestCell, 'safer than this')),
      on('t', 'threats', () => Object.assign(this, { showThreats: !this.showThreats })),
      on('x', 'enemies', () => this.examine()),
      ...(errand ? [] : [on('g', 'objective', () => this.jump(towardsGoal, 'nearer to the objective'))]),
    ];
  }

  /** What `?` should explain. */
  topics(): string[] {
    return topicsOf(this, (unit) => this.host.conditionsOf(unit.id));
  }
}
