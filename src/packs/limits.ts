/** What one pack may hold. They keep a save small, and every command quick. */
export const LIMITS = {
  files: 3000,
  fileKb: 64,
  packKb: 4096,
  /** Folders within folders, and names of any kind met on the way. */
  folders: 6,
  names: 20_000,
  /** In one file: lists and keys within each other, YAML aliases, and values once those are expanded. */
  nesting: 12,
  aliases: 50,
  values: 5000,
  /** On one weapon, system, trait or the like. */
  effects: 8,
  /** Weapons, or systems, that one kit, class or ability brings. */
  gear: 8,
  /** The most that any dice may come to. */
  roll: 60,
  /** Bots weigh a blast at every cell that it could be aimed at. */
  blast: 5,
} as const;

export const TOO_DEEP = `it is nested more than ${LIMITS.nesting} deep`;
export const TOO_MANY_VALUES = `it holds more than ${LIMITS.values} values`;

/** Why this is too much for one entry, if it is. It gives up at the limit, however much more there is. */
export function bulkFault(entry: unknown): string | undefined {
  let [level, count] = [[entry], 0];
  for (let depth = 0; level.length; depth++) {
    if (depth > LIMITS.nesting) return TOO_DEEP;
    level = level.flatMap((value) => (typeof value === 'object' && value ? Object.values(value) : []));
    count += level.length;
    if (count > LIMITS.values) return TOO_MANY_VALUES;
  }
  return undefined;
}
