import { Refusal } from '../basics/refusal.ts';
import type { Question } from '../dice/table.ts';

export const STANDING_ORDERS = ['ask', 'always', 'never'] as const;

/** What to do about each kind of question; a kind left out is asked. */
export type Prompts = Readonly<Record<string, (typeof STANDING_ORDERS)[number]>>;

/** A free shot is nearly always wanted, and asking about each would nag. */
export const DEFAULT_PROMPTS: Prompts = { overwatch: 'always', brace: 'ask' };

export const isKindOfQuestion = (kind: string) => /^[a-z0-9-]{1,40}$/.test(kind);

/** Choosing to die is never left to a standing order. */
export const canStand = (question: Question) => !['last-stand', 'self-destruct'].includes(question.kind);

/** `always` says yes, or takes the advice where there is no yes; `never` says no, where that can be said. */
export function standingAnswer(prompts: Prompts, question: Question): string | undefined {
  const order = canStand(question) ? prompts[question.kind] : undefined;
  if (order !== 'always' && order !== 'never') return undefined;
  const wanted = order === 'always' ? 'yes' : 'no';
  return question.options.some(({ id }) => id === wanted) ? wanted : question.advice;
}

/** The standing orders after a line such as `never brace`; nothing if it is some other line. */
export function withOrder(prompts: Prompts, word: string, kind = ''): Prompts | undefined {
  const order = STANDING_ORDERS.find((known) => known === word);
  if (!order || !kind) return undefined;
  if (!isKindOfQuestion(kind)) throw new Refusal(`Name one kind of question, as in: ${order} brace`);
  return { ...prompts, [kind]: order };
}
