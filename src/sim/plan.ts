import type { Setup } from '../gm/setup.ts';
import type { BotName } from '../tactics/bots.ts';

/** A run of games. Each game follows from the plan and its own number alone, so any worker may play it. */
export interface Plan extends Pick<Setup, 'mode' | 'seed' | 'length' | 'difficulty' | 'modules' | 'pack'> {
  readonly games: number;
  /** The games take these starting levels in turn. */
  readonly levels: readonly number[];
  readonly squad: BotName;
  /** Left out, the enemy plays as well as the difficulty says. */
  readonly enemy?: BotName;
  /** Both sides have the same mechs, and the bots change sides in every second game. */
  readonly mirror?: boolean;
  /** Two of the squad take this frame, in its kit. */
  readonly frame?: string;
  /** The whole squad takes this background, and battles are settled unfought. */
  readonly background?: string;
}

export const isSwapped = (plan: Plan, index: number) => !!plan.mirror && index % 2 === 1;

export function setupOf(plan: Plan, index: number): Setup {
  const { mode, length, difficulty, modules, pack, levels } = plan;
  const number = plan.mirror ? index >> 1 : index;
  const level = levels[number % levels.length] ?? 0;
  const seed = `${plan.seed}-${number + 1}`;
  return { mode, seed, length, level, difficulty, quick: true, modules, ...(pack && { pack }) };
}
