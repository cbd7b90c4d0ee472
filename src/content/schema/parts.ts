import { z } from 'zod';
import { oneLine } from '../../basics/text.ts';
import { FORMULA } from '../../dice/formula.ts';

/** A file's name without its ending. Ids are stable and never shown. */
export const id = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'an id is lower-case letters and digits, joined by hyphens');

export const name = z.string().min(1).max(60).overwrite(oneLine);
export const line = z.string().min(1).max(400).overwrite(oneLine);
export const prose = z.string().min(1).max(2000).overwrite(oneLine);

export const whole = (low: number, high: number) => z.int().min(low).max(high);
export const flag = z.boolean().optional();
export const list = <T extends z.ZodType>(item: T) => z.array(item).max(200).default([]);

/** Dice, such as `2d6+1`, or a plain number. */
export const formula = z
  .union([whole(0, 999), z.string().regex(FORMULA, 'write dice like 1d6, 2d6+3 or 4')])
  .transform(String);
