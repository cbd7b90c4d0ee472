import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { lookUp } from '../basics/lists.ts';
import { oneLine, printable } from '../basics/text.ts';
import { suggestion } from '../content/checks/suggest.ts';
import { formula, id } from '../content/schema/parts.ts';
import { asId, loosely, spelling } from './names.ts';
import { type Path, quoted } from './report.ts';

export type Complain = (path: Path, message: string) => void;
type Schema = z.core.$ZodType;

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const TRUTHS: Readonly<Record<string, boolean>> = { true: true, yes: true, false: false, no: false };

/** The schema that the value first meets, under any defaults and pipes. */
function bare(schema: Schema): Schema {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return bare(schema.unwrap());
  return schema instanceof z.ZodPipe && schema !== formula ? bare(schema.in) : schema;
}

function wordsOf(schema: Schema): unknown[] {
  if (schema instanceof z.ZodEnum) return schema.options;
  if (schema instanceof z.ZodLiteral) return [...schema.values];
  return schema instanceof z.ZodBoolean ? [true, false] : [];
}

function tidyWord(schema: Schema, value: string): unknown {
  if (schema === id) return asId(value);
  if (schema === formula)
    return oneLine(value)
      .toLowerCase()
      .replace(/ ?\+ ?/g, '+');
  // Only text that is not empty keeps its spaces: a portrait is drawn with them.
  if (schema instanceof z.ZodString) {
    const text = printable(stripVTControlCharacters(value));
    return text.trim() && text;
  }
  if (schema instanceof z.ZodNumber) return /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  const meant = lookUp(TRUTHS, loosely(value));
  return wordsOf(schema).find((word) => word === meant || loosely(String(word)) === loosely(value)) ?? value;
}

/** The one of several shapes that a table's own keyword, such as an effect's `on`, picks out. */
function shapeFor(
  { def, options }: z.ZodDiscriminatedUnion,
  table: Record<string, unknown>,
  path: Path,
  complain: Complain,
) {
  const { discriminator } = def;
  const keywords = (option: Schema) =>
    option instanceof z.ZodObject ? wordsOf(option.shape[discriminator]).map(String) : [];
  const given = table[spelling(discriminator, Object.keys(table)) ?? discriminator];
  const word = typeof given === 'string' ? given : '';
  const shape = options.find((option) => spelling(word, keywords(option)));
  if (!shape) complain([...path, discriminator], notOneOf(word, options.flatMap(keywords)));
  return shape;
}

export function notOneOf(word: string, known: readonly string[]): string {
  const choices = `it may be ${known.join(', ')}`;
  return word
    ? `${quoted(word)} is not known here${suggestion(word, known, choices)}`
    : `this is missing; ${choices}`;
}

function tidyTable(schema: z.ZodObject | z.ZodRecord, table: object, path: Path, complain: Complain) {
  const known = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const tidied = new Map<string, unknown>();
  for (const [written, value] of Object.entries(table)) {
    const at = [...path, written];
    const key =
      schema instanceof z.ZodObject
        ? spelling(written, known)
        : String(tidyWord(bare(schema.keyType), written));
    if (key === undefined)
      complain(
        at,
        `there is no such key${suggestion(written, known, `the keys here are ${known.join(', ')}`)}`,
      );
    else if (tidied.has(key)) complain(at, `${quoted(key)} is given twice, spelt two ways`);
    // A key with nothing after it is as good as left out.
    else if (schema instanceof z.ZodObject && value === null) continue;
    else
      tidied.set(
        key,
        tidy(schema instanceof z.ZodObject ? schema.shape[key] : schema.valueType, value, at, complain),
      );
  }
  return Object.fromEntries(tidied);
}

/**
 * Respells keys, ids and keywords as the schema has them, so that letter case and quotes do not matter.
 * Whatever else is wrong is left for the schema to find.
 */
export function tidy(wrapped: Schema, value: unknown, path: Path, complain: Complain): unknown {
  const schema = bare(wrapped);
  if (typeof value === 'string') return tidyWord(schema, value);
  if (typeof value === 'number' && schema instanceof z.ZodString) return String(value);
  if (Array.isArray(value) && schema instanceof z.ZodArray)
    return value.map((item, index) => tidy(schema.element, item, [...path, index], complain));
  if (!isTable(value)) return value;
  const shape = schema instanceof z.ZodDiscriminatedUnion ? shapeFor(schema, value, path, complain) : schema;
  return shape instanceof z.ZodObject || shape instanceof z.ZodRecord
    ? tidyTable(shape, value, path, complain)
    : value;
}
