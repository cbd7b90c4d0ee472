import { lookUp } from '../../basics/lists.ts';
import { oneLine } from '../../basics/text.ts';

/** The names that a browser writes out. Everything else comes as itself, or as a number. */
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

function decoded(whole: string, name: string): string {
  const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : Number.NaN;
  return code <= 0x10ffff ? String.fromCodePoint(code) : (lookUp(ENTITIES, name) ?? whole);
}

/** The text of a piece of HTML, on one line. */
export const withoutMarkup = (html: string) =>
  oneLine(
    html
      .replace(/<\/?(?:p|br|div|li|h\d|blockquote|hr|td)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>/gi, '')
      .replace(/&(#?\w+);/g, decoded),
  );

/** At most so many characters, ending at a word where one ends. */
export function shortened(text: string, most: number): string {
  const start = [...text.slice(0, 2 * most + 2)];
  if (start.length <= most) return text;
  const words = /^(.+) /.exec(start.slice(0, most + 1).join(''))?.[1];
  return words ?? start.slice(0, most).join('');
}
