import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { DataFileSync } from 'lowdb/node';
import { Refusal } from '../basics/refusal.ts';
import { oneLine, printable } from '../basics/text.ts';
import { choices } from '../game/choices.ts';
import { pictureOf } from '../game/picture.ts';
import { FORMAT, gameOf, type Save } from './save.ts';

const MOST_BYTES = 64 * 1024 * 1024;

/** The file was once a save, so its backup may serve. */
export class Damaged extends Refusal {}

/** How control codes can be written in JSON. Most files have none, and are not searched for them. */
const SUSPECT = /\\[bfnrtu]|[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/;

const parse = (text: string): unknown =>
  JSON.parse(
    text.trim(),
    SUSPECT.test(text) ? (_, value) => (typeof value === 'string' ? printable(value) : value) : undefined,
  );

function readJson(file: string, name: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Refusal(`${name} is not a file.`);
  if (stats.size > MOST_BYTES) throw new Refusal(`${name} is over 64 MB, which no save is.`);
  if (!stats.size) throw new Damaged(`${name} is damaged: it is empty.`);
  try {
    return new DataFileSync(file, { parse, stringify: JSON.stringify }).read();
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new Damaged(`${name} is damaged: it is cut short, or is not JSON.`);
    throw new Refusal(
      `${name} cannot be read (${(error as NodeJS.ErrnoException).code ?? 'it is nested too deeply'}).`,
    );
  }
}

export function readSave(file: string): Save {
  const name = oneLine(basename(file));
  const save = readJson(file, name) as Save | null;
  if (!Number.isInteger(save?.format) || !save?.setup)
    throw new Refusal(`${name} is JSON, but not a Cavalry save.`);
  if (save.format > FORMAT)
    throw new Refusal(
      `${name} was saved by a newer Cavalry (format ${save.format}). Update the game to open it.`,
    );
  try {
    pictureOf(gameOf(save));
    choices(gameOf(save));
    for (const segment of save.log) for (const entry of segment.entries) entry.events.length;
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Damaged(`${name} is damaged: part of the game in it is missing or makes no sense.`);
  }
  return save;
}
