import type { Effect, Handlers, Self } from './effect.ts';
import { SCOPES } from './effect.ts';
import type { Fight } from './fight.ts';
import { COMMON_HOOKS, type HookName } from './hooks.ts';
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
  readonly effects: Partial<Record<HookName, Listener[]>>;
  readonly rules: Partial<Record<HookName, Handler<Fight>[]>>;
}

const entriesOf = <Owner>(handlers: Handlers<Owner> = {}) =>
  Object.entries(handlers) as [HookName, Handler<Owner>][];

const flattened = new WeakMap<Effect, [HookName, Scope, Handler<Self>][]>();

export function handlersOf(effect: Effect) {
  let list = flattened.get(effect);
  if (!list) {
    list = SCOPES.flatMap((scope) =>
      entriesOf(effect[scope]).map(([hook, handler]): [HookName, Scope, Handler<Self>] => [
        hook,
        COMMON_HOOKS.includes(hook) ? 'any' : scope,
        handler,
      ]),
    );
    flattened.set(effect, list);
  }
  return list;
}

/** The mark, if any, that stops the unit's systems from making heat. */
export const coldMark = ({ rules }: Fight, unit: Unit) =>
  unit.statuses.map(({ id }) => rules.marks.get(id)).find((mark) => mark?.cold);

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
    for (const gear of unit.gear) if (gear.kind !== 'core') add(unit, `${gear.kind}:${gear.id}`, gear);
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

export function gatherListeners(fight: Fight): Listeners {
  const listeners: Listeners = { sources: sourcesOf(fight), effects: {}, rules: {} };
  for (const rule of fight.commonRules)
    for (const [hook, handler] of entriesOf(rule.hooks))
      listeners.rules[hook] = [...(listeners.rules[hook] ?? []), handler];
  for (const { effect, self } of listeners.sources)
    for (const [hook, scope, handler] of handlersOf(effect)) {
      listeners.effects[hook] ??= [];
      listeners.effects[hook].push({ scope, handler, self });
    }
  return listeners;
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
