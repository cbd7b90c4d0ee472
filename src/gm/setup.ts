import type { Content } from '../content/content.ts';
import type { Build } from '../mech/build.ts';

/** Missions in a campaign, and the size of each front's clock. */
export const LENGTHS = {
  short: { missions: 5, clock: 5 },
  standard: { missions: 10, clock: 6 },
  long: { missions: 16, clock: 8 },
} as const;

/** What each multiplies the enemy's budget by. None touches the dice. */
export const DIFFICULTIES = { story: 0.65, standard: 1, veteran: 1.72 } as const;

export const MODES = ['campaign', 'mission', 'skirmish'] as const;

/** Where a job stood on a campaign's board. With the seed, it is enough to post that job again. */
export interface Posting {
  /** How many missions came before it. */
  readonly number: number;
  readonly front: number;
  /** Left out for the finale. */
  readonly contract?: string;
  /** Among the conflict's places. */
  readonly place: number;
  /** Its front was one step from lost. */
  readonly lastDitch?: boolean;
}

/** A pilot made elsewhere, already in this game's terms. Whatever is blank is asked for. */
export interface Arrival {
  readonly name: string;
  readonly callsign: string;
  readonly story: string;
  readonly background: string;
  readonly build: Build;
  /** What had no counterpart or had to change, in short lines for the player. */
  readonly changes: readonly string[];
}

/** Everything that a game starts from. The same setup and commands always give the same game. */
export interface Setup {
  readonly mode: (typeof MODES)[number];
  readonly seed: string;
  readonly length: keyof typeof LENGTHS;
  readonly level: number;
  readonly difficulty: keyof typeof DIFFICULTIES;
  /** Start from a ready-made pilot. */
  readonly quick: boolean;
  /** Start from this pilot, whose level is the game's. */
  readonly pilot?: Arrival;
  /** The rule modules in play. */
  readonly modules: readonly string[];
  /** For a single mission that is lifted out of a campaign. */
  readonly posting?: Posting;
  /** The UTC date whose daily mission this is. */
  readonly daily?: string;
  /** A game that was not played here from its start is unranked. */
  readonly origin?: 'fork' | 'import';
  /** Content from packs, kept whole so that a save plays without them. */
  readonly pack?: Partial<Content>;
}
