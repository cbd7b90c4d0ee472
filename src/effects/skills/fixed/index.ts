import type { Catalogue } from '../../catalogue.ts';
import { crackShot } from './crack-shot.ts';

/** The twelve skills that work exactly as the playtest has them. */
export const FIXED_SKILLS: Catalogue = { ...crackShot };
