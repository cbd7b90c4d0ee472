import type { Catalogue } from '../catalogue.ts';
import { rifleman } from './rifleman.ts';

export const ENEMY_EFFECTS: Catalogue = { ...rifleman };
