import { lookUp } from '../basics/lists.ts';
import { type Fault, Inspector, MOST_FAULTS } from '../content/checks/fault.ts';
import { checkReferences } from '../content/checks/references.ts';
import { checkStory } from '../content/checks/story.ts';
import { id as idSchema } from '../content/schema/parts.ts';
import { type Content, SHELVES, type Shelf } from '../content/schema/shelves.ts';
import { checkBounds } from './bounds.ts';
import { checkDrawable } from './drawable.ts';
import { checkKits } from './kits.ts';
import { bulkFault, LIMITS } from './limits.ts';
import { asId, loosely, SHELF_NAMES } from './names.ts';
import { type Mistake, type Path, quoted, refusalOf } from './report.ts';
import { type Complain, isTable, tidy } from './tidy.ts';
import { plainly } from './wording.ts';

/** An entry as it was written, and where. */
export interface Draft {
  readonly shelf: Shelf;
  readonly id: string;
  readonly data: unknown;
  readonly file: string;
  lineOf?(path: Path): number;
}

/** Words that the game already reads as something else wherever an id may stand. */
const RESERVED = ['auto', 'back', 'constructor', 'gms'];
/** The game names the entries of these itself, so a new one would never be used. */
const CLOSED: readonly Shelf[] = ['approaches', 'pools'];

function idFault({ shelf, id }: Draft, base?: Content): string | undefined {
  if (!idSchema.safeParse(id).success)
    return `${quoted(id)} cannot be an id: name the file with up to 60 letters a-z, digits and hyphens`;
  if (RESERVED.includes(id)) return `the game keeps the word "${id}" for itself; give the file another name`;
  if (base && CLOSED.includes(shelf)) return `a pack cannot add to the ${shelf}`;
  return base && lookUp<unknown>(base[shelf], id)
    ? `the game already has "${id}" among its ${shelf}; give the file another name`
    : undefined;
}

/** Leaves out an editor's `$schema`, and an `id` that only repeats the file's name. */
function withoutLabels({ id, data }: Draft, complain: Complain): unknown {
  if (!isTable(data)) return data;
  const [key, given] = Object.entries(data).find(([one]) => loosely(one) === 'id') ?? [];
  if (key && (typeof given === 'object' || asId(String(given)) !== id))
    complain([key], `the id is the file's name, ${quoted(id)}; take this line out`);
  return Object.fromEntries(Object.entries(data).filter(([one]) => one !== key && one !== '$schema'));
}

function entryOf(draft: Draft, complain: Complain): object | undefined {
  const schema = SHELVES[draft.shelf];
  const unfit = draft.data === null ? 'the file is empty' : bulkFault(draft.data);
  if (unfit) return void complain([], unfit);
  let misspelt = false;
  const note: Complain = (path, message) => {
    misspelt = true;
    complain(path, message);
  };
  const tidied = tidy(schema, withoutLabels(draft, note), [], note);
  // The schema would only go on to miss the key that was meant.
  if (misspelt) return undefined;
  const result = schema.safeParse(tidied, { error: plainly });
  for (const { path, message } of result.error?.issues ?? []) complain(path, message);
  const entry = result.data && { id: draft.id, ...result.data };
  const grown = bulkFault(entry);
  return grown ? void complain([], grown) : entry;
}

/** The later checks build mechs, so they wait until every id is known to be good. */
function faultsIn(content: Content): Fault[] {
  const faults: Fault[] = [];
  const inspect = (shelf: Shelf, id: string) => new Inspector(content, faults, shelf, id);
  for (const check of [checkReferences, checkStory]) check(content, inspect);
  if (!faults.length) for (const check of [checkBounds, checkKits, checkDrawable]) check(content, inspect);
  return faults;
}

/** A pack laid over the game's own content, with every shelf present. */
export const stocked = (pack: Partial<Content>, base?: Content) =>
  Object.fromEntries(SHELF_NAMES.map((shelf) => [shelf, { ...base?.[shelf], ...pack[shelf] }])) as Content;

/** Checks each draft, then all of them together with `base`. It refuses with every mistake found. */
export function checkDrafts(
  drafts: readonly Draft[],
  earlier: readonly Mistake[],
  base?: Content,
): Partial<Content> {
  const mistakes = [...earlier];
  const shelves: Partial<Record<Shelf, Record<string, object>>> = {};
  const sources = new Map<string, Draft>();
  const complainOf =
    (draft: Pick<Draft, 'file' | 'lineOf'>): Complain =>
    (path, message) =>
      void mistakes.push({
        file: draft.file,
        line: mistakes.length < MOST_FAULTS ? draft.lineOf?.(path) : undefined,
        path,
        message,
      });
  for (const draft of drafts) {
    if (mistakes.length > MOST_FAULTS) break;
    const { shelf, id, file } = draft;
    const twin = sources.get(`${shelf}/${id}`);
    const message = twin ? `${twin.file} has the same id, "${id}"` : idFault(draft, base);
    sources.set(`${shelf}/${id}`, draft);
    if (message) mistakes.push({ file, message });
    const entry = message ? undefined : entryOf(draft, complainOf(draft));
    shelves[shelf] ??= {};
    if (entry) shelves[shelf][id] = entry;
  }
  const pack = shelves as Partial<Content>;
  if (JSON.stringify(pack).length > 2 * LIMITS.packKb * 1024)
    mistakes.push({ file: 'the pack', message: `written out in full, it is over ${2 * LIMITS.packKb} KB` });
  if (!mistakes.length)
    for (const { shelf, id, path, message } of faultsIn(stocked(pack, base)))
      complainOf(sources.get(`${shelf}/${id}`) ?? { file: `${shelf}/${id}` })(path, message);
  if (mistakes.length) throw refusalOf(mistakes);
  return pack;
}
