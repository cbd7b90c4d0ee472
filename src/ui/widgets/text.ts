import wrapAnsi from 'wrap-ansi';
import type { Clock } from '../../game/picture.ts';
import type { Line } from '../../words/transcript.ts';
import { cellsOf, lineOf, widthOf } from '../terminal/cells.ts';
import { accent, bad, bold, good, inverse, type Paint, quiet, special } from '../theme.ts';

export { widthOf };

export const clip = (line: string, width: number) =>
  widthOf(line) <= width ? line : width < 1 ? '' : `${lineOf(cellsOf(line), 0, width - 1)}…`;

/** Exactly this wide. */
export function fit(line: string, width: number): string {
  const spare = width - widthOf(line);
  if (spare >= 0) return line + ' '.repeat(spare);
  const clipped = clip(line, width);
  return clipped + ' '.repeat(Math.max(0, width - widthOf(clipped)));
}

/** One thing at each end of a line. The left gives way. */
export const spread = (left: string, right: string, width: number) =>
  right ? `${fit(left, width - widthOf(right) - 1)} ${right}` : fit(left, width);

export const centred = (line: string, width: number) =>
  ' '.repeat(Math.max(0, (width - widthOf(line)) >> 1)) + line;

const wrapped = new Map<string, string[]>();

/** Wrapping is the slowest thing that a screen does, and the same text is wrapped for frame after frame. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const key = `${width} ${text}`;
  const lines = wrapped.get(key) ?? wrapAnsi(text, Math.max(1, width), { hard: true }).split('\n');
  if (wrapped.size > 1000) wrapped.clear();
  wrapped.set(key, lines);
  return lines;
}

/** Later lines are indented under the first. */
export const hanging = (text: string, width: number) =>
  widthOf(text) <= width ? [text] : wrap(text, width - 2).map((line, index) => (index ? `  ${line}` : line));

/** So many rows, the last of them cut short if there were more. */
export const atMost = (rows: readonly string[], most: number, width: number) =>
  rows.length > most ? [...rows.slice(0, most - 1), clip(`${rows[most - 1] ?? ''} …`, width)] : rows;

export const paragraphs = (texts: readonly string[], width: number) =>
  texts.flatMap((text, index) => [...(index ? [''] : []), ...wrap(text, width)]);

export function bar(value: number, most: number, width: number, paint: Paint): string {
  const filled =
    value <= 0
      ? 0
      : Math.max(1, Math.min(value < most ? width - 1 : width, Math.round((value / most) * width)));
  return paint('█'.repeat(filled)) + quiet('░'.repeat(width - filled));
}

export const pips = (filled: number, size: number, paint: Paint, [on, off] = ['■', '□']) =>
  paint(on.repeat(Math.max(0, Math.min(size, filled)))) + quiet(off.repeat(Math.max(0, size - filled)));

export const clockLine = ({ name, filled, size }: Clock) =>
  `${name} ${pips(filled, size, name === 'Goodwill' ? good : bad)}`;

export const tipRows = (tip: string | undefined, width: number) =>
  tip ? atMost(wrap(tip, width), 2, width).map((row) => inverse(good(fit(row, width)))) : [];

const TONES = { good, bad, quiet, speech: special, heading: (text: string) => bold(accent(text)) };

export const logLine = (line: Line) =>
  line.map(({ text, tone }) => (tone ? TONES[tone](text) : text)).join(' ');

/** The end of the log, in so many rows. */
export function logTail(lines: readonly Line[], width: number, height: number): string[] {
  const rows: string[] = [];
  for (let index = lines.length - 1; index >= 0 && rows.length < height; index--)
    rows.unshift(...hanging(logLine(lines[index] ?? []), width));
  return rows.slice(Math.max(0, rows.length - height));
}

/** Rows inside a border, exactly this size, with a heading in its top edge. */
export function boxed(
  heading: string,
  rows: readonly string[],
  width: number,
  height = rows.length + 2,
  edge = quiet,
): string[] {
  const title = heading ? ` ${clip(heading, width - 6)} ` : '';
  const side = edge('│');
  const shown = atMost(rows, height - 2, width - 4);
  return [
    `${edge('╭')}${title}${edge(`${'─'.repeat(Math.max(0, width - 2 - widthOf(title)))}╮`)}`,
    ...Array.from(
      { length: height - 2 },
      (_, index) => `${side} ${fit(shown[index] ?? '', width - 4)} ${side}`,
    ),
    edge(`╰${'─'.repeat(width - 2)}╯`),
  ];
}
