import type { ObjectiveRule } from '../../battle/rules.ts';
import type { ObjectiveId } from '../../content/vocabulary.ts';
import { destroy } from './destroy.ts';
import { hold } from './hold.ts';
import { recover } from './recover.ts';

/** Any battle is won when no enemy is left, so a rout needs no rule of its own. */
export const OBJECTIVE_RULES: Record<ObjectiveId, ObjectiveRule> = { rout: {}, hold, destroy, recover };
