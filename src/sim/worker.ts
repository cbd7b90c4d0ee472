import { times } from '../basics/lists.ts';
import type { Plan } from './plan.ts';
import { type GameResult, playGame } from './play.ts';

export interface Batch {
  readonly plan: Plan;
  readonly from: number;
  readonly count: number;
}

export default function playBatch({ plan, from, count }: Batch): GameResult[] {
  return times(count, (index) => playGame(plan, from + index));
}
