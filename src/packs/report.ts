import { Refusal } from '../basics/refusal.ts';
import { oneLine } from '../basics/text.ts';
import { MOST_FAULTS } from '../content/checks/fault.ts';

export type Path = readonly PropertyKey[];

/** A mistake, as a writer needs to hear of it. */
export interface Mistake {
  readonly file: string;
  readonly line?: number;
  readonly path?: Path;
  readonly message: string;
}

const LONGEST_QUOTE = 40;

export const quoted = (text: string) =>
  `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;

/** "options 2 > check > field". Lists count from 1, as people do. */
const placeOf = (path: Path) =>
  path
    .map((step) => (typeof step === 'number' ? ` ${step + 1}` : ` > ${String(step).slice(0, LONGEST_QUOTE)}`))
    .join('')
    .replace(/^ >/, '');

const worded = ({ file, line, path = [], message }: Mistake) =>
  oneLine([line ? `${file}:${line}` : file, placeOf(path), message].filter(Boolean).join(': '));

/** One line a mistake. Names and text from files pass through here, and lose their control codes. */
export function refusalOf(mistakes: readonly Mistake[]): Refusal {
  const more = mistakes.length > MOST_FAULTS ? ['There are more. Mend these, and check again.'] : [];
  return new Refusal([...mistakes.slice(0, MOST_FAULTS).map(worded), ...more].join('\n'));
}
