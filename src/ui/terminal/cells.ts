import stringWidth from 'string-width';
import { remembered } from '../../basics/lists.ts';
import { PLAIN, type Style } from './styles.ts';

/** A row of terminal cells. A wide character's second cell holds ''. */
export interface Cells {
  readonly chars: string[];
  readonly styles: Style[];
}

const ESCAPE = '\u001b';
/** Latin, punctuation, arrows, box drawing and shapes: one code unit and one cell each. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u02af\u2010-\u2027\u2190-\u22ff\u2500-\u25fc]*$/;
const REMEMBERED = 3000;

let segmenter: Intl.Segmenter | undefined;

function charsOf(text: string): string[] {
  if (NARROW.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  // Control codes have no width, so they never reach the terminal.
  return [...segmenter.segment(text)].flatMap(({ segment }) => [segment, ''].slice(0, stringWidth(segment)));
}

/** Most lines, and most pieces of a new line, are the same from one frame to the next, so each is read once. */
function readOnce<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return remembered((text) => {
    if (known.size > REMEMBERED) known.clear();
    return read(text);
  }, known);
}

/** What lies between two escapes: a code, then text. */
const pieceOf = readOnce((piece) => {
  const match = /^\[([\d;]*)m/.exec(piece);
  return { code: match?.[1], chars: charsOf(piece.slice(match?.[0].length ?? 0)) };
});

export const cellsOf = readOnce((line): Cells => {
  const pieces = line.split(ESCAPE);
  const chars = charsOf(pieces[0] ?? '');
  const styles = chars.map(() => PLAIN);
  let style = PLAIN;
  for (let index = 1; index < pieces.length; index++) {
    const piece = pieceOf(pieces[index] ?? '');
    if (piece.code !== undefined) style = style.after(piece.code);
    for (const char of piece.chars) {
      chars.push(char);
      styles.push(style);
    }
  }
  return { chars, styles };
});

export const widthOf = (line: string) => (NARROW.test(line) ? line.length : cellsOf(line).chars.length);

/** Turns cells back into a line. */
export function lineOf({ chars, styles }: Cells, from = 0, to = chars.length): string {
  let line = '';
  let style = PLAIN;
  for (let index = from; index < to; index++) {
    if (styles[index] !== style) {
      style = styles[index] ?? PLAIN;
      line += ['0', ...style.codes].map((code) => `${ESCAPE}[${code}m`).join('');
    }
    line += chars[index + 1] === '' && index + 1 === to ? ' ' : chars[index];
  }
  return style === PLAIN ? line : `${line}${ESCAPE}[0m`;
}
