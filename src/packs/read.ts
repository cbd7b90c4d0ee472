import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join, sep } from 'node:path';
import { parse } from 'yaml';
import { Refusal } from '../basics/refusal.ts';
import { type Fault, Inspector } from '../content/checks/fault.ts';
import { checkReferences } from '../content/checks/references.ts';
import { checkStory } from '../content/checks/story.ts';
import { type Content, SHELVES, type Shelf } from '../content/schema/shelves.ts';
import { keysOf } from '../content/vocabulary.ts';

/** Reads and checks a folder of content. */
export function readContent(folder: string): Content {
  const shelves = Object.fromEntries(keysOf(SHELVES).map((shelf) => [shelf, {} as Record<string, unknown>]));
  const faults: Fault[] = [];
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.yaml'),
  );
  for (const file of files.sort()) {
    const shelf = file.split(sep)[0] as Shelf;
    const id = basename(file, extname(file));
    try {
      const result = SHELVES[shelf].safeParse(parse(readFileSync(join(folder, file), 'utf8')));
      if (shelves[shelf]?.[id]) faults.push({ shelf, id, path: [], message: 'two files have this id' });
      if (result.success) Object.assign(shelves[shelf] ?? {}, { [id]: { id, ...result.data } });
      else faults.push(...result.error.issues.map(({ path, message }) => ({ shelf, id, path, message })));
    } catch (error) {
      faults.push({ shelf, id, path: [], message: String(error) });
    }
  }
  const content = shelves as Content;
  const inspect = (shelf: Shelf, id: string) => new Inspector(content, faults, shelf, id);
  if (!faults.length) for (const check of [checkReferences, checkStory]) check(content, inspect);
  if (faults.length)
    throw new Refusal(faults.map((f) => `${f.shelf}/${f.id}: ${f.path.join('.')}: ${f.message}`).join('\n'));
  return content;
}
