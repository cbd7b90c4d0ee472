import type { Gm } from '../gm.ts';
import { strain } from './strain.ts';

/** The side of a rule module that touches the story rather than the grid. */
export interface StoryRule {
  /** The battle is laid out and has not begun. */
  battleOpens?(gm: Gm): void;
  battleCloses?(gm: Gm): void;
  rest?(gm: Gm): void;
  missionEnds?(gm: Gm): void;
}

const STORY_RULES: Readonly<Record<string, StoryRule>> = {};

export const storyRules = (gm: Gm) => [
  strain,
  ...gm.setup.modules.flatMap((name) => STORY_RULES[name] ?? []),
];
