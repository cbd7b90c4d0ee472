import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Refusal } from '../basics/refusal.ts';
import { oneLine } from '../basics/text.ts';
import { ifPossible, reasonFor } from './disk.ts';

const SLOT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ .-]{0,59}$/u;

export const savesFolder = () =>
  resolve(process.env.CAVALRY_SAVES || envPaths('cavalry', { suffix: '' }).data);

export const cannotSave = (error: unknown) =>
  `The game cannot be saved in ${savesFolder()}: ${reasonFor(error)}.`;

/** A name is never a path: it cannot leave the folder. */
export function slotFile(slot: string): string {
  if (!SLOT_NAME.test(slot))
    throw new Refusal(
      `"${oneLine(slot).slice(0, 60)}" cannot name a slot: use up to 60 letters, digits, spaces, dots and hyphens, starting with a letter or digit.`,
    );
  return join(savesFolder(), `${slot}.json`);
}

export const backupOf = (file: string) => `${file}.bak`;
export const lockOf = (file: string) => `${file}.lock`;

/** The latest first. A folder that cannot be read has none. */
export function listSlots(): { slot: string; saved: Date }[] {
  const folder = savesFolder();
  return (ifPossible(() => readdirSync(folder)) ?? [])
    .filter((file) => file.endsWith('.json') && SLOT_NAME.test(basename(file, '.json')))
    .flatMap((file) => {
      const stats = ifPossible(() => statSync(join(folder, file)));
      return stats?.isFile() ? [{ slot: basename(file, '.json'), saved: stats.mtime }] : [];
    })
    .sort((a, b) => b.saved.getTime() - a.saved.getTime());
}

/** The first of `stem-1`, `stem-2`, ... that no file and no running game has. */
export function freeSlot(stem: string): string {
  const words = stem.normalize().replace(/[^\p{L}\p{N}]+/gu, '-');
  const safe = [...words.replace(/^-|-\d*$/g, '')].slice(0, 50).join('') || 'game';
  for (let number = 1; ; number++) {
    const file = slotFile(`${safe}-${number}`);
    if (![file, backupOf(file), lockOf(file)].some(existsSync)) return `${safe}-${number}`;
  }
}

/** Letter case counts only where it tells two slots apart. */
function findSlot(name: string): string | undefined {
  const slots = listSlots().map(({ slot }) => slot);
  const stem = slots.includes(name) ? name : name.replace(/\.json$/i, '');
  const folded = (text: string) => text.normalize().toLowerCase();
  const alike = slots.filter((slot) => folded(slot) === folded(stem));
  return slots.includes(stem) ? stem : alike.length === 1 ? alike[0] : undefined;
}

function nothingCalled(what: string, name: string): never {
  const slots = listSlots().map(({ slot }) => slot);
  const known = slots.length
    ? `The slots are: ${slots.slice(0, 8).join(', ')}.`
    : 'Nothing has been saved yet.';
  throw new Refusal(`There is no ${what} called "${oneLine(name)}". ${known}`);
}

export const slotNamed = (name: string) => findSlot(name) ?? nothingCalled('slot', name);

/** What a player means by SLOT or FILE. A file in the saves folder is its slot. */
export function locate(name: string): { file: string; slot?: string } {
  const isFile = ifPossible(() => !statSync(name).isDirectory()) && findSlot(name) !== name;
  if (isFile && dirname(resolve(name)) !== savesFolder()) return { file: name };
  const slot = findSlot(isFile ? basename(name) : name);
  if (slot) return { file: slotFile(slot), slot };
  return existsSync(name) ? { file: name } : nothingCalled('slot or file', name);
}

export const LONGEST_PATH = 1000;

/** A path typed or dropped into the game, where there is no shell to take off quotes or to expand `~`. */
export const typedPath = (text: string) =>
  text.replace(/^(['"])(.*)\1$/, '$2').replace(/^~(?=[\\/])/, () => homedir());
