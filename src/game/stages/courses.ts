import { roman } from '../../basics/text.ts';
import type { Gm } from '../../gm/gm.ts';
import { type Course, storyRules } from '../../gm/modules/index.ts';
import { pointsLeft } from '../../mech/levels.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { type Move, move } from '../choice.ts';

/** What the modules in play let a pilot learn for a skill point. */
export const coursesOf = (gm: Gm) => storyRules(gm).flatMap(({ courses = [] }) => courses);

export const levelIn = (pilot: Pilot, { id }: Course) => pilot.training?.[id] ?? 0;

export function courseFault(pilot: Pilot, course: Course): string | undefined {
  if (levelIn(pilot, course) === course.levels.length) return 'already at its highest';
  return course.fault(pilot) ?? (pointsLeft(pilot).skill < 1 ? 'no skill point to spend' : undefined);
}

export const schooled = (pilot: Pilot, course: Course): Pilot => ({
  ...pilot,
  training: { ...pilot.training, [course.id]: levelIn(pilot, course) + 1 },
});

export function courseMove(pilot: Pilot, course: Course): Move {
  const { id, name, levels } = course;
  const held = levelIn(pilot, course);
  const next = Math.min(held + 1, levels.length);
  const about = () => ({
    label: `${name} ${roman(next)}`,
    aside: held ? `have ${roman(held)}` : undefined,
    details: levels.slice(next - 1, next),
    topic: name,
  });
  const take = () => Object.assign(pilot, schooled(pilot, course));
  return move(`course.${id}`, 'skill', about, take, { blocked: courseFault(pilot, course) });
}
