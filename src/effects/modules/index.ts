import { lookUp } from '../../basics/lists.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Module } from '../rulebook.ts';

export const MODULES: Readonly<Record<string, Module>> = {};

export const PRESETS: Readonly<Record<string, readonly string[]>> = { book: [] };
export const DEFAULT_RULES = 'book';

export function modulesNamed(names: readonly string[]): Module[] {
  return names.map((name) => {
    const module = lookUp(MODULES, name);
    if (!module) throw new Refusal(`This version has no rule module "${name}".`);
    return module;
  });
}

/** Reads a choice of rules, such as `book`, into the names of its modules. */
export function parseRules(text: string): readonly string[] {
  const preset = lookUp(PRESETS, text.trim().toLowerCase());
  if (!preset)
    throw new Refusal(`There is no preset "${text}". The presets are: ${Object.keys(PRESETS).join(', ')}.`);
  return preset;
}
