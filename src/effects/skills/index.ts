import type { Catalogue } from '../catalogue.ts';
import { FIXED_SKILLS } from './fixed/index.ts';
import { OUR_SKILLS } from './ours/index.ts';

export const SKILL_EFFECTS: Catalogue = { ...FIXED_SKILLS, ...OUR_SKILLS };
