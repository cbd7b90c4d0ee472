import type { Catalogue } from '../catalogue.ts';

export const HA_EFFECTS: Catalogue = {};
