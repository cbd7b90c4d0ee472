import type { Catalogue } from '../catalogue.ts';

export const HORUS_EFFECTS: Catalogue = {};
