import stringWidth from 'string-width';
import { codesIn, layerOf } from './styles.ts';

/** A row of terminal cells. A wide character's second cell holds ''. A style is the parameters of one SGR code. */
export interface Cells {
  readonly chars: string[];
  readonly styles: string[];
}

const ESCAPE = '\u001b';
/** Latin, punctuation, arrows, box drawing and shapes: one code unit and one cell each. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u02af\u2010-\u2027\u2190-\u22ff\u2500-\u25fc]*$/;
const ATTRIBUTE_ENDS: Readonly<Record<string, readonly string[]>> = {
  22: ['1', '2'],
  23: ['3'],
  24: ['4'],
  27: ['7'],
};
const LINES_REMEMBERED = 3000;

let segmenter: Intl.Segmenter | undefined;

class Pen {
  style = '';
  private parts: Record<string, string> = {};

  /** Takes the parameters of one code as chalk writes them: one attribute or colour at a time. */
  set(code: string): void {
    const number = Number.parseInt(code, 10) || 0;
    const layer = layerOf(code);
    if (number === 0) this.parts = {};
    else if (layer !== 'attributes') this.parts[layer] = number === 39 || number === 49 ? '' : code;
    else
      for (const attribute of ATTRIBUTE_ENDS[code] ?? [code])
        this.parts[attribute] = ATTRIBUTE_ENDS[code] ? '' : code;
    const { fore, back, ...attributes } = this.parts;
    this.style = [...Object.values(attributes), fore, back].filter(Boolean).join(';');
  }
}

function addText(cells: Cells, text: string, style: string): void {
  const add = (char: string) => {
    cells.chars.push(char);
    cells.styles.push(style);
  };
  if (NARROW.test(text)) {
    for (const char of text) add(char);
    return;
  }
  segmenter ??= new Intl.Segmenter();
  for (const { segment } of segmenter.segment(text)) {
    const width = stringWidth(segment);
    // Control codes have no width, so they never reach the terminal.
    if (width) add(segment);
    if (width > 1) add('');
  }
}

const parsed = new Map<string, Cells>();

/** Most lines are the same from one frame to the next, so each is read once. */
export function cellsOf(line: string): Cells {
  let cells = parsed.get(line);
  if (cells) return cells;
  cells = { chars: [], styles: [] };
  const pen = new Pen();
  const [first = '', ...rest] = line.split(ESCAPE);
  addText(cells, first, '');
  for (const piece of rest) {
    const code = /^\[([\d;]*)m/.exec(piece);
    if (code) pen.set(code[1] ?? '');
    addText(cells, piece.slice(code?.[0].length ?? 0), pen.style);
  }
  if (parsed.size > LINES_REMEMBERED) parsed.clear();
  parsed.set(line, cells);
  return cells;
}

export const widthOf = (line: string) => cellsOf(line).chars.length;

/** Turns cells back into a line. */
export function lineOf({ chars, styles }: Cells, from = 0, to = chars.length): string {
  let line = '';
  let style = '';
  for (let index = from; index < to; index++) {
    if (styles[index] !== style) {
      style = styles[index] ?? '';
      line += `${ESCAPE}[0m${codesIn(style)
        .map((code) => `${ESCAPE}[${code}m`)
        .join('')}`;
    }
    line += chars[index + 1] === '' && index + 1 === to ? ' ' : chars[index];
  }
  return style ? `${line}${ESCAPE}[0m` : line;
}
