import { content } from '#content';
import type { Content } from '../content/content.ts';
import { checkDrafts, type Draft } from './check.ts';
import { readFolder } from './folder.ts';
import { LIMITS } from './limits.ts';
import { SHELF_NAMES, unknownShelf } from './names.ts';
import { refusalOf } from './report.ts';
import { isTable } from './tidy.ts';

/** What a folder adds to the game, checked together with the game's own content. */
export const readPack = (dir: string): Partial<Content> => readFolder(dir, content);

/** The same checks for a pack that a save carries: entries by shelf and id, as `readPack` gives them. */
export const checkPack = (data: unknown): Partial<Content> => checkDrafts(draftsIn(data), [], content);

/** Runs the checks again on the content that this build of the game holds. */
export const checkOwnContent = () => checkDrafts(draftsIn(content), []);

function draftsIn(data: unknown): Draft[] {
  const refuse = (message: string) => refusalOf([{ file: 'the content pack', message }]);
  if (!isTable(data)) throw refuse('it is not a table of content');
  const drafts = Object.entries(data).flatMap(([name, entries]): Draft[] => {
    const shelf = SHELF_NAMES.find((known) => known === name);
    if (!shelf) throw refuse(unknownShelf(name));
    if (!isTable(entries)) throw refuse(`its ${shelf} are not listed by id`);
    const file = (id: string) => `the content pack's ${shelf}/${id.slice(0, 60)}`;
    return Object.entries(entries).map(([id, entry]) => ({ shelf, id, data: entry, file: file(id) }));
  });
  if (drafts.length > LIMITS.files) throw refuse(`it may hold ${LIMITS.files} entries at most`);
  return drafts;
}
