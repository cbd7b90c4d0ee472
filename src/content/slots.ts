import { lookUp, perObject } from '../basics/lists.ts';
import { capital } from '../basics/text.ts';
import { PRONOUNS, type Pronoun } from './vocabulary.ts';

export interface Person {
  readonly name: string;
  readonly pronoun: Pronoun;
}

export type Slots = Readonly<Record<string, string | Person | undefined>>;

const SLOT = /\{([^{}]*)\}/g;

/** `{mate}` is a name, `{mate.their}` a pronoun, `{mate.is/are}` the verb that follows the pronoun. */
function slotText(slot: string, slots: Slots): string | undefined {
  const [role = '', form] = slot.split('.');
  const value = lookUp(slots, role.toLowerCase());
  if (value === undefined) return undefined;
  const cased = (text?: string) => (text && role !== role.toLowerCase() ? capital(text) : text);
  if (typeof value === 'string') return form === undefined ? cased(value) : undefined;
  if (form === undefined) return value.name;
  if (form.includes('/')) return form.split('/')[value.pronoun === 'they' ? 1 : 0];
  return cased(lookUp<string>(PRONOUNS[value.pronoun], form));
}

/** Fills in one pass, so a name that looks like a slot stays a name. A capital, `{Enemy}`, opens a sentence. */
export const fill = (text: string, slots: Slots) =>
  text.replace(SLOT, (whole, slot: string) => slotText(slot, slots) ?? whole);

const slotsIn = (text: string) => [...text.matchAll(SLOT)].map((match) => match[1] ?? '');
export const unfilled = (text: string, slots: Slots) =>
  slotsIn(text).filter((slot) => slotText(slot, slots) === undefined);

/** Every string inside a piece of content, with the path to it. */
export function* textsIn(value: unknown, path: PropertyKey[] = []): Generator<[string, PropertyKey[]]> {
  if (typeof value === 'string') yield [value, path];
  else if (typeof value === 'object' && value !== null)
    for (const [key, part] of Object.entries(value))
      yield* textsIn(part, [...path, Array.isArray(value) ? Number(key) : key]);
}

/** The roles that a piece of content names anywhere in its text. */
export const rolesIn = perObject((piece: object): ReadonlySet<string> => {
  const slots = [...textsIn(piece)].flatMap(([text]) => slotsIn(text));
  return new Set(slots.map((slot) => (slot.split('.')[0] ?? '').toLowerCase()));
});
