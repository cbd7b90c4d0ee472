import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../basics/refusal.ts';
import { oneLine, printable } from '../basics/text.ts';
import { ifPossible, reasonFor } from './disk.ts';

const MOST_MB = 64;
const MOST_LEVELS = 64;

/** The file may once have been whole, so its backup may serve. */
export class Damaged extends Refusal {}

export const nameOf = (file: string) => oneLine(basename(file));
export const damaged = (file: string, cause: string) => new Damaged(`${nameOf(file)} is damaged: ${cause}.`);

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Counts brackets, so that nothing too deep is ever built. */
function isTooDeep(bytes: Uint8Array): boolean {
  let depth = 0;
  for (let index = 0; index < bytes.length && depth <= MOST_LEVELS; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) {
      for (index++; index < bytes.length && bytes[index] !== QUOTE; index++)
        if (bytes[index] === BACKSLASH) index++;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
  }
  return depth > MOST_LEVELS;
}

/** Every way that JSON can hold a control code. `\\` is matched so that what follows it is not misread. */
const SUSPECT =
  /\\(?:u001[bB]\[[\d;]*m|[\\bfnrt]|u[\da-fA-F]{4})|[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** Works on the text, so that keys are cleaned as well as values. */
const withoutControls = (json: string) =>
  json.replace(SUSPECT, (written) => {
    const character: string = JSON.parse(`"${written}"`);
    // A whole colour code goes without a trace.
    if (character.length > 1) return '';
    return printable(character) === character ? written : ' ';
  });

/** Node gives a position for some mistakes, and quotes the text round the others. */
function syntaxFault(json: string, { message }: Error): string {
  const position = Number(/at position (\d+)/.exec(message)?.[1]);
  if (position >= json.trimEnd().length || message.includes('end of JSON')) return 'it is cut short';
  if (Number.isNaN(position))
    return `it is not JSON (${oneLine(message).replace(/ is not valid JSON$/, '')})`;
  return `it stops being JSON on line ${json.slice(0, position).split('\n').length}`;
}

function bytesOf(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Refusal(`${nameOf(file)} is not a file.`);
    if (stats.size > MOST_MB * 2 ** 20)
      throw new Refusal(`${nameOf(file)} is too large: over ${MOST_MB} MB.`);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`${oneLine(file)} cannot be read: ${reasonFor(error)}.`);
  }
}

/** Any JSON file of a sane size and depth, with every control code in it turned into a space. */
export function readJson(file: string): unknown {
  const bytes = bytesOf(file);
  if (!bytes.length) throw damaged(file, 'it is empty');
  if (isTooDeep(bytes)) throw new Refusal(`${nameOf(file)} is nested more than ${MOST_LEVELS} levels deep.`);
  const json = ifPossible(() => withoutControls(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  if (json === undefined) throw damaged(file, 'it is cut short, or is not UTF-8 text');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw damaged(file, bytes.some(Boolean) ? syntaxFault(json, error as Error) : 'it holds only NUL bytes');
  }
}
