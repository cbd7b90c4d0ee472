import type { Game } from '../game/game.ts';
import type { Setup } from '../gm/setup.ts';
import type { Entry } from '../tactics/autoplay.ts';

export const FORMAT = 1;

export type Snapshot = Omit<Game, 'setup'>;

/** A stretch of play under one version of the rules. */
export interface Segment {
  readonly rules: string;
  /** Left out of the first, which starts from the setup. */
  readonly start?: Snapshot;
  readonly entries: Entry[];
}

/** Continuing reads the snapshot. Watching reads the log's events. Verifying runs the log's commands. */
export interface Save {
  readonly format: number;
  readonly setup: Setup;
  readonly snapshot: Snapshot;
  readonly log: Segment[];
}

/** Somebody else's game, or one from another machine, is not ranked. */
export const imported = <T extends Pick<Setup, 'origin'>>(setup: T): T => ({
  ...setup,
  origin: setup.origin ?? 'import',
});

export const snapshotOf = ({ campaign, pending }: Game): Snapshot => ({ campaign, pending });
export const gameOf = ({ setup, snapshot: { campaign, pending } }: Save): Game => ({
  setup,
  campaign,
  pending,
});
