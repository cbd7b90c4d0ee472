import { MOST_FAULTS } from '../content/checks/fault.ts';
import type { Content } from '../content/content.ts';
import { checkDrafts, type Draft } from './check.ts';
import { type ContentFile, contentFiles, textOf } from './files.ts';
import { asId, SHELF_NAMES, spelling, unknownShelf } from './names.ts';
import { parseEntry, Unreadable } from './parse.ts';
import type { Mistake } from './report.ts';

/** The first folder says what a file holds; any below it are the writer's own affair. */
function draftOf({ file, folders: [folder], stem }: ContentFile): Draft {
  if (!folder) throw new Unreadable(`move it into a folder that says what it is: ${SHELF_NAMES.join(', ')}`);
  const shelf = spelling(folder, SHELF_NAMES);
  if (!shelf) throw new Unreadable(`the folder ${unknownShelf(folder)}`);
  return { shelf, id: asId(stem), file, ...parseEntry(textOf(file)) };
}

/** Reads and checks a folder of content: a pack to lay over `base`, or with no base the game's own. */
export function readFolder(root: string, base?: Content): Partial<Content> {
  const drafts: Draft[] = [];
  const mistakes: Mistake[] = [];
  for (const found of contentFiles(root)) {
    if (mistakes.length > MOST_FAULTS) break;
    try {
      drafts.push(draftOf(found));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      mistakes.push({ file: found.file, line: error.line, message: error.message });
    }
  }
  // A pack goes by id, so that neither a name's letter case nor its folder changes what the dice draw.
  if (base) drafts.sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  return checkDrafts(drafts, mistakes, base);
}
