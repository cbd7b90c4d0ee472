import { Refusal } from '../basics/refusal.ts';
import { parseRules } from '../effects/modules/index.ts';
import { shortSeed } from '../gm/seed.ts';
import type { Setup } from '../gm/setup.ts';
import { codeSession, dailyMission, setupOfCode } from '../play/missions.ts';
import { newSession } from '../play/open.ts';
import { play } from './launch.ts';
import type { GameOptions } from './options.ts';

/** A code fixes everything, so an option may repeat it but not contradict it. */
function checkAgainst(setup: Setup, { level, difficulty, seed, rules, content }: GameOptions): void {
  const named = (modules: readonly string[]) => ['book', ...modules].join(',+');
  const pairs = [
    ['level', level, setup.level],
    ['difficulty', difficulty, setup.difficulty],
    ['seed', seed && shortSeed(seed), setup.seed],
    ['rules', rules === undefined ? undefined : named(parseRules(rules)), named(setup.modules)],
    ['content', content === undefined ? undefined : 'a pack', "the game's own"],
  ] as const;
  for (const [name, given, fixed] of pairs)
    if (given !== undefined && given !== fixed)
      throw new Refusal(
        `The code fixes the ${name} as ${fixed}. Leave out --${name}, or leave out the code.`,
      );
}

export async function playCode(code: string, options: GameOptions): Promise<void> {
  checkAgainst(setupOfCode(code), options);
  await play(await codeSession(code, options.slot), options);
}

export const playDaily = async (options: GameOptions) =>
  play(await newSession(dailyMission(), options.slot), options);
