import { lookUp } from '../basics/lists.ts';
import { type Content, entry } from '../content/content.ts';
import type { Approach } from '../content/vocabulary.ts';
import type { Reason, Terms } from '../dice/check.ts';
import { type Favour, intactTraits, type Pilot } from './pilot.ts';

/** What a pilot check is about. */
export interface Task {
  readonly field?: string;
  readonly speciality?: string;
  readonly approach?: Approach;
  /** The stock items that help. Left out, an item helps if the field is one of its own. */
  readonly items?: readonly string[];
  readonly hard?: boolean;
  readonly difficulty?: number;
}

export interface PilotTerms extends Terms {
  /** Routine work in the pilot's own field: it passes with no roll. */
  readonly routine: boolean;
  /** The one of its reasons that comes from a field. */
  readonly trained?: Reason;
}

function training(content: Content, pilot: Pilot, { field, speciality }: Task): Reason | undefined {
  if (!field) return undefined;
  const expertise = pilot.expertise.find((known) => known.field === field && known.speciality === speciality);
  if (expertise) return { why: `Expertise: ${expertise.name}`, amount: 2 };
  const specialities = lookUp(entry(content, 'backgrounds', pilot.background).fields, field);
  if (!specialities) return undefined;
  const why = `field: ${entry(content, 'fields', field).name}`;
  return speciality && specialities.includes(speciality)
    ? { why: `${why} (${speciality})`, amount: 2 }
    : { why, amount: 1 };
}

export const favourFits = (favour: Favour, task: Task) =>
  !favour.spent && task.field !== undefined && favour.fields.includes(task.field);

export const favourName = (favour: Favour) => `${favour.kind === 'bond' ? 'Bond' : 'Asset'}: ${favour.name}`;

/** A pilot check has no flat bonus. One trait and one item can help, and any favours that are spent. */
export function pilotTerms(
  content: Content,
  pilot: Pilot,
  task: Task,
  spent: readonly Favour[] = [],
): PilotTerms {
  const trained = training(content, pilot, task);
  const trait = intactTraits(pilot).find(({ approaches }) => approaches.some((way) => way === task.approach));
  const item = pilot.items.find(({ id, fields }) =>
    id && task.items ? task.items.includes(id) : fields.some((field) => field === task.field),
  );
  const reasons = [
    trained,
    trait && { why: `trait: ${trait.name}`, amount: 1 },
    item && { why: `gear: ${item.name}`, amount: 1 },
    ...spent.map((favour) => ({ why: favourName(favour), amount: 1 })),
    task.difficulty ? { why: 'difficult', amount: -task.difficulty } : undefined,
  ].filter((reason) => reason !== undefined);
  return { bonus: 0, reasons, trained, routine: trained !== undefined && !task.hard };
}
