import { z } from 'zod';
import { oneLine } from '../../basics/text.ts';
import { STRIDE } from '../../board/cell.ts';

type Plain<T> = unknown extends T ? T : T extends object ? { -readonly [Key in keyof T]: Plain<T[Key]> } : T;

type Admitting<T, Schema extends z.ZodType> =
  Plain<T> extends z.output<Schema> ? unknown : 'The type has a value that its save schema would refuse';

/**
 * Ties a schema to its type both ways. If tsc stops here, the type has gained a field, a kind or a word:
 * add the same to the schema. Keys that a schema does not know are kept, and are not checked; tsc cannot tell
 * that an optional field has been left out.
 */
export const schemaOf =
  <T>() =>
  <Schema extends z.ZodType<Plain<T>>>(schema: Schema & Admitting<T, Schema>): Schema =>
    schema;

export const text = z.string().max(20_000);
export const texts = z.array(text).max(10_000);
export const flag = z.boolean();
export const mark = z.literal(true).optional();
export const count = z.int().min(0).max(1_000_000);
export const amount = z.number().min(-1_000_000).max(1_000_000);
export const side = z.enum(['squad', 'enemy']);
export const cell = z
  .int()
  .min(-STRIDE * STRIDE)
  .max(STRIDE * STRIDE);
export const cells = z.array(cell).max(STRIDE * STRIDE);
export const few = <T extends z.ZodType>(item: T) => z.array(item).max(1000);
export const byId = <T extends z.ZodType>(item: T) => z.record(z.string(), item);

const fraction = z.number().min(0).lt(1);
export const stream = z.object({ c: z.int().min(0), s0: fraction, s1: fraction, s2: fraction });

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function wrongness(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `should be ${KINDS[issue.expected] ?? issue.expected}`;
  const verb = typeof issue.input === 'number' ? 'be' : 'have a length of';
  if (issue.code === 'too_big') return `should ${verb} at most ${issue.maximum}`;
  if (issue.code === 'too_small') return `should ${verb} at least ${issue.minimum}`;
  return 'is not one of the values that it can have';
}

/** The first thing wrong with a value, such as `snapshot.campaign.crew[0].level should be at most 15`. */
export function faultIn(schema: z.ZodType, value: unknown, place = ''): string | undefined {
  if (z.validate(schema, value)) return undefined;
  const [issue] = schema.safeParse(value, { error: wrongness }).error?.issues ?? [];
  const steps = issue?.path.map((step) =>
    typeof step === 'number' ? `[${step}]` : `.${oneLine(String(step)).slice(0, 40)}`,
  );
  return `${`${place}${steps?.join('')}`.replace(/^\./, '')} ${issue?.message}`;
}
