import type { Catalogue } from '../catalogue.ts';

export const SSC_EFFECTS: Catalogue = {};
