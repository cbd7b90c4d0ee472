import { lookUp } from '../../basics/lists.ts';
import { Refusal } from '../../basics/refusal.ts';
import { listed, oneLine } from '../../basics/text.ts';
import type { Module } from '../rulebook.ts';
import { boosting } from './boosting.ts';
import { cockpit } from './cockpit.ts';
import { disabling } from './disabling.ts';
import { dueling } from './dueling/index.ts';
import { fumbles } from './fumbles/index.ts';
import { ground } from './ground/index.ts';
import { holds } from './holds/index.ts';
import { intents } from './intents/index.ts';
import { pushes } from './pushes/index.ts';
import { stunts } from './stunts/index.ts';
import { zones } from './zones/index.ts';

/** In the order in which they are named, and in which each builds on the parts of those before it. */
export const MODULES: Readonly<Record<string, Module>> = {
  zones,
  intents,
  fumbles,
  pushes,
  ground,
  holds,
  stunts,
  dueling,
  boosting,
  cockpit,
  disabling,
};

export const MODULE_NAMES: readonly string[] = Object.keys(MODULES);

const inOrder = (names: readonly string[]) => MODULE_NAMES.filter((name) => names.includes(name));

const COMMON = ['intents', 'pushes', 'fumbles', 'ground', 'holds', 'stunts'];

export const PRESETS: Readonly<Record<string, readonly string[]>> = {
  book: [],
  standard: inOrder([...COMMON, 'dueling']),
  gritty: inOrder([...COMMON, 'dueling', 'boosting', 'disabling', 'cockpit']),
  zones: inOrder([...COMMON, 'zones']),
};

export const PRESET_TEXTS: Readonly<Record<string, string>> = {
  book: 'The core rules alone: sides take turns, and a roll is a roll.',
  standard: 'See what the enemy means to do, buy near misses, wreck cover, wrestle and duel.',
  gritty: 'Standard, and every hit may break gear or hurt the pilot inside.',
  zones: 'A faster fight: move by zones, take a sure half hit or roll for a full one, shoot off limbs.',
};

export const DEFAULT_RULES = 'standard';

const noSuchModule = (name: string) =>
  `There is no rule module "${oneLine(name)}". The modules are: ${MODULE_NAMES.join(', ')}.`;

/** Why these modules cannot be played together, if they cannot. */
export function moduleFault(names: readonly string[]): string | undefined {
  for (const name of names) {
    const module = lookUp(MODULES, name);
    if (!module) return noSuchModule(name);
    const clashes = names.filter((other) => module.excludes?.includes(other));
    if (!clashes.length) continue;
    const friends = MODULE_NAMES.filter((other) => other !== name && !module.excludes?.includes(other));
    return `The module ${name} cannot go with ${listed(clashes, 'or')}. It can go with: ${friends.join(', ')}.`;
  }
  return undefined;
}

export function modulesNamed(names: readonly string[]): Module[] {
  const fault = moduleFault(names);
  if (fault) throw new Refusal(fault);
  return inOrder(names).flatMap((name) => MODULES[name] ?? []);
}

function presetNamed(name: string): readonly string[] {
  const preset = lookUp(PRESETS, name);
  if (preset) return preset;
  const hint = lookUp(MODULES, name) ? ` To add that module to one, write ${DEFAULT_RULES},+${name}.` : '';
  throw new Refusal(
    `There is no preset "${oneLine(name)}". The presets are: ${Object.keys(PRESETS).join(', ')}.${hint}`,
  );
}

/** Reads `standard,+disabling,-intents` into module names. Switches with no preset change the default one. */
export function parseRules(text: string): readonly string[] {
  const words = text.split(',').map((word) => word.trim().toLowerCase());
  const [first = '', ...switches] = /^[+-]/.test(words[0] ?? '') ? [DEFAULT_RULES, ...words] : words;
  const names = new Set(presetNamed(first));
  for (const word of switches.filter(Boolean)) {
    const name = word.replace(/^[+-]\s*/, '');
    if (lookUp(PRESETS, name) && !lookUp(MODULES, name))
      throw new Refusal(`Name one preset, and name it first: "${name}" comes after "${first}".`);
    if (!lookUp(MODULES, name)) throw new Refusal(noSuchModule(name));
    if (word.startsWith('-')) names.delete(name);
    else names.add(name);
  }
  const chosen = inOrder([...names]);
  const fault = moduleFault(chosen);
  if (fault) throw new Refusal(fault);
  return chosen;
}
