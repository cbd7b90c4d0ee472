import { sum } from '../../basics/lists.ts';
import { roman } from '../../basics/text.ts';
import type { Gm } from '../../gm/gm.ts';
import { suggestUpgrade, upgraded } from '../../mech/levels.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { courseFault, coursesOf, levelIn, schooled } from './courses.ts';
import { describeUpgrade } from './describe.ts';

/** The best use of one point, under a key that its higher ranks share. */
interface Suggestion {
  readonly key: string;
  readonly pilot: Pilot;
  name(): string;
}

/** How many ranks of skills a pilot has for each level of a course that is suggested. */
const RANKS_PER_LEVEL = 3;

function suggestionFor(gm: Gm, pilot: Pilot): Suggestion | undefined {
  const next = suggestUpgrade(gm.content, pilot);
  if (!next) return undefined;
  const ranks = sum(Object.values(pilot.skills), (rank) => rank);
  const course = coursesOf(gm).find(
    (one) => ranks >= RANKS_PER_LEVEL * (levelIn(pilot, one) + 2) && !courseFault(pilot, one),
  );
  if (course) {
    const name = () => `${course.name} ${roman(levelIn(pilot, course) + 1)}`;
    return { key: course.id, pilot: schooled(pilot, course), name };
  }
  const name = () => {
    const { label } = describeUpgrade(gm.content, pilot, next);
    return next.kind === 'licence' ? `${label} licence` : label.replace(/\d → /, '');
  };
  return { key: `${next.kind}.${next.id}`, pilot: upgraded(pilot, next), name };
}

/** The pilot with every point spent as suggested, and the names of the last rank that they would take in each thing. */
export function suggestions(gm: Gm, pilot: Pilot): { pilot: Pilot; names(): string[] } {
  const taken = new Map<string, Suggestion>();
  let trained = pilot;
  for (let next = suggestionFor(gm, pilot); next; next = suggestionFor(gm, trained)) {
    taken.set(next.key, next);
    trained = next.pilot;
  }
  return { pilot: trained, names: () => [...taken.values()].map(({ name }) => name()) };
}
