import type { ObjectiveRule } from '../../battle/rules.ts';
import type { ObjectiveId } from '../../content/vocabulary.ts';
import { breach } from './breach.ts';
import { cross } from './cross.ts';
import { destroy } from './destroy.ts';
import { duel } from './duel.ts';
import { escort } from './escort.ts';
import { extract } from './extract.ts';
import { hold } from './hold.ts';
import { recover } from './recover.ts';
import { rescue } from './rescue.ts';
import { survive } from './survive.ts';

/** Any battle is won when no enemy is left, so a rout needs no rule of its own. */
export const OBJECTIVE_RULES: Record<ObjectiveId, ObjectiveRule> = {
  rout: {},
  hold,
  breach,
  escort,
  extract,
  rescue,
  destroy,
  recover,
  survive,
  cross,
  duel,
};
