/** Whether two values mean the same as JSON: the order of keys is nothing, and nor is a key left undefined. */
export function same(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false;
  if (Array.isArray(first) || Array.isArray(second))
    return (
      Array.isArray(first) &&
      Array.isArray(second) &&
      first.length === second.length &&
      first.every((item, index) => same(item, second[index]))
    );
  const [one, other] = [first, second] as [Record<string, unknown>, Record<string, unknown>];
  let keys = 0;
  for (const key in one) {
    const part = one[key];
    if (part === undefined) continue;
    const counterpart = other[key];
    if (part !== counterpart && !same(part, counterpart)) return false;
    keys++;
  }
  for (const key in other) if (other[key] !== undefined) keys--;
  return keys === 0;
}
