import { perObject } from '../basics/lists.ts';
import type { Effect, Mark, MarkerKind } from '../battle/effect.ts';
import { CORE_PARTS } from '../battle/parts.ts';
import type { Ability, Gloss, Parts, Rule, Rules } from '../battle/rules.ts';
import { type Content, entries } from '../content/content.ts';
import type { DataEffect } from '../content/schema/effects.ts';
import type { Catalogue } from './catalogue.ts';
import { droneAttacks } from './common/drones.ts';
import { smoke } from './common/smoke.ts';
import { compileEffect } from './data.ts';
import { ENEMY_EFFECTS } from './enemies/index.ts';
import { GMS_EFFECTS } from './gms/index.ts';
import { HA_EFFECTS } from './ha/index.ts';
import { HORUS_EFFECTS } from './horus/index.ts';
import { IPSN_EFFECTS } from './ipsn/index.ts';
import { strain } from './modules/shared/strain.ts';
import { fieldRules } from './objectives/field.ts';
import { OBJECTIVE_RULES } from './objectives/index.ts';
import { SKILL_EFFECTS } from './skills/index.ts';
import { SSC_EFFECTS } from './ssc/index.ts';

export const CATALOGUE: Catalogue = {
  ...SKILL_EFFECTS,
  ...GMS_EFFECTS,
  ...IPSN_EFFECTS,
  ...SSC_EFFECTS,
  ...HORUS_EFFECTS,
  ...HA_EFFECTS,
  ...ENEMY_EFFECTS,
};

interface Ruled {
  readonly name: string;
  readonly text: string;
  readonly effects: readonly DataEffect[];
}

/** Every piece of content that can have rules of its own, under its key. */
export function ruledContent(content: Content): [key: string, piece: Ruled][] {
  const keyed = (prefix: string, pieces: readonly (Ruled & { id: string })[]) =>
    pieces.map((piece): [string, Ruled] => [`${prefix}:${piece.id}`, piece]);
  const onceAMission = (effect: DataEffect): DataEffect =>
    effect.on === 'use' ? { ...effect, limit: 'mission' } : effect;
  const frames = entries(content, 'frames');
  return [
    ...keyed('weapon', entries(content, 'weapons')),
    ...keyed('system', entries(content, 'systems')),
    ...keyed('core', entries(content, 'cores')),
    ...keyed('template', entries(content, 'templates')),
    ...keyed(
      'trait',
      frames.map(({ id, trait }) => ({ id, ...trait })),
    ),
    ...keyed(
      'power',
      frames.map(({ id, power }) => ({ id, ...power, effects: power.effects.map(onceAMission) })),
    ),
    ...keyed(
      'class',
      entries(content, 'enemies').flatMap(({ id, trick }) => (trick ? [{ id, ...trick }] : [])),
    ),
    ...keyed(
      'skill',
      entries(content, 'skills').flatMap(({ id, ranks }) =>
        ranks.map((rank, index) => ({ id: `${id}.${index + 1}`, ...rank })),
      ),
    ),
  ];
}

function abilityOf(key: string, { name, text, effects }: Ruled, code: Effect | undefined): Ability {
  const actionId = (index: number) => `${key.replace(/[:.]/g, '-')}${index ? `-${index + 1}` : ''}`;
  const compiled = effects.map((data, index) =>
    compileEffect(data, actionId(index), key.startsWith('weapon:')),
  );
  return { name, text, effects: code ? [...compiled, code] : compiled };
}

/** An optional set of rules. It may add hooks and actions, and replace parts of the core. */
export interface Module extends Rule, Pick<Effect, 'marks' | 'markers'> {
  /** One line for the new-game screen. */
  readonly text: string;
  /** The modules that it cannot be played with. */
  readonly excludes?: readonly string[];
  readonly parts?: (core: Parts) => Partial<Parts>;
}

export function* withinEffects(effects: Iterable<Effect>): Generator<Effect> {
  for (const effect of effects) {
    yield effect;
    yield* withinEffects([...Object.values(effect.marks ?? {}), ...Object.values(effect.markers ?? {})]);
  }
}

export function createRules(content: Content, modules: readonly Module[] = [], catalogue = CATALOGUE): Rules {
  const abilities = new Map(
    ruledContent(content).map(([key, piece]) => [key, abilityOf(key, piece, catalogue[key])]),
  );
  const effects = [...withinEffects([smoke, fieldRules, strain, ...modules, ...Object.values(catalogue)])];
  let parts = CORE_PARTS;
  for (const module of modules) parts = { ...parts, ...module.parts?.(parts) };
  return {
    content,
    abilities,
    marks: new Map<string, Mark>(effects.flatMap((effect) => Object.entries(effect.marks ?? {}))),
    markers: new Map<string, MarkerKind>(effects.flatMap((effect) => Object.entries(effect.markers ?? {}))),
    objectives: OBJECTIVE_RULES,
    modules: [droneAttacks, fieldRules, ...modules],
    parts,
    suit: 'hard-suit',
  };
}

/** What the modules in play add to the reference and the hangar. */
export const glossesOf = perObject((rules: Rules): readonly Gloss[] =>
  rules.modules.flatMap((rule) => rule.glosses?.(rules.content) ?? []),
);
