import { capital } from '../../basics/text.ts';
import type { Question } from '../../dice/table.ts';
import { canStand } from '../../play/prompts.ts';
import { type Binding, on } from '../screen.ts';
import type { Choosing } from '../story/choosing.ts';
import { accent, bold } from '../theme.ts';
import { boxed, wrap } from '../widgets/text.ts';
import type { Host } from './host.ts';

export const kindName = (kind: string) => capital(kind.replaceAll('-', ' '));

export const isYesOrNo = ({ options }: Question) =>
  options.length === 2 && options.every(({ id }) => id === 'yes' || id === 'no');

/** Besides the menu's own keys: yes, no, and a standing order for every question of this kind. */
export function questionBindings(host: Host, question: Question, choosing: Choosing): Binding[] {
  const { app } = host;
  const answerWith = (id: string) =>
    question.options.find((option) => option.id === id)?.id ?? question.advice;
  const stand = (order: 'always' | 'never', id: string) => () => {
    app.changeSettings({ prompts: { ...app.settings.prompts, [question.kind]: order } });
    host.give({ id: answerWith(id) });
  };
  const declinable = question.options.some(({ id }) => id === 'no');
  return [
    ...(isYesOrNo(question) ? [on('y', 'yes', () => host.give({ id: 'yes' }))] : []),
    ...(declinable ? [on('n', 'no', () => host.give({ id: 'no' }))] : []),
    ...choosing.bindings(),
    ...(canStand(question)
      ? [on('Y', isYesOrNo(question) ? 'always' : 'always as advised', stand('always', 'yes'))]
      : []),
    ...(canStand(question) && declinable ? [on('N', 'never', stand('never', 'no'))] : []),
  ];
}

export function questionRows(question: Question, choosing: Choosing, width: number): string[] {
  const text = wrap(bold(question.text), width - 4);
  return boxed(
    accent(kindName(question.kind)),
    [...text, ...choosing.wrapped(width - 4, Math.min(6, question.options.length))],
    width,
    undefined,
    accent,
  );
}
