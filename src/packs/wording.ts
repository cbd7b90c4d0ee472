import type { z } from 'zod';
import { lookUp } from '../basics/lists.ts';
import { quoted } from './report.ts';
import { isTable, notOneOf } from './tidy.ts';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, like [a, b]',
  object: 'keys with values',
  record: 'keys with values',
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isTable(value)) return 'keys with values';
  return typeof value === 'string' ? quoted(value) : value === null ? 'empty' : String(value);
}

function bounded(origin: string, bound: string, figure: number | bigint): string {
  if (origin === 'string')
    return figure === 1 ? 'this must not be empty' : `this must be ${bound} ${figure} characters long`;
  return origin === 'array' ? `this list must hold ${bound} ${figure}` : `this must be ${bound} ${figure}`;
}

/** Zod's findings in a writer's words. A message that a schema gives for itself comes first. */
export const plainly: z.core.$ZodErrorMap = (issue) => {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type': {
      const wanted = lookUp(KINDS, issue.expected) ?? issue.expected;
      const hint =
        issue.expected === 'string' && typeof input === 'object' && input ? '; try it in quotes' : '';
      return input === undefined
        ? `this is missing; it takes ${wanted}`
        : `this must be ${wanted}, not ${shown(input)}${hint}`;
    }
    case 'invalid_value':
      return notOneOf(
        typeof input === 'object' ? shown(input) : String(input ?? ''),
        issue.values.map(String),
      );
    case 'too_small':
      return bounded(
        issue.origin,
        issue.exact ? 'exactly' : issue.inclusive ? 'at least' : 'more than',
        issue.minimum,
      );
    case 'too_big':
      return bounded(issue.origin, issue.exact ? 'exactly' : 'at most', issue.maximum);
    case 'invalid_union':
      return input === undefined ? 'this is missing' : `this cannot be ${shown(input)}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'unrecognized_keys':
      return `there is no key ${issue.keys.map(quoted).join(' or ')} here`;
    case 'invalid_format':
      return `${shown(input)} is not in the right form`;
    default:
      return undefined;
  }
};
