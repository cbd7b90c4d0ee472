import type { Catalogue } from '../catalogue.ts';
import { everest } from './everest.ts';

export const GMS_EFFECTS: Catalogue = { ...everest };
