import { file, remembered } from '../basics/lists.ts';
import type { Effect, Handlers, Self } from './effect.ts';
import { SCOPES } from './effect.ts';
import type { Fight } from './fight.ts';
import { COMMON_HOOKS, type HookName } from './hooks.ts';
import type { Rule } from './rules.ts';
import { isActive, type Unit } from './unit.ts';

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

/** Everything that is listening in one battle. */
export interface Listeners {
  readonly sources: readonly Source[];
  readonly effects: ReadonlyMap<HookName, Listener[]>;
  readonly rules: ReadonlyMap<HookName, Handler<Fight>[]>;
}

const entriesOf = <Owner>(handlers: Handlers<Owner> = {}) =>
  Object.entries(handlers) as [HookName, Handler<Owner>][];

const flattened = new WeakMap<Effect, { hook: HookName; scope: Scope; handler: Handler<Self> }[]>();

export function handlersOf(effect: Effect) {
  let list = flattened.get(effect);
  if (!list) {
    list = SCOPES.flatMap((scope) =>
      entriesOf(effect[scope]).map(([hook, handler]) => ({
        hook,
        scope: COMMON_HOOKS.includes(hook) ? 'any' : scope,
        handler,
      })),
    );
    flattened.set(effect, list);
  }
  return list;
}

/** The mark, if any, that stops the unit's systems from making heat. */
export const coldMark = ({ rules }: Fight, unit: Unit) =>
  unit.statuses.map(({ id }) => rules.marks.get(id)).find((mark) => mark?.cold);

/** Kept, because a string that has just been joined is slow to look up. */
const keysFor = (kind: string) => remembered((id: string) => `${kind}:${id}`);
const KEYS = { weapon: keysFor('weapon'), system: keysFor('system') };

/** From general to specific, so that the specific has the last word: frames, skills, gear, statuses, markers. */
function sourcesOf(fight: Fight): Source[] {
  const { rules, battle } = fight;
  const sources: Source[] = [];
  const add = (unit: Unit, key: string, gear?: Self['gear']) => {
    const ability = rules.abilities.get(key);
    if (!ability) return;
    for (const effect of ability.effects)
      if (!(effect.heats && gear?.kind === 'system' && coldMark(fight, unit)))
        sources.push({ effect, self: { fight, unit, key, name: ability.name, gear } });
  };
  for (const unit of battle.units) for (const key of unit.abilities) add(unit, key);
  for (const unit of battle.units) for (const key of unit.skills) add(unit, key);
  for (const unit of battle.units)
    for (const gear of unit.gear) if (gear.kind !== 'core') add(unit, KEYS[gear.kind](gear.id), gear);
  for (const unit of battle.units)
    for (const [index, { id }] of unit.statuses.entries()) {
      const effect = unit.statuses.findIndex((status) => status.id === id) === index && rules.marks.get(id);
      if (effect) sources.push({ effect, self: { fight, unit, key: `mark:${id}`, name: effect.name } });
    }
  for (const marker of battle.markers) {
    const effect = rules.markers.get(marker.kind);
    const unit = fight.find(marker.owner);
    if (effect && unit)
      sources.push({
        effect,
        self: { fight, unit, key: `marker:${marker.kind}`, name: effect.name, marker },
      });
  }
  return sources;
}

const ruleHandlers = new WeakMap<readonly Rule[], Map<string, Listeners['rules']>>();

/** The modules' and the objective's handlers, which are the same all battle long. */
function rulesOf(fight: Fight): Listeners['rules'] {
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

export function gatherListeners(fight: Fight): Listeners {
  const sources = sourcesOf(fight);
  const effects = new Map<HookName, Listener[]>();
  for (const { effect, self } of sources)
    for (const { hook, scope, handler } of handlersOf(effect)) file(effects, hook, { scope, handler, self });
  return { sources, effects, rules: rulesOf(fight) };
}

export interface Parties {
  readonly unit?: Unit;
  readonly target?: Unit;
  readonly gear?: Self['gear'];
}

export function hears({ scope, self }: Listener, event: Parties): boolean {
  if (scope === 'own' ? event.unit !== self.unit : scope === 'against' && event.target !== self.unit)
    return false;
  if (scope === 'with' && (!self.gear || event.gear !== self.gear)) return false;
  if (self.marker) return self.fight.battle.markers.includes(self.marker);
  if (self.gear && self.gear.condition !== 'working') return false;
  // A fallen unit still hears what is done to it, and a mech at rest what it does.
  return (
    isActive(self.unit) || event.target === self.unit || (event.unit === self.unit && self.fight.resting)
  );
}
