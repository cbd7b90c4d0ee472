import type { Catalogue } from '../catalogue.ts';

export const IPSN_EFFECTS: Catalogue = {};
