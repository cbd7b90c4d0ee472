import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Refusal } from '../basics/refusal.ts';
import { oneLine } from '../basics/text.ts';

const SLOT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ .-]{0,59}$/u;

export const savesFolder = () =>
  resolve(process.env.CAVALRY_SAVES || envPaths('cavalry', { suffix: '' }).data);

/** A name is never a path: it cannot leave the folder. */
export function slotFile(slot: string): string {
  if (!SLOT_NAME.test(slot))
    throw new Refusal(
      `"${oneLine(slot).slice(0, 60)}" cannot name a slot: use up to 60 letters, digits, spaces, dots and hyphens, starting with a letter or digit.`,
    );
  return join(savesFolder(), `${slot}.json`);
}

export const backupOf = (file: string) => `${file}.bak`;

/** The latest first. */
export function listSlots(): { slot: string; saved: Date }[] {
  const folder = savesFolder();
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files
    .filter((file) => file.endsWith('.json') && SLOT_NAME.test(basename(file, '.json')))
    .map((file) => ({
      slot: basename(file, '.json'),
      saved: statSync(join(folder, file), { throwIfNoEntry: false })?.mtime ?? new Date(0),
    }))
    .sort((a, b) => b.saved.getTime() - a.saved.getTime());
}

/** The first of `stem-1`, `stem-2`, ... that no file and no running game has. */
export function freeSlot(stem: string): string {
  const safe =
    stem
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-\d*$/g, '')
      .slice(0, 50) || 'game';
  for (let number = 1; ; number++) {
    const file = slotFile(`${safe}-${number}`);
    if (![file, backupOf(file), `${file}.lock`].some(existsSync)) return `${safe}-${number}`;
  }
}

/** What a player means by SLOT or FILE. A file in the saves folder is its slot. */
export function locate(name: string): { file: string; slot?: string } {
  const slots = listSlots().map(({ slot }) => slot);
  const wanted = name.replace(/\.json$/i, '');
  const isFile = existsSync(name) && !slots.includes(name);
  if (isFile && dirname(resolve(name)) !== savesFolder()) return { file: name };
  const stem = isFile ? basename(wanted) : wanted;
  const alike = slots.filter((slot) => slot.toLowerCase() === stem.toLowerCase());
  const slot = slots.includes(stem) ? stem : alike.length === 1 ? alike[0] : undefined;
  if (slot) return { file: slotFile(slot), slot };
  if (isFile) return { file: name };
  throw new Refusal(
    `There is no slot or file called "${oneLine(name)}". ${slots.length ? `The slots are: ${slots.slice(0, 8).join(', ')}.` : 'Nothing has been saved yet.'}`,
  );
}
