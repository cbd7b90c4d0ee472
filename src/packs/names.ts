import { suggestion } from '../content/checks/suggest.ts';
import { SHELVES } from '../content/schema/shelves.ts';
import { keysOf } from '../content/vocabulary.ts';
import { quoted } from './report.ts';

/** `Heat_Cap` is `heatCap`, and `Shut Down` is `shut-down`. */
export const loosely = (word: string) =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** The known word that this is a spelling of. */
export const spelling = <Word extends string>(word: string, known: readonly Word[]) =>
  known.find((one) => one === word) ?? known.find((one) => loosely(one) === loosely(word));

/** `Rail Gun` is `rail-gun`. */
export const asId = (text: string) =>
  text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

export const SHELF_NAMES = keysOf(SHELVES);

export const unknownShelf = (name: string) =>
  `${quoted(name)} is no kind of content${suggestion(name, SHELF_NAMES, `the kinds are ${SHELF_NAMES.join(', ')}`)}`;
