import type { Catalogue } from '../../catalogue.ts';

/** The nine skills whose ranks are this game's own design. */
export const OUR_SKILLS: Catalogue = {};
