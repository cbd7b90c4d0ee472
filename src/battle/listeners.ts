import { file, perObject, remembered } from '../basics/lists.ts';
import type { Gear } from '../mech/machine.ts';
import type { Marker } from './battle.ts';
import type { Effect, Handlers, Self } from './effect.ts';
import { SCOPES } from './effect.ts';
import type { Fight } from './fight.ts';
import { COMMON_HOOKS, type HookName } from './hooks.ts';
import type { Rule } from './rules.ts';
import { isActive, statusOf, type Unit } from './unit.ts';

type Handler<Owner> = (self: Owner, event: object) => void;
type Scope = (typeof SCOPES)[number];

export interface Listener {
  readonly scope: Scope;
  readonly handler: Handler<Self>;
  readonly self: Self;
}

export interface Source {
  readonly effect: Effect;
  readonly self: Self;
}

/** Whoever hears one hook: the rules in play, and then the effects. */
export interface Audience {
  readonly rules: readonly Handler<Fight>[];
  /** Those of frames, skills and gear. */
  readonly standing: Listener[];
  /** The same, and after them those of statuses and markers. */
  effects: Listener[];
}

const entriesOf = <Owner>(handlers: Handlers<Owner> = {}) =>
  Object.entries(handlers) as [HookName, Handler<Owner>][];

export const handlersOf = perObject((effect: Effect) =>
  SCOPES.flatMap((scope) =>
    entriesOf(effect[scope]).map(([hook, handler]) => ({
      hook,
      scope: COMMON_HOOKS.includes(hook) ? 'any' : scope,
      handler,
    })),
  ),
);

/** The mark, if any, that stops the unit's systems from making heat. */
export const coldMark = ({ rules }: Fight, unit: Unit) =>
  unit.statuses.map(({ id }) => rules.marks.get(id)).find((mark) => mark?.cold);

/** Kept, because a string that has just been joined is slow to look up. */
const keysFor = (kind: string) => remembered((id: string) => `${kind}:${id}`);
const KEYS = {
  weapon: keysFor('weapon'),
  system: keysFor('system'),
  mark: keysFor('mark'),
  marker: keysFor('marker'),
};

export const selfOf = (
  fight: Fight,
  unit: Unit,
  key: string,
  name: string,
  gear?: Gear,
  marker?: Marker,
): Self => ({ fight, unit, key, name, gear, marker });

function standingSources(fight: Fight): Source[] {
  const { rules, battle } = fight;
  const sources: Source[] = [];
  const add = (unit: Unit, key: string, gear?: Gear) => {
    const ability = rules.abilities.get(key);
    if (!ability) return;
    for (const effect of ability.effects)
      if (!(effect.heats && gear?.kind === 'system' && coldMark(fight, unit)))
        sources.push({ effect, self: selfOf(fight, unit, key, ability.name, gear) });
  };
  for (const unit of battle.units) for (const key of unit.abilities) add(unit, key);
  for (const unit of battle.units) for (const key of unit.skills) add(unit, key);
  for (const unit of battle.units)
    for (const gear of unit.gear) if (gear.kind !== 'core') add(unit, KEYS[gear.kind](gear.id), gear);
  return sources;
}

function passingSources(fight: Fight): Source[] {
  const { rules, battle } = fight;
  const sources: Source[] = [];
  for (const unit of battle.units)
    for (const status of unit.statuses) {
      const effect = statusOf(unit, status.id) === status && rules.marks.get(status.id);
      if (effect) sources.push({ effect, self: selfOf(fight, unit, KEYS.mark(status.id), effect.name) });
    }
  for (const marker of battle.markers) {
    const effect = rules.markers.get(marker.kind);
    const unit = fight.find(marker.owner);
    if (effect && unit)
      sources.push({
        effect,
        self: selfOf(fight, unit, KEYS.marker(marker.kind), effect.name, undefined, marker),
      });
  }
  return sources;
}

type RuleHandlers = ReadonlyMap<HookName, readonly Handler<Fight>[]>;
const ruleHandlers = new WeakMap<readonly Rule[], Map<string, RuleHandlers>>();

/** The modules' and the objective's handlers, which are the same all battle long. */
function rulesOf(fight: Fight): RuleHandlers {
  const { modules } = fight.rules;
  const { id } = fight.battle.objective;
  const known = ruleHandlers.get(modules)?.get(id);
  if (known) return known;
  const handlers = new Map<HookName, Handler<Fight>[]>();
  for (const rule of fight.commonRules)
    for (const [hook, handler] of entriesOf(rule.hooks)) file(handlers, hook, handler);
  ruleHandlers.set(modules, new Map(ruleHandlers.get(modules)).set(id, handlers));
  return handlers;
}

/**
 * Everything that is listening in one battle. It runs from general to specific, so that the specific has
 * the last word: frames, skills, gear, statuses, markers.
 */
export class Listeners {
  sources: readonly Source[];
  readonly audiences = new Map<HookName, Audience>();
  private readonly standing: readonly Source[];
  private joined: Audience[] = [];

  constructor(private readonly fight: Fight) {
    this.standing = standingSources(fight);
    this.sources = this.standing;
    for (const [hook, rules] of rulesOf(fight)) this.audienceOf(hook, rules);
    for (const { effect, self } of this.standing)
      for (const { hook, scope, handler } of handlersOf(effect))
        this.audienceOf(hook).standing.push({ scope, handler, self });
  }

  private audienceOf(hook: HookName, rules: Audience['rules'] = []): Audience {
    let audience = this.audiences.get(hook);
    if (!audience) {
      const standing: Listener[] = [];
      audience = { rules, standing, effects: standing };
      this.audiences.set(hook, audience);
    }
    return audience;
  }

  /** Statuses and markers come and go far more often than units. A list being heard now is left as it is. */
  gatherPassing(): void {
    for (const audience of this.joined) audience.effects = audience.standing;
    const passing = passingSources(this.fight);
    this.sources = this.standing.concat(passing);
    this.joined = [];
    for (const { effect, self } of passing)
      for (const { hook, scope, handler } of handlersOf(effect)) {
        const audience = this.audienceOf(hook);
        if (audience.effects === audience.standing) {
          audience.effects = audience.standing.slice();
          this.joined.push(audience);
        }
        audience.effects.push({ scope, handler, self });
      }
  }

  /** Whether anything might hear the hook. */
  has(hook: HookName): boolean {
    const audience = this.audiences.get(hook);
    return !!audience && audience.rules.length + audience.effects.length > 0;
  }
}

export interface Parties {
  readonly unit?: Unit;
  readonly target?: Unit;
  readonly gear?: Gear;
}

export function hears({ scope, self }: Listener, unit?: Unit, target?: Unit, gear?: Gear): boolean {
  if (scope === 'own' ? unit !== self.unit : scope === 'against' && target !== self.unit) return false;
  if (scope === 'with' && (!self.gear || gear !== self.gear)) return false;
  if (self.marker) return self.fight.battle.markers.includes(self.marker);
  if (self.gear && self.gear.condition !== 'working') return false;
  // A fallen unit still hears what is done to it, and a mech at rest what it does.
  return isActive(self.unit) || target === self.unit || (unit === self.unit && self.fight.resting);
}
