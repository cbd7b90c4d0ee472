import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lookUp, sum } from '../basics/lists.ts';
import { LIMITS } from './limits.ts';
import { refusalOf } from './report.ts';

export interface ContentFile {
  readonly file: string;
  /** The folders between the pack's own and the file. */
  readonly folders: readonly string[];
  /** The file's name without its ending. */
  readonly stem: string;
  readonly bytes: number;
}

const ENDING = /\.(ya?ml|json)$/i;
/** What Notepad makes of "gun.yaml", often out of sight. Passing over it would lose it silently. */
const DISGUISED = /\.(ya?ml|json)\.txt$/i;
/** Left by editors, archivers and package managers. */
const STRAY = /^([.#~]|__MACOSX$|node_modules$|package(-lock)?\.json$)/;

const TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such folder or file',
  ENOTDIR: 'this is not a folder; give the folder that holds scenes/, weapons/ and the like',
  EACCES: 'you have no permission to read it',
  ELOOP: 'it is a link that leads back to itself',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};

const refuse = (file: string, message: string) => refusalOf([{ file, message }]);

function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    throw refuse(file, lookUp(TROUBLES, code) ?? `it cannot be read (${code})`);
  }
}

export const textOf = (file: string) =>
  reading(file, () => new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));

function checkSizes(root: string, files: readonly ContentFile[]): void {
  const large = files.find(({ bytes }) => bytes > LIMITS.fileKb * 1024);
  if (large) throw refuse(large.file, `a file may be ${LIMITS.fileKb} KB at most`);
  if (files.length > LIMITS.files) throw refuse(root, `a pack may hold ${LIMITS.files} files at most`);
  if (sum(files, ({ bytes }) => bytes) > LIMITS.packKb * 1024)
    throw refuse(root, `a pack may be ${LIMITS.packKb} KB at most`);
  if (!files.length) throw refuse(root, 'it holds no .yaml, .yml or .json files');
}

/** The content files under a folder, in an order that is the same on every machine. None is opened yet. */
export function contentFiles(root: string): ContentFile[] {
  const files: ContentFile[] = [];
  let met = 0;
  const visit = (folders: string[]) => {
    const here = folders.length ? join(root, ...folders) : root;
    if (folders.length > LIMITS.folders) throw refuse(here, `folders may go ${LIMITS.folders} deep at most`);
    const names = reading(here, () => readdirSync(here)).filter((name) => !STRAY.test(name));
    met += names.length;
    if (met > LIMITS.names)
      throw refuse(root, `it holds over ${LIMITS.names} files and folders: is it a pack?`);
    for (const name of names.sort()) {
      const file = join(here, name);
      const stats = reading(file, () => statSync(file, { throwIfNoEntry: ENDING.test(name) }));
      if (stats?.isDirectory()) visit([...folders, name]);
      else if (DISGUISED.test(name)) throw refuse(file, 'take ".txt" off the end of its name');
      else if (stats?.isFile() && ENDING.test(name))
        files.push({ file, folders, stem: name.replace(ENDING, ''), bytes: stats.size });
    }
  };
  visit([]);
  checkSizes(root, files);
  return files;
}
