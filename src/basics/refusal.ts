/** Bad input, explained in words meant for the player. Any other error is a bug. */
export class Refusal extends Error {}

/** Unwraps what the caller knows to be there. */
export function must<T>(value: T | undefined | null, what = 'value'): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
