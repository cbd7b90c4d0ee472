import type { Effect } from '../battle/effect.ts';

/** Code for content, under the keys of `Rules.abilities`. */
export type Catalogue = Readonly<Record<string, Effect>>;
