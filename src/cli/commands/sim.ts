import { type Command, Option } from 'commander';
import { lengthOption, oneOf, wholeNumber, withSetup } from '../options.ts';
import type { SimOptions } from '../simulate.ts';

/** Named here so that the bots need not be loaded to read a command line. */
export const BOT_NAMES = ['random', 'greedy', 'tactician', 'ducker', 'camper'] as const;
const KINDS = ['campaigns', 'missions', 'battles'];
const MOST_GAMES = 1_000_000;

export function addSim(program: Command): void {
  const sim = program.command('sim').description('let the bots play many games, and report who won');
  for (const kind of KINDS)
    sim.addOption(
      new Option(`--${kind} <n>`, `play this many ${kind}`)
        .argParser(wholeNumber(1, MOST_GAMES))
        .conflicts(KINDS.filter((other) => other !== kind)),
    );
  withSetup(sim)
    .addOption(new Option('--all-levels', 'start the games at levels 0 to 15 in turn').conflicts('level'))
    .addOption(lengthOption())
    .addOption(oneOf('--squad <bot>', "the squad's bot, tactician if left out", BOT_NAMES))
    .addOption(oneOf('--enemy <bot>', "the enemy's bot, as good as the difficulty if left out", BOT_NAMES))
    .option('--mirror', 'battles to the finish between equal forces, changing sides in each pair')
    .option('--frame <id>', 'battles with two of the squad in this frame')
    .option('--jobs <n>', 'threads to use, one for each core if left out', wholeNumber(1, 64))
    .option('--save <n>', 'write the nth game out as a save, to watch', wholeNumber(1, MOST_GAMES))
    .option('--json', 'print one JSON object')
    .action(async (options: SimOptions) => (await import('../simulate.ts')).simulate(options));
}
