import type { Catalogue } from '../catalogue.ts';
import { metalmark } from './metalmark.ts';

export const SSC_EFFECTS: Catalogue = { ...metalmark };
