import { gather } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';
import type { Dice, Stream } from '../dice/dice.ts';
import type { Question, Table } from '../dice/table.ts';
import type { Pilot } from '../pilot/pilot.ts';
import type { Battle } from './battle.ts';
import type { Action, Offer } from './effect.ts';
import type { BattleEvent } from './events.ts';
import type { HookName, Shapes, Triggers } from './hooks.ts';
import { hears, type Listener, Listeners, type Parties } from './listeners.ts';
import type { Rule, Rules, Warning } from './rules.ts';
import { has, type Unit } from './unit.ts';

/** A battle in play: its state, its rules, and the table at which things happen. */
export class Fight {
  /** Counts events and questions, so that a rule can tell whether anything came between two moments. */
  ticks = 0;
  /** The unit whose last step could still be undone: nothing has been rolled, asked, or done to another. */
  quiet?: Unit;
  /** Each unit's basic actions, which never change. */
  readonly basics = new Map<Unit, readonly Offer[]>();
  private cached?: Listeners;
  private stale = true;
  private readonly running: Listener[] = [];

  constructor(
    readonly battle: Battle,
    readonly rules: Rules,
    public table: Table<BattleEvent>,
    public pilots: readonly Pilot[],
  ) {}

  get board() {
    return this.battle.board;
  }

  /** Between battles the squad's mechs wait in a battle that never starts. */
  get resting() {
    return this.battle.round === 0;
  }

  get dice(): Dice {
    this.quiet = undefined;
    return this.table.dice(this.battle.dice);
  }

  /** The table as rules outside the battle need it. */
  get asTable(): Table<BattleEvent> {
    return {
      emit: (event) => this.emit(event),
      ask: (question) => this.ask(question),
      dice: (stream: Stream) => this.table.dice(stream),
    };
  }

  get commonRules(): Rule[] {
    return [...this.rules.modules, this.rules.objectives[this.battle.objective.id] ?? {}];
  }

  get commonActions(): Action[] {
    return gather(this.commonRules, (rule) => rule.actions ?? []);
  }

  /** What the enemy is known to be about to do, as things now stand. */
  get warnings(): Warning[] {
    return gather(this.commonRules, (rule) => rule.warnings?.(this) ?? []);
  }

  get listeners(): Listeners {
    this.cached ??= new Listeners(this);
    if (this.stale) this.cached.gatherPassing();
    this.stale = false;
    return this.cached;
  }

  /** To be called when a unit comes, goes or changes; or, with `passing`, only a status or a marker. */
  relisten(what: 'all' | 'passing' = 'all'): void {
    if (what === 'all') this.cached = undefined;
    this.stale = true;
  }

  find(id: string | undefined): Unit | undefined {
    for (const unit of this.battle.units) if (unit.id === id) return unit;
    return undefined;
  }

  unit(id: string): Unit {
    return must(this.find(id), `unit ${id}`);
  }

  /** The unit whose turn it is. */
  get acting(): Unit | undefined {
    return this.find(this.battle.turn?.unit);
  }

  pilotOf(unit: Unit): Pilot | undefined {
    return this.pilots.find((pilot) => pilot.id === unit.pilot);
  }

  /** What a hidden unit does is seen by its own side alone. */
  emit(event: BattleEvent): void {
    const unit = 'unit' in event ? this.find(event.unit) : undefined;
    if (unit && has(unit, 'hidden')) event.only ??= unit.side;
    if (unit !== this.quiet) this.quiet = undefined;
    this.ticks++;
    this.table.emit(event);
  }

  ask(question: Question): string {
    this.quiet = undefined;
    this.ticks++;
    return this.table.ask(question);
  }

  private tellRules(hook: HookName, event: object): readonly Listener[] | undefined {
    const audience = this.listeners.audiences.get(hook);
    if (!audience) return undefined;
    const { rules, effects } = audience;
    for (const handler of rules) handler(this, event);
    return effects.length ? effects : undefined;
  }

  /** Lets every effect have its say in a calculation. */
  shape<Hook extends keyof Shapes>(hook: Hook, event: Shapes[Hook]): Shapes[Hook] {
    const listeners = this.tellRules(hook, event);
    if (!listeners) return event;
    const { unit, target, gear } = event as Parties;
    for (const listener of listeners)
      if (hears(listener, unit, target, gear)) listener.handler(listener.self, event);
    return event;
  }

  /** Tells every effect that something is happening. None is triggered by its own result. */
  fire<Hook extends keyof Triggers>(hook: Hook, event: Triggers[Hook]): Triggers[Hook] {
    const listeners = this.tellRules(hook, event);
    if (!listeners) return event;
    const { unit, target, gear } = event as Parties;
    for (const listener of listeners) {
      if (!hears(listener, unit, target, gear)) continue;
      const { handler, self } = listener;
      if (this.running.some((other) => other.handler === handler && other.self.unit === self.unit)) continue;
      this.running.push(listener);
      try {
        handler(self, event);
      } finally {
        this.running.pop();
      }
    }
    return event;
  }
}
