import type { Cells } from './cells.ts';
import { PLAIN, type Style } from './styles.ts';

/** Neighbouring cells of one style, to be sent together. With no `text` they are to be erased. */
export interface Span {
  readonly x: number;
  readonly y: number;
  readonly end: number;
  readonly style: Style;
  readonly text?: string;
  /** It ends in a wide character. */
  readonly wide: boolean;
}

/** Typing this many characters again costs no more than stepping over them. */
const RETYPED = 3;
/** Erasing costs about as much as this many spaces, and twice that if the cursor must then step over them. */
const ERASED = 5;

/** What turns one row into another. */
export function spansBetween(old: Cells, { chars, styles }: Cells, y: number): Span[] {
  const { chars: oldChars, styles: oldStyles } = old;
  const width = chars.length;
  const differs = (x: number) => chars[x] !== oldChars[x] || styles[x] !== oldStyles[x];
  const isBare = (x: number) => chars[x] === ' ' && styles[x] === PLAIN;

  /** How far to erase from here, if that is worth it. */
  const erasure = (from: number) => {
    let [x, end] = [from, from];
    for (; isBare(x); x++) if (differs(x)) end = x + 1;
    if (x === width) return end - from > RETYPED ? width : 0;
    return end - from > (end === x && differs(x) ? 2 * ERASED : ERASED) ? end : 0;
  };

  const textEnd = (from: number) => {
    let end = from + 1;
    for (let x = end; x <= end + RETYPED && styles[x] === styles[from]; x++) {
      // Terminals disagree about how wide some characters are, so the cursor is placed afresh after one.
      if (chars[x] === '') return x === end ? x + 1 : end;
      if (isBare(x) && !isBare(x - 1) && erasure(x)) break;
      if (differs(x)) end = x + 1;
      else if ((chars[x] ?? '') > '~') break;
    }
    return end;
  };

  const spans: Span[] = [];
  for (let x = 0; x < width; x++) {
    if ((chars[x] === oldChars[x] && styles[x] === oldStyles[x]) || chars[x] === '') continue;
    const erased = erasure(x);
    const end = erased || textEnd(x);
    const text = erased ? undefined : chars.slice(x, end).join('');
    spans.push({ x, y, end, style: styles[x] ?? PLAIN, text, wide: chars[end - 1] === '' });
    x = end - 1;
  }
  return spans;
}
