import type { Unit } from '../../battle/unit.ts';
import type { MechStat } from '../../content/vocabulary.ts';
import type { Reason, Roll, Terms } from '../../dice/check.ts';
import type { Task } from '../../pilot/checks.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import type { Gm } from '../gm.ts';
import { dueling } from './dueling.ts';
import { fumbles } from './fumbles.ts';
import { pushes } from './pushes.ts';
import { strain } from './strain.ts';
import { zones } from './zones.ts';

/** A check in a scene. */
export interface Trial {
  readonly pilot: Pilot;
  readonly task: Task & { readonly mech?: MechStat; readonly opposed?: number };
  /** The field or the score that is rolled. */
  readonly what: string;
  readonly onFoot: boolean;
  /** The pilot's mech, if it is in the field and does the work. */
  readonly mech?: Unit;
}

/** A check's exact odds, and the way to roll it. */
export interface Chances {
  readonly chance: number;
  readonly critical: number;
  /** Nothing if there is no roll. */
  roll(): Roll | undefined;
}

/** Something that a rule module teaches in the hangar, for a skill point a level. */
export interface Course {
  readonly id: string;
  readonly name: string;
  /** What each level gives. */
  readonly levels: readonly string[];
  /** What the pilot lacks for it, if anything. */
  fault(pilot: Pilot): string | undefined;
}

/** The side of a rule module that touches the story rather than the grid. */
export interface StoryRule {
  readonly courses?: readonly Course[];
  /** The battle is laid out and has not begun. */
  battleOpens?(gm: Gm): void;
  battleCloses?(gm: Gm): void;
  rest?(gm: Gm): void;
  missionEnds?(gm: Gm): void;
  /** More Accuracy or Difficulty for a pilot check. It changes nothing. */
  reasons?(gm: Gm, trial: Trial): Reason[];
  /** Its own way to settle a check that somebody of this skill opposes. `tell` takes each roll as it falls. */
  contest?(gm: Gm, trial: Trial, terms: Terms, skill: number, tell: (roll: Roll) => Roll): Chances;
  /** The dice are down. Returns the roll as it is to stand. */
  rolled?(gm: Gm, trial: Trial, roll: Roll): Roll;
  /** The roll has been logged, and its outcome is still to be told. */
  checked?(gm: Gm, trial: Trial, roll: Roll): void;
}

const STORY_RULES: Readonly<Record<string, StoryRule>> = { dueling, fumbles, pushes, zones };

export const storyRules = (gm: Gm) => [
  strain,
  ...gm.setup.modules.flatMap((name) => STORY_RULES[name] ?? []),
];
